#include "catalog/address.hpp"

#include "formats/escapes.hpp"
#include "formats/options.hpp"

namespace gridcade {
namespace {

constexpr auto shared_names =
    std::to_array<std::string_view>({"game", "seed", "daily", "endless", "level", "beat", "at", "replay", "map",
                                     "program", "task", "title", "renderer"});

/// As it was before an e-mail or a chat escaped it, wrapped it, or put a sentence's punctuation after it.
std::string as_sent(std::string_view fragment) {
  std::string plain;
  // A title is the one value whose escapes are its own.
  bool is_title = false;
  for (bool is_in_break = false; !fragment.empty();) {
    const char letter = is_title ? std::exchange(fragment, fragment.substr(1)).front() : take_unescaped(fragment);
    is_in_break = static_cast<unsigned char>(letter) <= ' ' || (is_in_break && letter == '>');
    if (!is_in_break) plain += letter;
    if (plain.ends_with("&amp;")) plain.resize(plain.rfind('&') + 1);
    is_title = plain.ends_with("&title=") || (is_title && letter != '&');
  }
  while (!plain.empty() && !is_url_safe(plain.back()) && plain.back() != '=') plain.pop_back();
  return plain;
}

/// Whether they differ only in case, in one letter, or in two that are swapped.
bool is_slip_for(std::string_view typed, std::string_view name) {
  const auto same = [](char one, char other) { return (one | ' ') == other; };
  for (; !typed.empty() && !name.empty() && same(typed.front(), name.front()); name.remove_prefix(1))
    typed.remove_prefix(1);
  for (; !typed.empty() && !name.empty() && same(typed.back(), name.back()); name.remove_suffix(1))
    typed.remove_suffix(1);
  return std::max(typed.size(), name.size()) <= 1 ||
         (typed.size() == 2 && name.size() == 2 && typed[0] == name[1] && typed[1] == name[0]);
}

void note_unknown_names(std::string_view fragment, const GameKind& kind, Address& address) {
  std::vector names(shared_names.begin(), shared_names.end());
  for (const Option* option : kind.options) names.push_back(option->name);
  if (puzzle_series(kind) != nullptr) names.emplace_back("puzzle");
  while (!fragment.empty()) {
    const std::string_view pair = take_until(fragment, '&');
    const std::string_view typed = pair.substr(0, pair.find('='));
    if (typed.empty() || std::ranges::contains(names, typed)) continue;
    const auto meant =
        std::ranges::find_if(names, [&](std::string_view name) { return name.size() > 3 && is_slip_for(typed, name); });
    if (meant == names.end()) {
      address.remark = translate("The link has {0}, which means nothing in this game.", {quote(typed)});
    } else if (address.complaints.size() < 3) {
      address.complaints.push_back(translate("The link has {0}. Did it mean {1}?", {quote(typed), quote(*meant)}));
    }
  }
}

std::optional<std::string_view> value_of(std::string_view fragment, std::string_view name) {
  while (!fragment.empty()) {
    const std::string_view pair = take_until(fragment, '&');
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
  }
  return std::nullopt;
}

void read_date_and_seed(std::string_view fragment, const GameKind& kind, Date today, Address& address) {
  const auto read_daily = [&](std::string_view name, const DailySeries* series) {
    const auto text = value_of(fragment, name);
    if (!text || series == nullptr) return;
    const auto date = text == "today" ? today : read_date(*text);
    if (date) address.daily = {series, *date};
    if (!date) address.complaints.push_back(date.error());
  };
  read_daily("daily", &series_for(kind, address.plan.options));
  read_daily("puzzle", puzzle_series(kind));
  if (const auto text = value_of(fragment, "seed")) {
    const auto seed = read_seed(*text);
    address.plan.fixes_seed = seed.has_value();
    address.plan.options.seed = seed.value_or(Seed{});
    if (!seed) address.complaints.push_back(seed.error());
  }
}

}  // namespace

Address read_address(std::string_view as_it_came, std::span<const GameKind* const> kinds, Date today) {
  const std::string fragment = as_sent(as_it_came);
  Address address;
  // Neither of these two asks for any particular game.
  const int plain_parts = (value_of(fragment, "game") ? 1 : 0) + (value_of(fragment, "renderer") ? 1 : 0);
  address.is_bare = fragment.empty() || std::ranges::count(fragment, '&') + 1 == plain_parts;
  for (const char* const name : {"replay", "map", "program"}) {
    if (!address.packed_file) address.packed_file = value_of(fragment, name);
  }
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
  address.game = static_cast<std::size_t>(value_for({.name = "game", .names = names}));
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

  constexpr std::array<std::string_view, 2> no_or_yes{"no", "yes"};
  if (kind.generator != nullptr && value_for({.name = "endless", .names = no_or_yes}) == 1) plan.map = EndlessMaps{};
  read_date_and_seed(fragment, kind, today, address);
  note_unknown_names(fragment, kind, address);
  return address;
}

std::string daily_fragment(const GameKind& kind, DailyGame daily, const Setup& options,
                           std::optional<std::int64_t> result) {
  // A puzzle shows its own goal.
  if (daily.series->puzzles != nullptr) return format("game={}&puzzle={}", {kind.name, to_text(daily.date)});
  std::string fragment = format("game={}&daily={}", {kind.name, to_text(daily.date)});
  const Setup setup = daily_setup(kind, daily.date, options);
  for (const Option* option : kind.options) {
    if (const int value = setup.value_of(*option); value != option->fallback)
      fragment += format("&{}={}", {option->name, write_option(*option, value)});
  }
  return result ? fragment + format("&beat={}", {*result}) : fragment;
}

}  // namespace gridcade
