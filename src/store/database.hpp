// The two kinds of storage that a browser has, as interfaces that a test can fill too.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridcade::store {

/// Both ends are included.
struct KeyRange {
  std::string first;
  std::string last;
  std::size_t limit = 1;
};

struct Row {
  std::string key;
  std::string value;
};
/// In the order of their keys.
using Rows = std::vector<Row>;

struct Writes {
  /// Every row is deleted before the others are written.
  bool clears = false;
  /// A row with no value is deleted.
  std::map<std::string, std::optional<std::string>> rows;
};

/// Large, ordered and asynchronous: IndexedDB. A transaction is some reads and then one commit, each asked for
/// from within the answer to the one before. No other tab changes anything in between.
class Database {
 public:
  virtual ~Database() = default;
  /// The answer has the rows of each range. It is nothing if storage is blocked, which ends the transaction.
  virtual void read(std::vector<KeyRange> ranges, std::function<void(std::optional<std::vector<Rows>>)> answer) = 0;
  /// Writes all or nothing, and fails if storage is full.
  virtual void commit(const Writes& writes, std::function<void(bool committed)> answer) = 0;
};

/// Small and immediate: local storage, or the session storage of one tab. Where it is blocked, it is empty and full.
class WebStorage {
 public:
  virtual ~WebStorage() = default;
  virtual std::optional<std::string> get(const std::string& key) = 0;
  virtual void set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keys() = 0;
};

}  // namespace gridcade::store
