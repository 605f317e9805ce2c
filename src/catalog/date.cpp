#include "catalog/date.hpp"

#include <chrono>

#include "core/message.hpp"
#include "formats/findings.hpp"
#include "formats/text.hpp"

namespace gridcade {
namespace {

std::chrono::year_month_day calendar_day(std::uint32_t number) {
  namespace chrono = std::chrono;
  return {chrono::year(static_cast<int>(number / 10'000)), chrono::month(number / 100 % 100),
          chrono::day(number % 100)};
}

}  // namespace

bool is_date(std::uint32_t number) { return number >= 2000'00'00 && number <= 9999'99'99 && calendar_day(number).ok(); }

int weekday_of(Date date) {
  return static_cast<int>(std::chrono::weekday(calendar_day(std::to_underlying(date))).iso_encoding()) - 1;
}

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

}  // namespace gridcade
