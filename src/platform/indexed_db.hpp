// IndexedDB, through web/database.js. One request is under way at a time.
#pragma once

#include "store/database.hpp"

namespace gridcade::platform {

class IndexedDb final : public store::Database {
 public:
  void read(std::vector<store::KeyRange> ranges,
            std::function<void(std::optional<std::vector<store::Rows>>)> answer) override;
  void commit(const store::Writes& writes, std::function<void(bool)> answer) override;

  // The answers: a read's rows one by one, and then the end of the request.
  void add_row(std::size_t range, store::Row row) { rows_[range].push_back(std::move(row)); }
  void finish(bool succeeded);

 private:
  std::vector<store::Rows> rows_;
  std::function<void(bool)> answer_;
};

}  // namespace gridcade::platform
