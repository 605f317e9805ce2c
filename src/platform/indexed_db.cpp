#include "platform/indexed_db.hpp"

#include <utility>

// Defined in web/imports.js.
extern "C" {
void database_want(const char* first, const char* last, std::size_t limit);
void database_read();
/// A null value deletes the row.
void database_write(const char* key, const char* value);
void database_commit(bool clears);
}

namespace gridcade::platform {

void IndexedDb::read(std::vector<store::KeyRange> ranges,
                     std::function<void(std::optional<std::vector<store::Rows>>)> answer) {
  rows_.assign(ranges.size(), {});
  answer_ = [this, answer = std::move(answer)](bool succeeded) {
    answer(succeeded ? std::optional(std::move(rows_)) : std::nullopt);
  };
  for (const store::KeyRange& range : ranges) database_want(range.first.c_str(), range.last.c_str(), range.limit);
  database_read();
}

void IndexedDb::commit(const store::Writes& writes, std::function<void(bool)> answer) {
  answer_ = std::move(answer);
  for (const auto& [key, value] : writes.rows) database_write(key.c_str(), value ? value->c_str() : nullptr);
  database_commit(writes.clears);
}

void IndexedDb::finish(bool succeeded) { std::exchange(answer_, nullptr)(succeeded); }

}  // namespace gridcade::platform
