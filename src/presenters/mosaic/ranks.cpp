#include "presenters/mosaic/ranks.hpp"

#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"
#include "ui/medals.hpp"

namespace gridcade::mosaic {
namespace {

Job<std::int64_t> play_out(const State& start, std::function<Move(const State&)> bot) {
  return [state = start, bot = std::move(bot)]() mutable {
    state = after(state, bot(state));
    return is_over(state.status) ? std::optional(state.score) : std::nullopt;
  };
}

Job<screens::Benchmarks> measure_deal(const AnyState& start, Seed seed) {
  std::vector<Job<std::int64_t>> bots;
  for (const std::size_t choices : {40UZ, 8UZ}) {
    bots.push_back(
        play_out(start.as<State>(), [choices, random = Random(seed, Stream::bot)](const State& state) mutable {
          return one_of_best_moves(state, choices, random);
        }));
  }
  for (const Skill skill : {Skill::greedy, Skill::thrifty, Skill::farsighted})
    bots.push_back(play_out(start.as<State>(), [skill](const State& state) { return best_move(state, skill); }));
  return screens::scores_of(std::move(bots));
}

screens::DailyRank rank_of_deal(const screens::Benchmarks& scores, std::int64_t result) {
  return screens::rank_among_bots(scores, result, "M40 17l13 22H27z");
}

Job<screens::Benchmarks> measure_puzzle(const AnyState& start, Seed /*seed*/) {
  return screens::scores_of({kind().marking.search_for_goal(start)});
}

screens::DailyRank rank_of_puzzle(const screens::Benchmarks& goal, std::int64_t result) {
  const int stars = stars_for(result, goal.front());
  const ui::Meter meter = meter_of_puzzle(result, goal.front());
  return {screens::squares_for(meter.share), describe_stars(stars), ui::picture_of_stars(stars), meter};
}

}  // namespace

std::string describe_stars(int lit) { return translate("Stars: {0} of 3", {lit}); }

ui::Meter meter_of_puzzle(std::int64_t score, std::int64_t goal) {
  const std::string stars = describe_stars(stars_for(score, goal));
  if (score >= goal) return {stars, 1, ""};
  const std::int64_t next = least_score_for(stars_for(score, goal) + 1, goal);
  return {stars, view::ramp(0, std::max(static_cast<float>(goal), 1.F), static_cast<float>(score)),
          translate_plural("{0} more point for the next star", "{0} more points for the next star", next - score)};
}

screens::DailyOffer daily_offer(const DailySeries& series) {
  if (series.puzzles != nullptr)
    return {{{"M12 3l10 17H2zM12 14v6M12 14l5-3M12 14l-5-3"}, view::palette::mint}, measure_puzzle, rank_of_puzzle};
  return {
      {{"M12 2l9 5v10l-9 5-9-5V7zM3 12h18M7 5l10 14M17 5L7 19"}, view::palette::magenta}, measure_deal, rank_of_deal};
}

}  // namespace gridcade::mosaic
