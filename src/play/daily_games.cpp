#include "play/daily_games.hpp"
#include "replay/recording.hpp"

namespace gridcade::play {

std::vector<DailyStanding> read_daily_games(store::Transaction& transaction, std::span<const GameKind* const> kinds,
                                            Date date) {
  std::vector<DailyStanding> games;
  for (const GameKind* kind : kinds) games.push_back({kind});
  for (const GameKind* kind : kinds) {
    for (const Variant& variant : kind->variants) {
      if (variant.has_daily_game) games.push_back({kind, &variant});
    }
  }
  // A game that was not practice comes before any that was.
  const auto rank_of = [](const store::Entry& game) { return std::pair(!game.has("practice"), game.number("result")); };
  const std::vector<store::Item> finished = list_finished_daily_games(transaction, date);
  for (DailyStanding& game : games) {
    const auto is_of_it = [&](const store::Item& each) {
      return each.entry.text("game") == game.kind->name &&
             each.entry.text("variant") == (game.variant != nullptr ? game.variant->title.english() : "");
    };
    for (const store::Item& each : finished) {
      if (is_of_it(each) && game.finished.transform(rank_of) < rank_of(each.entry)) game.finished = each.entry;
    }
    Setup options = with_page_defaults(*game.kind, {});
    if (game.variant != nullptr) options.choose(*game.variant->option, game.variant->value);
    const Setup played = new_recording(*game.kind, daily_setup(*game.kind, date, options)).setup;
    game.was_tried = best_result(transaction, record_key(*game.kind, played)).attempts > 0;
    game.is_begun = std::ranges::any_of(
        list_suspended_games(transaction, *game.kind, Seed{std::to_underlying(date)}),
        [&](const store::Item& each) { return is_of_it(each) && each.entry.text("mode") == "daily"; });
  }
  return games;
}

}  // namespace gridcade::play
