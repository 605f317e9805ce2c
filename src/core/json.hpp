// Writes JSON. A general library would be a large share of the page's download, and nothing here reads any.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace gridcade {

/// Members of an object have a key. Items of a list leave it out.
class JsonWriter {
 public:
  JsonWriter& begin_object(std::string_view key = {}) { return raw(key, "{"); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_list(std::string_view key = {}) { return raw(key, "["); }
  JsonWriter& end_list() { return close(']'); }

  JsonWriter& text(std::string_view key, std::string_view value);
  JsonWriter& number(std::string_view key, std::int64_t value);
  JsonWriter& boolean(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  JsonWriter& null(std::string_view key) { return raw(key, "null"); }
  /// A quotient that is not negative, to six decimal places at most and with no floating point.
  JsonWriter& fraction(std::string_view key, std::int64_t numerator, std::int64_t denominator);
  /// The members `row` and `col`, counted from 1.
  JsonWriter& place(Cell cell) { return number("row", cell.row + 1).number("col", cell.col + 1); }

  [[nodiscard]] const std::string& result() const { return json_; }

 private:
  JsonWriter& raw(std::string_view key, std::string_view value);
  JsonWriter& close(char bracket);

  std::string json_;
};

}  // namespace gridcade
