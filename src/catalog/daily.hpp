// The daily game of each kind, which follows from the UTC date alone.
#pragma once

#include <expected>

#include "catalog/game_kind.hpp"

namespace gridcade {

/// Written as one number, such as 20261225. That is its game's seed too.
enum class Date : std::uint32_t {};

Date utc_date(std::int64_t ms_since_1970);
/// The UTC date of some days before a moment.
inline Date days_before(std::int64_t now_ms, int days) { return utc_date(now_ms - days * 24LL * 60 * 60 * 1000); }
/// As 2026-12-25.
std::string to_text(Date date);
/// As "25 December", in the player's language. It never breaks across lines.
std::string in_words(Date date);
std::expected<Date, std::string> read_date(std::string_view text);

/// The setup's variant, if that has a daily game of its own.
const Variant* daily_variant_of(const GameKind& kind, const Setup& setup);
/// Such a variant makes another daily game, and so does an option whose default the page has changed. `options` says
/// which, and no other is used.
Setup daily_setup(const GameKind& kind, Date date, const Setup& options = {});
/// The day whose game this is, if any. The setup's files must be in their clean form.
std::optional<Date> daily_date_of(const GameKind& kind, const Setup& setup);

}  // namespace gridcade
