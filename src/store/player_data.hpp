// All that a player has stored. Changes and questions take their turns, so a question sees every change before it.
#pragma once

#include <list>
#include <set>
#include <span>

#include "catalog/game_kind.hpp"
#include "store/merge.hpp"
#include "store/version_1_move.hpp"

namespace gridcade::store {

class PlayerData {
 public:
  /// `journal_key` must differ from every other tab's.
  PlayerData(Database& database, WebStorage& local_storage, std::uint32_t journal_key);

  /// Upgrades what earlier releases have stored, and takes in the journals.
  void open(std::span<const GameKind* const> kinds, std::function<void()> done);
  /// Takes in what other tabs had not written when they closed.
  void open_journals();

  /// What the database refuses is kept for as long as the page is open, and tried again after the next success.
  void save(Named named, Source source = Source::tab);
  void erase(std::string name) { save({std::move(name), deletion()}); }
  /// Version 1's entries go too.
  void erase_all();
  /// Calls back once all changes so far have been tried.
  void after_saving(std::function<void()> done);

  /// `ask` gets a `Transaction`, and `answer` its result.
  template <class Ask, class Answer>
  void query(const Ask& ask, const Answer& answer) {
    const auto result = std::make_shared<std::invoke_result_t<Ask, Transaction&>>();
    read([=](Transaction& transaction) { *result = ask(transaction); },
         [=](bool /*succeeded*/) { answer(std::move(*result)); });
  }
  /// The same, for a caller who must know whether the database was really read.
  void read(Transaction::Body body, std::function<void(bool succeeded)> done);

  /// A page that is closing cannot wait for the database. This puts what is not yet written in local storage,
  /// and returns whether there was room.
  bool write_journal();

  /// The changes that the database has refused.
  [[nodiscard]] const std::vector<Change>& unsaved() const { return unsaved_; }
  /// Counts the questions that were answered without the database.
  [[nodiscard]] int failed_reads() const { return failed_reads_; }
  /// Counts the calls of `erase_all`.
  [[nodiscard]] int erasures() const { return erasures_; }
  [[nodiscard]] bool is_idle() const { return steps_.empty(); }
  /// Whether `open` met an entry of version 1 that is damaged or newer. It is left as it is, and reported only once.
  [[nodiscard]] bool has_skipped_entries() const { return has_skipped_entries_; }

 private:
  /// One transaction: it writes changes, or else has a body.
  struct Step {
    std::vector<Change> changes = {};
    bool is_retry = false;
    Transaction::Body body = nullptr;
    std::function<void(bool)> done = nullptr;
  };

  Step upgrade_step(bool is_retry);
  void upgrade(Transaction& transaction);
  void add(Step step);
  void start_step();
  void finish_step(bool succeeded);
  void retry_unsaved();
  [[nodiscard]] std::vector<Named> unwritten() const;

  Database* database_;
  WebStorage* local_storage_;
  std::string journal_key_;
  /// The first is under way.
  std::list<Step> steps_;
  std::vector<Change> unsaved_;
  /// Until the database has accepted the upgrade, of which this is a part. Questions meanwhile see its result.
  std::optional<Version1Move> move_;
  /// Two tabs that cannot store would otherwise pass their entries to and fro for ever.
  std::set<Hash> seen_in_journals_;
  int failed_reads_ = 0;
  int erasures_ = 0;
  /// The last failure may have been a lost connection, so even a successful read is a reason to try once more.
  bool deserves_retry_ = false;
  bool has_journal_ = false;
  bool has_skipped_entries_ = false;
};

/// A sentence that names what the browser has refused to store. Empty if there is nothing.
std::string unsaved_warning(const PlayerData& data);

}  // namespace gridcade::store
