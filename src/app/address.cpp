#include "app/address.hpp"

#include "formats/options.hpp"

namespace gridcade::app {
namespace {

std::optional<std::string_view> value_of(std::string_view fragment, std::string_view name) {
  while (!fragment.empty()) {
    const std::string_view pair = fragment.substr(0, fragment.find('&'));
    fragment.remove_prefix(std::min(pair.size() + 1, fragment.size()));
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
  }
  return std::nullopt;
}

}  // namespace

Address read_address(std::string_view fragment, const GameKind& kind) {
  Address address{default_setup(kind)};
  if (const auto game = value_of(fragment, "game"); game && game != kind.name) {
    address.complaints.push_back(sentence("There is no game called {}. Use one of: {}.", {quote(*game), kind.name}));
  }
  if (const auto text = value_of(fragment, "seed")) {
    const auto seed = read_seed(*text);
    address.fixes_seed = seed.has_value();
    address.setup.seed = seed.value_or(Seed{});
    if (!seed) address.complaints.push_back(seed.error());
  }
  for (const Option* option : kind.options) {
    const auto text = value_of(fragment, option->name);
    if (!text) continue;
    const auto value = read_option(*option, *text);
    address.setup.choose(*option, value.value_or(option->fallback));
    if (!value) address.complaints.push_back(value.error());
  }
  return address;
}

}  // namespace gridcade::app
