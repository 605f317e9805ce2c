#include "catalog/address.hpp"

#include "formats/options.hpp"

namespace gridcade {
namespace {

std::optional<std::string_view> value_of(std::string_view fragment, std::string_view name) {
  while (!fragment.empty()) {
    const std::string_view pair = fragment.substr(0, fragment.find('&'));
    fragment.remove_prefix(std::min(pair.size() + 1, fragment.size()));
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
  }
  return std::nullopt;
}

void read_date_and_seed(std::string_view fragment, Date today, Address& address) {
  if (const auto text = value_of(fragment, "daily")) {
    const auto date = text == "today" ? today : read_date(*text);
    if (date) address.daily = *date;
    if (!date) address.complaints.push_back(date.error());
  }
  if (const auto text = value_of(fragment, "seed")) {
    const auto seed = read_seed(*text);
    address.plan.fixes_seed = seed.has_value();
    address.plan.options.seed = seed.value_or(Seed{});
    if (!seed) address.complaints.push_back(seed.error());
  }
}

}  // namespace

Address read_address(std::string_view fragment, std::span<const GameKind* const> kinds, Date today) {
  Address address;
  // Neither of these two asks for any particular game.
  const int plain_parts = (value_of(fragment, "game") ? 1 : 0) + (value_of(fragment, "renderer") ? 1 : 0);
  address.is_bare = fragment.empty() || std::ranges::count(fragment, '&') + 1 == plain_parts;
  address.packed_file = value_of(fragment, "replay");
  if (!address.packed_file) address.packed_file = value_of(fragment, "map");
  address.task = value_of(fragment, "task");
  address.task_title = value_of(fragment, "title").value_or("");
  if (address.task && address.task->size() > longest_task_code) address.packed_file = address.task;
  const auto number_for = [&](std::string_view name, std::int64_t least, std::int64_t most) {
    return value_of(fragment, name).and_then([&](std::string_view text) { return parse_number(text, least, most); });
  };
  constexpr std::int64_t largest_result = std::int64_t{1} << 53;
  address.to_beat = number_for("beat", -largest_result, largest_result);
  address.at = number_for("at", 0, tick_limit).transform([](std::int64_t tick) { return static_cast<Tick>(tick); });
  const auto choice_for = [&](const Option& option) -> std::optional<int> {
    const auto text = value_of(fragment, option.name);
    if (!text) return std::nullopt;
    const auto value = read_option(option, *text);
    if (!value) address.complaints.push_back(value.error());
    return value ? std::optional(*value) : std::nullopt;
  };
  const auto value_for = [&](const Option& option) { return choice_for(option).value_or(option.fallback); };

  std::vector<std::string_view> names;
  for (const GameKind* kind : kinds) names.push_back(kind->name);
  address.game = static_cast<std::size_t>(value_for({.name = "game", .help = {}, .names = names}));
  const GameKind& kind = *kinds[address.game];
  Plan& plan = address.plan;
  for (const Option* option : kind.options) {
    if (const std::optional<int> value = choice_for(*option)) plan.options.choose(*option, *value);
  }
  while (const std::optional<Conflict> conflict = conflict_of(kind, plan.options)) {
    address.complaints.push_back(translate(conflict->cause));
    plan.options.unchoose(*conflict->option);
  }
  if (const std::optional<Option> level = map_option(kind)) plan.map = static_cast<std::size_t>(value_for(*level) - 1);

  if (kind.generator != nullptr && value_of(fragment, "endless") == "yes") plan.map = kind.built_in.size();
  read_date_and_seed(fragment, today, address);
  return address;
}

}  // namespace gridcade
