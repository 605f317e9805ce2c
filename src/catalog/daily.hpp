// The daily games, which follow from the UTC date alone.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade {

struct DailyGame {
  const DailySeries* series;
  Date date;
  bool operator==(const DailyGame&) const = default;
};

/// As "Daily maze, 25 December", in the player's language.
std::string title_of(DailyGame daily);

/// That of the options' variant if it has one, and otherwise the main game's.
const DailySeries& series_for(const GameKind& kind, const Setup& options);
/// Null if the game has no daily puzzle.
const DailySeries* puzzle_series(const GameKind& kind);
/// The main game's for a name that is not known.
const DailySeries& series_named(const GameKind& kind, std::string_view name);

/// Of `options`, only those count whose `page_default` differs from their `fallback`, such as Mathmosaic's chains.
/// Each of their values has its own daily game.
Job<Setup> make_daily_setup(const GameKind& kind, DailyGame daily, const Setup& options);
/// The same at once, of the series that the options select.
Setup daily_setup(const GameKind& kind, Date date, const Setup& options = {});

/// The daily game that this is, if any. The setup's files must be in their clean form.
std::optional<DailyGame> daily_game_of(const GameKind& kind, const Setup& setup);
inline std::optional<Date> daily_date_of(const GameKind& kind, const Setup& setup) {
  return daily_game_of(kind, setup).transform([](DailyGame daily) { return daily.date; });
}

}  // namespace gridcade
