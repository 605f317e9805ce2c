#include "formats/options.hpp"

#include <algorithm>
#include <limits>

#include "formats/findings.hpp"
#include "formats/limits.hpp"

namespace gridcade {
namespace {

std::expected<std::int64_t, std::string> read_number(std::string_view name, std::string_view text, std::int64_t least,
                                                     std::int64_t most) {
  if (const auto number = parse_number(text, least, most)) return *number;
  return std::unexpected(
      translate("{0} cannot be the {1}. Use a whole number from {2} to {3}.", {quote(text), name, least, most}));
}

std::expected<int, std::string> read_several(const Option& option, std::string_view text) {
  int bits = 0;
  for (const Word& word : words_of({1, text}, text.size())) {
    const auto found = std::ranges::find(option.names, word.text);
    bits |= found != option.names.end() ? 1 << (found - option.names.begin()) : -1;
  }
  if (bits > 0) return bits;
  return std::unexpected(translate("{0} cannot be the {1}. List some from {2} to {3}, with commas between them.",
                                   {quote(text), option.name, option.names.front(), option.names.back()}));
}

}  // namespace

std::expected<Seed, std::string> read_seed(std::string_view text) {
  const auto number = read_number("seed", text, 0, std::numeric_limits<std::uint32_t>::max());
  if (!number) return std::unexpected(number.error());
  return static_cast<Seed>(*number);
}

std::expected<int, std::string> read_option(const Option& option, std::string_view text) {
  if (option.picks == Option::Picks::several) return read_several(option, text);
  if (option.names.empty()) {
    const auto number = read_number(option.name, text, option.least, option.most);
    if (!number) return std::unexpected(number.error());
    return static_cast<int>(*number);
  }
  const auto found = std::ranges::find(option.names, text);
  if (found != option.names.end()) return static_cast<int>(found - option.names.begin());
  std::string names;
  for (const std::string_view name : option.names) add_to_list(names, name);
  return std::unexpected(translate("{0} cannot be the {1}. Use one of: {2}.", {quote(text), option.name, names}));
}

std::expected<GridSize, std::string> read_size(std::string_view text, GridSize least) {
  const std::size_t cross = text.find_first_of("xX");
  const auto rows = parse_number(text.substr(0, cross), least.rows, limits::map_side);
  const auto cols = parse_number(text.substr(cross + 1), least.cols, limits::map_side);
  if (rows && cols && cross != std::string_view::npos)
    return GridSize{static_cast<int>(*rows), static_cast<int>(*cols)};
  return std::unexpected(format("{} cannot be the size. Write ROWSxCOLS, from {}x{} to {}x{}.",
                                {quote(text), least.rows, least.cols, limits::map_side, limits::map_side}));
}

std::string write_option(const Option& option, int value) {
  if (option.picks == Option::Picks::several) {
    std::string list;
    for (int bit = 1; const std::string_view name : option.names)
      add_to_list(list, (value & std::exchange(bit, 2 * bit)) != 0 ? name : "", ",");
    return list;
  }
  return option.names.empty() ? std::to_string(value) : std::string(option.names[static_cast<std::size_t>(value)]);
}

}  // namespace gridcade
