// Days, which are those of UTC wherever the player is.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace gridcade {

inline constexpr std::int64_t ms_in_a_day = 24LL * 60 * 60 * 1000;

/// Written as one number, such as 20261225. That is its daily games' seed too.
enum class Date : std::uint32_t {};

/// Whether that number is a date from the year 2000 on.
bool is_date(std::uint32_t number);
Date utc_date(std::int64_t ms_since_1970);
/// The UTC date of some days before a moment.
inline Date days_before(std::int64_t now_ms, int days) { return utc_date(now_ms - days * ms_in_a_day); }
/// From 0 for a Monday to 6.
int weekday_of(Date date);
/// As 2026-12-25.
std::string to_text(Date date);
/// As "25 December", in the player's language. It never breaks across lines.
std::string in_words(Date date);
std::expected<Date, std::string> read_date(std::string_view text);

}  // namespace gridcade
