#include "play/daily_games.hpp"
#include <ranges>
#include "replay/recording.hpp"

namespace gridcade::play {

std::vector<DailyStanding> read_daily_games(store::Transaction& transaction, std::span<const GameKind* const> kinds,
                                            Date date) {
  std::vector<DailyStanding> games;
  const auto add_each = [&](bool (*fits)(const DailySeries&)) {
    for (const GameKind* kind : kinds) {
      for (const DailySeries& series : kind->dailies | std::views::filter(fits)) games.push_back({kind, &series});
    }
  };
  add_each([](const DailySeries& series) { return series.puzzles != nullptr; });
  add_each([](const DailySeries& series) { return series.name.empty(); });
  add_each([](const DailySeries& series) { return series.variant != nullptr; });
  // A game that was not practice comes before any that was.
  const auto rank_of = [](const store::Entry& game) { return std::pair(!game.has("practice"), game.number("result")); };
  const std::vector<store::Item> ended = list_finished_daily_games(transaction, date);
  for (DailyStanding& game : games) {
    const auto is_of_it = [&](const store::Item& each) {
      return each.entry.text("game") == game.kind->name && each.entry.text("variant") == game.series->name;
    };
    for (const store::Item& each : ended) {
      if (is_of_it(each) && game.finished.transform(rank_of) < rank_of(each.entry)) game.finished = each.entry;
    }
    // A puzzle cannot be lost, and takes too long to make for this.
    if (game.series->puzzles == nullptr) {
      const Setup setup =
          finished(make_daily_setup(*game.kind, {game.series, date}, with_page_defaults(*game.kind, {})));
      game.was_tried =
          best_result(transaction, record_key(*game.kind, new_recording(*game.kind, setup).setup)).attempts > 0;
    }
    game.is_begun = std::ranges::any_of(
        list_suspended_games(transaction, *game.kind, Seed{std::to_underlying(date)}),
        [&](const store::Item& each) { return is_of_it(each) && each.entry.text("mode") == "daily"; });
  }
  return games;
}

}  // namespace gridcade::play
