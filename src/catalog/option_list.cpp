#include "catalog/option_list.hpp"

#include "formats/options.hpp"

namespace gridcade {

std::string write_options(const GameKind& kind, const Setup& setup) {
  std::string text;
  for (const Option* option : kind.options) {
    const int value = setup.value_of(*option);
    // A fallback that has been chosen over the page's default must not be lost.
    const bool overrides_default = setup.is_chosen(*option) && value != option->page_default;
    if (value != setup.fallback_of(*option) || overrides_default)
      add_to_list(text, format("{} {}", {option->name, write_option(*option, value)}), " ");
  }
  return text;
}

void read_options(const GameKind& kind, std::string_view text, Setup& setup) {
  while (!text.empty()) {
    const auto option = std::ranges::find(kind.options, take_until(text, ' '), &Option::name);
    const std::string_view word = take_until(text, ' ');
    if (option == kind.options.end()) continue;
    if (const auto value = read_option(**option, word)) setup.choose(**option, *value);
  }
}

}  // namespace gridcade
