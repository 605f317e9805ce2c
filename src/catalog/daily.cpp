#include "catalog/daily.hpp"

#include <algorithm>
#include <chrono>

namespace gridcade {
namespace {

bool is_date(std::uint32_t number) {
  namespace chrono = std::chrono;
  const auto year = static_cast<int>(number / 10'000);
  return year >= 2000 && year <= 9999 &&
         chrono::year_month_day(chrono::year(year), chrono::month(number / 100 % 100), chrono::day(number % 100)).ok();
}

}  // namespace

Date utc_date(std::int64_t ms_since_1970) {
  namespace chrono = std::chrono;
  const chrono::year_month_day date(chrono::sys_days(chrono::floor<chrono::days>(chrono::milliseconds(ms_since_1970))));
  return Date{static_cast<unsigned>(int{date.year()}) * 10'000 + unsigned{date.month()} * 100 + unsigned{date.day()}};
}

std::string to_text(Date date) { return std::to_string(std::to_underlying(date)).insert(6, "-").insert(4, "-"); }

std::string in_words(Date date) {
  constexpr std::array months{N_("{0} January"),   N_("{0} February"), N_("{0} March"),    N_("{0} April"),
                              N_("{0} May"),       N_("{0} June"),     N_("{0} July"),     N_("{0} August"),
                              N_("{0} September"), N_("{0} October"),  N_("{0} November"), N_("{0} December")};
  return translate(months[std::to_underlying(date) / 100 % 100 - 1], {std::to_underlying(date) % 100});
}

std::expected<Date, std::string> read_date(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '-');
  const auto number = static_cast<std::uint32_t>(parse_number(digits, 0, 99'999'999).value_or(0));
  if (is_date(number) && to_text(Date{number}) == text) return Date{number};
  return std::unexpected(translate("{0} is not a date from the year 2000 on. Write it as 2026-12-25.", {quote(text)}));
}

const Variant* daily_variant_of(const GameKind& kind, const Setup& setup) {
  const Variant* const variant = variant_of(kind, setup);
  return variant != nullptr && variant->has_daily_game ? variant : nullptr;
}

Setup daily_setup(const GameKind& kind, Date date, const Setup& options) {
  Setup setup;
  for (const Option* option : kind.options) {
    if (option->page_default != option->fallback) setup.choose(*option, options.value_of(*option));
  }
  setup.seed = Seed{std::to_underlying(date)};
  if (const Variant* const variant = daily_variant_of(kind, options)) {
    setup.choose(*variant->option, variant->value);
  } else if (kind.generator != nullptr) {
    setup.files = {kind.generator->make(setup.seed, kind.generator->usual)};
  }
  return setup;
}

std::optional<Date> daily_date_of(const GameKind& kind, const Setup& setup) {
  const Date date{std::to_underlying(setup.seed)};
  if (!is_date(std::to_underlying(date))) return std::nullopt;
  const Setup daily = daily_setup(kind, date, setup);
  const bool has_its_options = std::ranges::all_of(
      kind.options, [&](const Option* option) { return setup.value_of(*option) == daily.value_of(*option); });
  return has_its_options && daily.files == setup.files ? std::optional(date) : std::nullopt;
}

}  // namespace gridcade
