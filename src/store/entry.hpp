// The unit of everything that is stored.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/hash.hpp"

namespace gridcade::store {

/// Some named values of one line each, and a text.
class Entry {
 public:
  Entry() = default;
  /// From the result of `to_text`.
  explicit Entry(std::string_view text);

  Entry& set(std::string_view name, std::string_view value);
  Entry& set(std::string_view name, std::int64_t value) { return set(name, std::to_string(value)); }
  Entry& set(std::string_view name, Hash value) { return set(name, gridcade::to_text(value)); }
  /// Empty if there is none.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view name) const;
  /// A number that is not negative and leaves room for sums. It is 0 if there is none.
  [[nodiscard]] int count(std::string_view name) const;
  [[nodiscard]] std::optional<Hash> hash(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return !text(name).empty(); }

  [[nodiscard]] const std::string& fields() const { return fields_; }
  [[nodiscard]] std::string to_text() const { return fields_ + "body\n" + body; }

  std::string body;

 private:
  std::string fields_;
};

struct Named {
  std::string name;
  Entry entry;
};

/// From the result of `to_text`.
std::optional<Hash> read_hash(std::string_view text);

}  // namespace gridcade::store
