#include "store/entry.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "core/utf8.hpp"
#include "formats/text.hpp"

namespace gridcade::store {
namespace {

/// The field's line with its line break, or nothing.
std::string_view line_of(std::string_view fields, std::string_view name) {
  while (!fields.empty()) {
    const std::string_view line = fields.substr(0, fields.find('\n') + 1);
    if (line.starts_with(name) && line.substr(name.size()).starts_with(' ')) return line;
    fields.remove_prefix(line.size());
  }
  return {};
}

}  // namespace

Entry::Entry(std::string_view text) {
  const std::size_t divide = text.starts_with("body\n") ? 0 : std::min(text.find("\nbody\n"), text.size() - 1) + 1;
  fields_ = text.substr(0, divide);
  if (!fields_.empty() && !fields_.ends_with('\n')) fields_ += '\n';  // or the last field would run into the body
  body = text.substr(std::min(divide + 5, text.size()));
}

Entry& Entry::set(std::string_view name, std::string_view value) {
  if (const std::string_view old = line_of(fields_, name); !old.empty())
    fields_.erase(static_cast<std::size_t>(old.data() - fields_.data()), old.size());
  if (!value.empty()) fields_.insert(0, format("{} {}\n", {name, printable(value)}));
  return *this;
}

std::string Entry::text(std::string_view name) const {
  const std::string_view line = first_line_of(line_of(fields_, name)).text;
  return printable(line.substr(std::min(name.size() + 1, line.size())));
}

std::optional<std::int64_t> Entry::number(std::string_view name) const {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / 2;  // leaves room for arithmetic
  return parse_number(text(name), -most, most);
}

int Entry::count(std::string_view name) const {
  return static_cast<int>(parse_number(text(name), 0, 100'000'000).value_or(0));
}

std::optional<Hash> Entry::hash(std::string_view name) const { return read_hash(text(name)); }

std::optional<Hash> read_hash(std::string_view text) {
  std::uint64_t bits = 0;
  std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), bits, 16);
  return to_text(Hash{bits}) == text ? std::optional(Hash{bits}) : std::nullopt;
}

}  // namespace gridcade::store
