#include "store/transaction.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"

namespace gridcade::store {
namespace {

/// Later than any character of a name.
constexpr char last_character = '~';

std::string label_of(const KeyRange& range) { return format("{} {} {}", {range.first, range.last, range.limit}); }

}  // namespace

struct Transaction::Run {
  Database* database;
  Body body;
  std::function<void(bool)> done;
  Transaction transaction;
};

void Transaction::run(Database& database, Body body, std::function<void(bool)> done) {
  const auto run = std::make_shared<Run>(&database, std::move(body), std::move(done), Transaction());
  run->body(run->transaction);
  fetch(run);
}

void Transaction::fetch(const std::shared_ptr<Run>& run) {
  run->database->read(run->transaction.missing_, [run](std::optional<std::vector<Rows>> answer) {
    Transaction& self = run->transaction;
    if (!answer) {
      run->done(false);
      return;
    }
    for (std::size_t index = 0; const KeyRange& range : std::exchange(self.missing_, {}))
      self.fetched_[label_of(range)] = std::move((*answer)[index++]);
    self.roll_back();
    run->body(self);
    if (self.missing_.empty()) {
      run->database->commit(self.writes_, run->done);
    } else {
      fetch(run);
    }
  });
}

std::vector<Named> Transaction::read(KeyRange range) {
  const auto first_write = writes_.rows.lower_bound(range.first);
  const auto end_of_writes = writes_.rows.upper_bound(range.last);
  const std::size_t wanted = range.limit;
  // Each row that this transaction has deleted leaves room for one more.
  for (auto write = first_write; write != end_of_writes; ++write) range.limit += write->second ? 0U : 1U;

  std::map<std::string, std::optional<std::string>> rows(first_write, end_of_writes);
  if (!writes_.clears) {
    const auto [fetched, is_missing] = fetched_.try_emplace(label_of(range));
    if (is_missing) missing_.push_back(std::move(range));
    for (const Row& row : fetched->second) rows.emplace(row.key, row.value);
  }
  std::vector<Named> entries;
  for (const auto& [name, value] : rows) {
    if (value && entries.size() < wanted) entries.push_back({name, Entry(*value)});
  }
  return entries;
}

std::optional<Entry> Transaction::get(const std::string& name) {
  if (const auto write = writes_.rows.find(name); write != writes_.rows.end())
    return write->second ? std::optional(Entry(*write->second)) : std::nullopt;
  std::vector<Named> found = read({name, name});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front().entry));
}

std::vector<Named> Transaction::list(const std::string& prefix, std::size_t limit, const std::string& after) {
  return read({after.empty() ? prefix : after + ' ', prefix + last_character, limit});
}

}  // namespace gridcade::store
