#include "classroom/class_results.hpp"

#include "classroom/table.hpp"
#include "core/sorting.hpp"
#include "replay/names.hpp"

namespace gridcade::classroom {
namespace {

/// A register has the surname first and a pupil types it last, so the order of the words does not matter.
Hash pupil_key(const std::string& name) {
  const std::string key = name_key(name);
  std::uint64_t sum = 0;
  for (const Word& word : words_of({1, key}, key.size()))
    sum += std::to_underlying(Hasher().add(std::string_view(word.text)).result());
  return Hash{sum};
}

/// Finds the pupil whom a name means.
class Names {
 public:
  explicit Names(const std::vector<std::string>& listed) {
    for (const std::string& name : listed) pupil_named(name);
  }

  /// A name that is not known yet is another pupil's.
  std::string pupil_named(const std::string& name) {
    learn(name, name);
    const auto known = std::ranges::find(keys_, pupil_key(name));
    return pupils_[static_cast<std::size_t>(known - keys_.begin())];
  }
  /// A name that is known keeps its pupil.
  void learn(const std::string& name, const std::string& pupil) {
    const Hash key = pupil_key(name);
    if (std::ranges::contains(keys_, key)) return;
    keys_.push_back(key);
    pupils_.push_back(pupil);
  }

 private:
  std::vector<Hash> keys_;
  std::vector<std::string> pupils_;
};

void find_pupils(ClassResults& results) {
  Names names(results.school_class.pupils);
  // A name that the teacher has matched to a pupil once is that pupil's in every hand-out.
  for (const HandoutResults& each : results.handouts) {
    for (const Row& row : each.rows) {
      if (!row.pupil.empty() && !row.label.name.empty()) names.learn(row.label.name, names.pupil_named(row.pupil));
    }
  }
  results.pupils = results.school_class.pupils;
  for (HandoutResults& each : results.handouts) {
    for (Row& row : each.rows) {
      const std::string& own_name = row.label.name.empty() ? row.file : row.label.name;
      row.pupil = names.pupil_named(row.pupil.empty() ? own_name : row.pupil);
      if (!std::ranges::contains(results.pupils, row.pupil)) results.pupils.push_back(row.pupil);
    }
  }
}

void hide_names(ClassResults& results) {
  // In the order of the alphabet, the numbers would give the names away.
  std::vector<std::string> real = results.pupils;
  sort_by(real, [](const std::string& name) { return Hasher().add(std::string_view(name)).result(); });
  const auto hide = [&real](std::string& name) {
    name = translate("Pupil {0}", {std::ranges::find(real, name) - real.begin() + 1});
  };
  for (std::string& name : results.pupils) hide(name);
  for (std::string& name : results.school_class.pupils) hide(name);
  for (HandoutResults& each : results.handouts) {
    for (Row& row : each.rows) {
      hide(row.pupil);
      if (!row.same_as.empty()) hide(row.same_as);
      row.label.name = row.pupil;
      row.file = row.label.dealt_for = "";
    }
  }
}

}  // namespace

const Row* HandoutResults::row_of(const std::string& pupil) const {
  const Row* found = nullptr;
  for (const Row& row : rows) {
    const bool is_no_worse =
        found == nullptr || row.verdict == Verdict::verified || found->verdict != Verdict::verified;
    if (row.pupil == pupil && is_no_worse) found = &row;
  }
  return found;
}

const Row* HandoutResults::counted_row_of(const std::string& pupil) const {
  const Row* const row = row_of(pupil);
  return row != nullptr && row->verdict == Verdict::verified ? row : nullptr;
}

std::vector<const Row*> ClassResults::counted_rows(const HandoutResults* only, const std::string* pupil) const {
  std::vector<const Row*> rows;
  for (const HandoutResults& each : only != nullptr ? std::span(only, 1) : handouts) {
    for (const std::string& name : pupil != nullptr ? std::span(pupil, 1) : pupils) {
      if (const Row* const row = each.counted_row_of(name)) rows.push_back(row);
    }
  }
  return rows;
}

ClassResults results_of(const Gradebook& book, const std::string& class_id,
                        const std::function<bool(const std::string&, const std::string&)>& sorts_before) {
  ClassResults results{book.class_with(class_id)};
  for (const Handout& handout : book.handouts) {
    if (handout.class_id == results.school_class.id) results.handouts.push_back({handout, {}});
  }
  for (const store::Item& item : book.hand_ins) {
    const std::string handout = item.entry.text("handout");
    for (HandoutResults& each : results.handouts) {
      if (each.handout.id == handout) each.rows.emplace_back(read_row(item.entry)).id = item.id.hash;
    }
  }
  find_pupils(results);
  for (HandoutResults& each : results.handouts) compare_rows(each.rows, each.handout.task);
  if (book.hides_names) hide_names(results);
  sort_by(results.pupils, std::identity(), sorts_before);
  return results;
}

}  // namespace gridcade::classroom
