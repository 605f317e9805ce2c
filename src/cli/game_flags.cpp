#include "cli/game_flags.hpp"

#include <algorithm>

#include "catalog/daily.hpp"
#include "formats/options.hpp"

namespace gridcade::cli {

std::expected<Setup, std::string> setup_from_flags(const GameKind& kind, const GameFlags& flags) {
  std::map options = flags.options;
  Setup setup = built_in_setup(kind);
  if (const std::optional<Option> level = map_option(kind); level && options.contains("level")) {
    const auto number = read_option(*level, options.extract("level").mapped());
    if (!number) return std::unexpected(number.error());
    setup = built_in_setup(kind, static_cast<std::size_t>(*number - 1));
  }
  const auto seed = read_seed(flags.seed);
  if (!seed) return std::unexpected(seed.error());
  setup.seed = *seed;
  if (flags.endless) {
    if (kind.generator == nullptr) return std::unexpected(format("{} has no option --endless.", {kind.name}));
    setup.files.clear();
  }
  for (const auto& [name, text] : options) {
    const auto option = std::ranges::find(kind.options, name, &Option::name);
    if (option == kind.options.end()) return std::unexpected(format("{} has no option --{}.", {kind.name, name}));
    const auto value = read_option(**option, text);
    if (!value) return std::unexpected(value.error());
    setup.choose(**option, *value);
  }
  if (flags.daily) {
    const auto date = read_date(*flags.daily);
    if (!date) return std::unexpected(date.error());
    Setup daily = daily_setup(kind, *date, setup);
    setup.seed = daily.seed;
    setup.files = std::move(daily.files);
  }
  return setup;
}

}  // namespace gridcade::cli
