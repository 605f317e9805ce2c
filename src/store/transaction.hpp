// Lets plain, straight code read and write a database that answers later.
//
// The code runs on the rows that have been fetched so far. If it asks for others, it is told that there are none;
// they are then fetched, and it runs again from the start. Only the run in which nothing was missing counts, so
// the code must change nothing but the transaction and its own result.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "store/database.hpp"
#include "store/entry.hpp"

namespace gridcade::store {

class Transaction {
 public:
  using Body = std::function<void(Transaction&)>;
  static constexpr std::size_t no_limit = 1'000'000'000;

  /// Where the database cannot be read, the body still runs, as on an empty one, and `done` gets false.
  static void run(Database& database, Body body, std::function<void(bool succeeded)> done);

  std::optional<Entry> get(const std::string& name);
  /// The entries whose names start with a prefix and come after `after`, in the order of their names.
  std::vector<Named> list(const std::string& prefix, std::size_t limit = no_limit, const std::string& after = {});
  /// Whether this run has asked for rows that are yet to be fetched. A large read that depends on one can wait.
  [[nodiscard]] bool will_run_again() const { return !missing_.empty(); }

  void put(const std::string& name, const Entry& entry) { writes_.rows[name] = entry.to_text(); }
  void erase(const std::string& name) { writes_.rows[name] = std::nullopt; }
  void erase_all() { writes_ = {.clears = true, .rows = {}}; }
  /// Takes back all that was written.
  void roll_back() { writes_ = {}; }

 private:
  struct Run;
  static void fetch(const std::shared_ptr<Run>& run);
  std::vector<Named> read(KeyRange range);

  std::map<std::string, Rows> fetched_;
  std::vector<KeyRange> missing_;
  Writes writes_;
};

}  // namespace gridcade::store
