#include "monkey/audit.hpp"

#include <ranges>

namespace gridcade::test {
namespace {

constexpr double saving_ms = 2000;

Work work_of(store::ItemKind kind, const std::string& body) {
  return kind == store::ItemKind::game ? Work::of_replay(body) : Work{body};
}

void add_works_in(std::string_view export_text, std::vector<Work>& works) {
  for (const auto& [name, entry] : store::read_entries(export_text)) {
    const std::optional<store::ItemId> id = store::item_id_of(name);
    if (id && id->kind != store::ItemKind::map) works.push_back(work_of(id->kind, entry.body));
  }
}

bool is_among(const Work& work, auto&& works) {
  return std::ranges::any_of(works, [&](const Work& each) { return each.includes(work); });
}

}  // namespace

void Audit::observe(BrowserTab& tab, Meaning meaning) {
  const User user(tab);
  Shown now;
  if (const std::string draft = user.state("draft"); !draft.empty()) now.draft = Work{draft};
  if (!user.is("watching")) now.game = Work::of_replay(user.replay());
  const Shown before = std::exchange(shown_[&tab], now);

  if (before.game && now.game && before.game != now.game) {
    if (now.game->includes(*before.game)) {
      expect(*now.game, tab);
    } else if ((meaning == Meaning::takes_back || meaning == Meaning::unknown) && now.game->is_cut_from(*before.game) &&
               user.is("practice")) {
      given_up_.push_back(*before.game);
      give_up([&](const Work& work) { return before.game->includes(work) && !now.game->includes(work); });
      if (now.game->ticks > 0) pending_.push_back({*now.game, &tab, browser_->now_ms});
    }
  }
  // Of two undos in one frame, the first has brought the last game back, and the second has shortened it.
  if (meaning == Meaning::unknown && before.game && before.game->ticks == 0 && now.game && user.is("practice"))
    give_up([&](const Work& work) { return now.game->is_cut_from(work) && work != now.game; });
  if (before.draft && now.draft && before.draft != now.draft && meaning != Meaning::changes_draft) {
    give_up([&](const Work& work) { return work == before.draft; });
    if (meaning != Meaning::unknown) expect(*now.draft, tab);
  }
}

void Audit::expect(const Work& work, BrowserTab& tab) {
  read_storage();
  if (is_among(work, given_up_) && is_among(work, in_database_ | std::views::values)) return;
  pending_.push_back({work, &tab, browser_->now_ms});
}

void Audit::give_up(const std::function<bool(const Work&)>& is_given_up) {
  std::erase_if(safe_, is_given_up);
  std::erase_if(pending_, [&](const Pending& each) { return is_given_up(each.work); });
}

void Audit::note_end(BrowserTab& tab, bool was_killed) {
  shown_.erase(&tab);
  const bool has_warned = !was_killed && browser_->local_storage.health == Health::working;
  std::erase_if(pending_, [&](const Pending& each) {
    const bool is_recent = browser_->now_ms - each.since_ms < saving_ms;
    return each.tab == &tab && !has_warned && (is_recent || each.is_at_risk);
  });
  for (Pending& each : pending_) {
    if (each.tab == &tab) each.tab = nullptr;
  }
}

void Audit::note_deletion(const std::optional<Work>& deleted) {
  shown_.clear();
  if (deleted) given_up_.push_back(*deleted);
  give_up([&](const Work& work) { return !deleted || deleted->includes(work); });
}

std::optional<Work> Audit::stored(store::ItemId id) const {
  const auto row = browser_->database.rows.find("body/" + id.name());
  if (row == browser_->database.rows.end()) return std::nullopt;
  return work_of(id.kind, store::Entry(row->second).body);
}

void Audit::read_storage() {
  in_journals_.clear();
  for (const auto& [key, text] : browser_->local_storage.values) add_works_in(text, in_journals_);
  const FakeDatabase& database = browser_->database;
  if (std::exchange(database_version_, database.version) == database.version) return;
  std::map<std::string, Work> earlier = std::exchange(in_database_, {});
  // Only what a list would show counts as reachable.
  for (const store::ItemKind kind : {store::ItemKind::game, store::ItemKind::draft}) {
    const std::string prefix = prefix_of(kind);
    for (auto row = database.rows.lower_bound(prefix); row != database.rows.end() && row->first.starts_with(prefix);
         ++row) {
      const std::string key = row->first + row->second;
      if (!in_database_.insert(earlier.extract(key)).inserted)
        in_database_[key] = work_of(kind, store::Entry(database.rows.at("body/" + row->first)).body);
    }
  }
}

std::optional<std::string> Audit::check(Pending& pending) {
  pending.is_at_risk = pending.is_at_risk || browser_->database.health != Health::working;
  if (is_among(pending.work, in_journals_)) return std::nullopt;
  if (pending.tab == nullptr) return "A closed tab took this along:\n";
  const Shown& shown = shown_[pending.tab];
  const bool is_shown = (shown.game && shown.game->includes(pending.work)) || shown.draft == pending.work;
  if (!pending.is_at_risk) {
    if (browser_->now_ms - pending.since_ms >= saving_ms) return "This was not stored within two seconds:\n";
    return is_shown ? std::nullopt : std::optional("This was left, and not stored:\n");
  }
  return std::nullopt;
}

std::optional<std::string> Audit::find_lost() {
  read_storage();
  const auto database = in_database_ | std::views::values;
  for (const Work& work : safe_) {
    if (!is_among(work, database)) return "This was stored, and is gone:\n" + work.text();
  }
  std::map<BrowserTab*, std::vector<Work>> in_memory;
  for (Pending& pending : std::exchange(pending_, {})) {
    if (is_among(pending.work, database) && browser_->database.health != Health::working) {
      // It only looks like what was stored earlier, which a change that is still waiting may rightly replace.
      pending.is_at_risk = true;
      pending_.push_back(pending);
      continue;
    }
    if (is_among(pending.work, database)) {
      checked_ += std::erase_if(safe_, [&](const Work& work) { return pending.work.includes(work); }) == 0 ? 1 : 0;
      safe_.push_back(pending.work);
      continue;
    }
    if (std::optional<std::string> fault = check(pending)) return *fault + pending.work.text();
    // What the database refuses must be in the tab's own lists, and so in its export.
    if (pending.is_at_risk && pending.tab != nullptr && !is_among(pending.work, in_journals_)) {
      const auto [held, is_new] = in_memory.try_emplace(pending.tab);
      if (is_new) add_works_in(User(*pending.tab).exported(), held->second);
      if (!is_among(pending.work, held->second)) return "This is in no list:\n" + pending.work.text();
    }
    pending_.push_back(pending);
  }
  return std::nullopt;
}

}  // namespace gridcade::test
