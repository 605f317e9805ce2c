// A browser's storage, for tests. It can be blocked or full, and answers only when it is told to.
#pragma once

#include <algorithm>
#include <list>
#include <utility>

#include "store/export_file.hpp"
#include "store/items.hpp"

namespace gridcade::test {

enum class Health : std::uint8_t { working, full, blocked };

struct FakeWebStorage final : store::WebStorage {
  std::optional<std::string> get(const std::string& key) override {
    return health != Health::blocked && values.contains(key) ? std::optional(values[key]) : std::nullopt;
  }
  void set(const std::string& key, const std::string& value) override {
    if (health == Health::working && std::exchange(values[key], value) != value) after_change();
  }
  void remove(const std::string& key) override {
    if (health != Health::blocked) values.erase(key);
  }
  std::vector<std::string> keys() override {
    std::vector<std::string> names;
    for (const auto& [key, value] : values) {
      if (health != Health::blocked) names.push_back(key);
    }
    return names;
  }

  std::map<std::string, std::string> values;
  Health health = Health::working;
  std::function<void()> after_change = [] {};
};

class Connection;

/// What all tabs of one profile share. As in IndexedDB, their transactions take turns.
class FakeDatabase {
 public:
  /// Answers one request, and returns whether there was any.
  bool answer_next() {
    const auto next =
        std::ranges::find_if(requests_, [this](const Request& each) { return user_ == nullptr || each.from == user_; });
    if (next == requests_.end()) return false;
    const Request request = std::move(*next);
    requests_.erase(next);
    request.serve();
    return true;
  }
  void answer_all() {
    while (answer_next()) {
    }
  }

  /// With their bodies, in the order of their names.
  [[nodiscard]] std::vector<store::Entry> items(store::ItemKind kind) const {
    std::vector<store::Entry> found;
    const std::string prefix = prefix_of(kind);
    for (auto row = rows.lower_bound(prefix); row != rows.end() && row->first.starts_with(prefix); ++row) {
      // An import may bring an entry whose name has no ID, which is in no list.
      if (store::item_id_of(row->first))
        found.emplace_back(row->second).body = store::Entry(rows.at("body/" + row->first)).body;
    }
    return found;
  }

  std::map<std::string, std::string> rows;
  Health health = Health::working;
  std::int64_t rows_read = 0;
  /// Counts the commits that wrote anything.
  int version = 0;

 private:
  friend Connection;
  struct Request {
    const Connection* from;
    std::function<void()> serve;
  };

  std::list<Request> requests_;
  /// Whose transaction is open.
  const Connection* user_ = nullptr;
};

/// One page's way to the database. What it has not committed when it goes is lost.
class Connection final : public store::Database {
 public:
  explicit Connection(FakeDatabase& database) : database_(&database) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override {
    std::erase_if(database_->requests_, [this](const auto& request) { return request.from == this; });
    if (database_->user_ == this) database_->user_ = nullptr;
  }

  void read(std::vector<store::KeyRange> ranges,
            std::function<void(std::optional<std::vector<store::Rows>>)> answer) override {
    ask([this, ranges = std::move(ranges), answer = std::move(answer)] {
      database_->user_ = database_->health == Health::blocked ? nullptr : this;
      if (database_->health == Health::blocked) {
        answer(std::nullopt);
        return;
      }
      std::vector<store::Rows> found;
      found.reserve(ranges.size());
      for (const store::KeyRange& range : ranges) found.push_back(rows_in(range));
      answer(std::move(found));
    });
  }

  void commit(const store::Writes& writes, std::function<void(bool)> answer) override {
    ask([this, writes, answer = std::move(answer)] {
      database_->user_ = nullptr;
      answer(apply(writes));
    });
  }

  std::function<void()> after_answer = [] {};
  std::function<void()> after_change = [] {};

 private:
  void ask(std::function<void()> serve) {
    database_->requests_.push_back({this, [this, serve = std::move(serve)] {
                                      serve();
                                      after_answer();
                                    }});
  }

  store::Rows rows_in(const store::KeyRange& range) {
    store::Rows found;
    for (auto row = database_->rows.lower_bound(range.first);
         row != database_->rows.end() && row->first <= range.last && found.size() < range.limit; ++row) {
      found.push_back({row->first, row->second});
    }
    database_->rows_read += std::ssize(found);
    return found;
  }

  bool apply(const store::Writes& writes) {
    const bool adds = !writes.clears && std::ranges::any_of(writes.rows, [](const auto& row) { return !!row.second; });
    if (database_->health == Health::blocked || (database_->health == Health::full && adds)) return false;
    if (!writes.clears && writes.rows.empty()) return true;
    if (writes.clears) database_->rows.clear();
    for (const auto& [key, value] : writes.rows) {
      database_->rows.erase(key);
      if (value) database_->rows.emplace(key, *value);
    }
    ++database_->version;
    after_change();
    return true;
  }

  FakeDatabase* database_;
};

/// Runs one transaction to its end, and gives the body's result.
template <class Body>
auto transact(FakeDatabase& database, Body body) {
  Connection connection(database);
  std::invoke_result_t<Body, store::Transaction&> result{};
  store::Transaction::run(
      connection, [&](store::Transaction& transaction) { result = body(transaction); }, [](bool /*succeeded*/) {});
  database.answer_all();
  return result;
}

inline std::string export_of(FakeDatabase& database) {
  std::string text;
  for (std::optional next = store::ExportPart::Position(); next;) {
    const store::ExportPart part =
        transact(database, [at = *next](store::Transaction& transaction) { return export_part(transaction, at); });
    text += part.text;
    next = part.next;
  }
  return text;
}

}  // namespace gridcade::test
