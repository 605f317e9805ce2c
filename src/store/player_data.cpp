#include "store/player_data.hpp"

#include <algorithm>
#include <utility>

#include "store/export_file.hpp"
#include "store/items.hpp"
#include "store/version_1.hpp"

namespace gridcade::store {
namespace {

constexpr std::string_view journal_prefix = "gridcade-journal/";
constexpr std::size_t most_changes_in_a_transaction = 64;

Hash hash_of(const Named& named) {
  return Hasher().add(std::string_view(named.name), std::string_view(named.entry.fields())).result();
}

bool supersedes(const Change& later, const Change& earlier) {
  if (later.named.name != earlier.named.name || later.source != Source::tab) return false;
  const Entry& entry = later.named.entry;
  return entry.has("deleted") || !item_id_of(later.named.name) ||
         Revision(entry.text("revision")).includes(Revision(earlier.named.entry.text("revision")));
}

}  // namespace

PlayerData::PlayerData(Database& database, WebStorage& local_storage, std::uint32_t journal_key)
    : database_(&database),
      local_storage_(&local_storage),
      journal_key_(format("{}{}", {journal_prefix, journal_key})) {}

void PlayerData::open(std::span<const GameKind* const> kinds, std::function<void()> done) {
  move_.emplace(*local_storage_, kinds);
  add(upgrade_step(false));
  open_journals();
  after_saving(std::move(done));
}

PlayerData::Step PlayerData::upgrade_step(bool is_retry) {
  const auto finish = [this](bool succeeded) {
    if (!succeeded || !move_) return;
    move_->remove_originals();
    move_.reset();
  };
  return {.is_retry = is_retry, .body = [this](Transaction& transaction) { upgrade(transaction); }, .done = finish};
}

void PlayerData::upgrade(Transaction& transaction) {
  if (!move_) return;
  upgrade_indexes(transaction);
  has_skipped_entries_ = move_->write(transaction);
}

void PlayerData::open_journals() {
  for (const std::string& key : local_storage_->keys()) {
    const bool is_anothers = key.starts_with(journal_prefix) && key != journal_key_;
    const std::optional<std::string> text = is_anothers ? local_storage_->get(key) : std::nullopt;
    if (!text) continue;
    std::vector<Named> entries = read_entries(*text);
    std::erase_if(entries, [this](const Named& named) { return !seen_in_journals_.insert(hash_of(named)).second; });
    if (entries.empty() && !unsaved_.empty()) continue;
    for (Named& named : entries) save(std::move(named), Source::journal);
    after_saving([this, key, text] {
      // What the database has refused moves to this tab's journal, which follows later deletions.
      const bool is_kept = unsaved_.empty() || write_journal();
      // Its tab may be alive after all, and have written it again.
      if (is_kept && local_storage_->get(key) == text) local_storage_->remove(key);
    });
  }
}

void PlayerData::save(Named named, Source source) {
  if (move_ && source != Source::file && named.entry.has("deleted") && item_id_of(named.name))
    move_->remove_originals_of(named.name);
  Change change{std::move(named), source};
  std::erase_if(unsaved_, [&](const Change& earlier) { return supersedes(change, earlier); });
  // A deletion has a transaction of its own, so that it succeeds where storage is full.
  const auto can_join = [&](const Step& step) {
    return !step.changes.empty() && !step.is_retry && step.changes.size() < most_changes_in_a_transaction &&
           step.changes.back().source == source &&
           step.changes.back().named.entry.has("deleted") == change.named.entry.has("deleted");
  };
  if (steps_.size() < 2 || !can_join(steps_.back())) {
    add({.changes = {std::move(change)}});
    return;
  }
  std::erase_if(steps_.back().changes, [&](const Change& earlier) { return supersedes(change, earlier); });
  steps_.back().changes.push_back(std::move(change));
}

void PlayerData::erase_all() {
  ++erasures_;
  for (const std::string& key : local_storage_->keys()) {
    if (key.starts_with(journal_prefix) || key.starts_with(version_1_prefix)) local_storage_->remove(key);
  }
  after_saving([this] { unsaved_.clear(); });
  add({.body = [](Transaction& transaction) { transaction.erase_all(); }});
}

void PlayerData::after_saving(std::function<void()> done) {
  add({.body = [](Transaction& /*transaction*/) {}, .done = [done = std::move(done)](bool /*succeeded*/) { done(); }});
}

void PlayerData::read(Transaction::Body body, std::function<void(bool)> done) {
  const auto with_unsaved = [this, body = std::move(body)](Transaction& transaction) {
    upgrade(transaction);
    for (const Change& change : unsaved_) merge(transaction, change);
    body(transaction);
    transaction.roll_back();
  };
  add({.body = with_unsaved, .done = std::move(done)});
}

void PlayerData::add(Step step) {
  steps_.push_back(std::move(step));
  if (steps_.size() == 1) start_step();
}

void PlayerData::start_step() {
  const Step& step = steps_.front();
  const auto write = [&step](Transaction& transaction) {
    for (const Change& change : step.changes) merge(transaction, change);
  };
  Transaction::run(*database_, step.body ? step.body : write, [this](bool succeeded) { finish_step(succeeded); });
}

void PlayerData::finish_step(bool succeeded) {
  Step& step = steps_.front();
  const bool retries = succeeded && (std::exchange(deserves_retry_, false) || !step.changes.empty());
  if (!succeeded) {
    if (step.body && !step.is_retry) ++failed_reads_;
    for (Change& change : step.changes) {
      const auto is_later = [&](const Change& other) { return supersedes(other, change); };
      const auto has_later = [&](const Step& other) {
        return &other != &step && std::ranges::any_of(other.changes, is_later);
      };
      if (std::ranges::none_of(steps_, has_later)) unsaved_.push_back(std::move(change));
    }
    deserves_retry_ = !step.is_retry;
  }
  if (!std::exchange(step.changes, {}).empty() && has_journal_) write_journal();
  // The step stays first meanwhile, so that what `done` asks for waits for its turn.
  if (step.done) step.done(succeeded);
  // A retry takes changes out of `unsaved_`, where `done` must still find them.
  if (retries) retry_unsaved();
  if (retries && move_) steps_.insert(std::next(steps_.begin()), upgrade_step(true));
  steps_.pop_front();
  if (!steps_.empty()) start_step();
}

void PlayerData::retry_unsaved() {
  if (unsaved_.empty()) return;
  const auto end = unsaved_.begin() + std::min<std::ptrdiff_t>(std::ssize(unsaved_), most_changes_in_a_transaction);
  steps_.insert(std::next(steps_.begin()), {.changes = {unsaved_.begin(), end}, .is_retry = true});
  unsaved_.erase(unsaved_.begin(), end);
}

std::vector<Named> PlayerData::unwritten() const {
  std::vector<Named> entries;
  const auto add_own = [&](const std::vector<Change>& changes) {
    for (const Change& change : changes) {
      if (change.source == Source::tab || change.source == Source::journal) entries.push_back(change.named);
    }
  };
  add_own(unsaved_);
  for (const Step& step : steps_) add_own(step.changes);
  return entries;
}

bool PlayerData::write_journal() {
  const std::vector<Named> entries = unwritten();
  has_journal_ = !entries.empty();
  for (const Named& named : entries) seen_in_journals_.insert(hash_of(named));
  const std::optional<std::string> text = has_journal_ ? std::optional(write_entries(entries)) : std::nullopt;
  if (text) {
    local_storage_->set(journal_key_, *text);
  } else {
    local_storage_->remove(journal_key_);
  }
  return local_storage_->get(journal_key_) == text;
}

std::string unsaved_warning(const PlayerData& data) {
  constexpr auto kinds = std::to_array<std::pair<std::string_view, Phrase>>({{"game/", N_("your games")},
                                                                             {"draft/", N_("your drafts")},
                                                                             {"map/", N_("your maps")},
                                                                             {"setting/", N_("your settings")},
                                                                             {"program/", N_("your programs")},
                                                                             {"class/", N_("your classes")},
                                                                             {"set-task/", N_("your hand-outs")},
                                                                             {"hand-in/", N_("your class's results")}});
  std::string list;
  for (const auto& kind : kinds) {
    const auto is_such = [&](const Change& change) { return change.named.name.starts_with(kind.first); };
    if (std::ranges::any_of(data.unsaved(), is_such)) add_to_list(list, translate(kind.second));
  }
  return list.empty() ? "" : translate("Not saved, as the browser's storage is blocked or full: {0}.", {list});
}

}  // namespace gridcade::store
