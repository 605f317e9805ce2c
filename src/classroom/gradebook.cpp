#include "classroom/gradebook.hpp"

#include <algorithm>
#include "classroom/stored_tasks.hpp"
#include "classroom/table.hpp"
#include "classroom/task_file.hpp"
#include "core/sorting.hpp"

namespace gridcade::classroom {
namespace {

constexpr const char* handout_prefix = "set-task/";
constexpr const char* class_prefix = "class/";
constexpr const char* names_setting = "setting/pupil-names";

/// Higher is better, and 0 is no fit at all.
int fit_of(const Handout& handout, const Row& row, bool is_open) {
  const bool is_named = row.label.handout != 0;
  if (is_named && handout.number == row.label.handout) return handout.task && is_for(*handout.task, row) ? 5 : 4;
  // A sound hand-in for a hand-out that was set in another browser gets a table of its own.
  if (is_named && row.verdict == Verdict::verified) return 0;
  if (handout.task && is_for(*handout.task, row)) return is_open ? 4 : 3;
  if (is_open) return 2;
  return handout.title == row.label.task && (!handout.task || row.parts.empty()) ? 1 : 0;
}

}  // namespace

SchoolClass Gradebook::class_with(const std::string& id) const {
  const auto found = std::ranges::find(classes, id, &SchoolClass::id);
  return found != classes.end() ? *found : SchoolClass{.name = translate("No class")};
}

const Handout* Gradebook::handout_with(const std::string& id) const {
  const auto found = std::ranges::find(handouts, id, &Handout::id);
  return found != handouts.end() ? &*found : nullptr;
}

std::size_t Gradebook::count_hand_ins(const std::string& handout) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(hand_ins, [&](const store::Item& each) { return each.entry.text("handout") == handout; }));
}

Handout Gradebook::handout_for(const Row& row, const std::string& open, std::int64_t now_ms) const {
  const Handout* best = nullptr;
  for (int best_fit = 0; const Handout& handout : handouts) {
    const int fit = fit_of(handout, row, handout.id == open);
    if (fit > best_fit) best = &handout;
    best_fit = std::max(best_fit, fit);
  }
  if (best != nullptr) return *best;
  const Hash id = Hasher().add(row.label.handout, std::string_view(row.label.task)).result();
  return {handout_prefix + to_text(id), "", row.label.task, row.label.handout, now_ms};
}

Handout Gradebook::handout_for(const Task& task, std::int64_t now_ms) const {
  const Hash identity = identity_of(task);
  Handout found{handout_prefix + to_text(identity), "", title_of(task), task.handout, now_ms};
  for (const Handout& handout : handouts) {
    if (handout.number != task.handout) continue;
    if (handout.task && identity_of(*handout.task) == identity) return handout;
    if (!handout.task && task.handout != 0) found = handout;
  }
  found.task = task;
  return found;
}

std::vector<SchoolClass> read_classes(store::Transaction& transaction) {
  std::vector<SchoolClass> classes;
  for (const auto& [name, entry] : list_newest_first(transaction, class_prefix)) {
    SchoolClass& school_class = classes.emplace_back(name, entry.text("name"));
    for (LineReader reader(entry.body); const std::optional<Line> line = reader.next();)
      school_class.pupils.emplace_back(line->text);
  }
  return classes;
}

Gradebook read_gradebook(store::Transaction& transaction, std::span<const GameKind* const> kinds) {
  Gradebook book{read_classes(transaction),
                 {},
                 list_items(transaction, store::ItemKind::hand_in),
                 transaction.get(names_setting).value_or(store::Entry()).has("hidden")};
  sort_by(book.hand_ins, [](const store::Item& item) { return item.entry.count("number"); });
  for (const auto& [name, entry] : list_newest_first(transaction, handout_prefix)) {
    book.handouts.push_back({name, book.class_with(entry.text("class")).id, entry.text("title"), entry.count("number"),
                             entry.number("time").value_or(0), stored_task(entry, kinds), entry.count("exercises")});
  }
  return book;
}

SchoolClass new_class(std::string name, Hash id) { return {class_prefix + to_text(id), std::move(name)}; }

store::Named entry_of(const SchoolClass& school_class, std::int64_t now_ms) {
  store::Entry entry;
  entry.set("name", school_class.name).set("time", now_ms);
  for (const std::string& pupil : school_class.pupils) entry.body += pupil + "\n";
  return {school_class.id, std::move(entry)};
}

store::Named entry_of(const Handout& handout) {
  store::Entry entry;
  entry.set("title", handout.title)
      .set("time", handout.time)
      .set("class", handout.class_id)
      .set("number", handout.number)
      .set("exercises", handout.exercises);
  if (handout.task) entry.body = write_task(*handout.task);
  return {handout.id, std::move(entry)};
}

store::Named hiding_of_names(bool hides, std::int64_t now_ms) {
  return {names_setting, store::Entry().set("hidden", hides ? "1" : "").set("time", now_ms)};
}

}  // namespace gridcade::classroom
