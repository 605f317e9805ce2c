#include "presenters/arcade/ranks.hpp"

#include "games/arcade/slow_bot.hpp"
#include "ui/medals.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::string_view badge = "M50 22a12 12 0 1 0 0 14l-11-7z";

constexpr std::array rank_names{N_("Crumb"),  N_("Nibbler"),      N_("Muncher"),
                                N_("Dodger"), N_("Ghost hunter"), N_("Legend")};

/// By `Rules`, the least score of each rank.
constexpr std::array<std::array<int, rank_names.size()>, 3> rank_scores{
    {{0, 900, 1150, 1900, 4900, 12'200}, {0, 950, 1250, 2250, 6100, 14'100}, {0, 3200, 7750, 16'250, 29'700, 42'700}}};

}  // namespace

void add_rank(const State& state, ui::Dialog& ending) {
  // A map of the player's own is a course of one board.
  const bool is_measured = state.terms.rules == Rules::rush || state.terms.endless || state.course->size() > 1;
  if (!is_measured || state.terms.is_immortal) return;
  const auto& scores = rank_scores[std::to_underlying(state.terms.rules)];
  const auto rank = static_cast<std::size_t>(std::ranges::upper_bound(scores, state.score) - scores.begin() - 1);
  ending.portrait = ui::picture_of_rank(rank, badge);
  const std::string name = translate("Rank {0} of {1}: {2}", {rank + 1, scores.size(), translate(rank_names[rank])});
  if (rank + 1 == scores.size()) {
    ending.meter = {name, 1, translate("There is no higher rank.")};
    return;
  }
  const std::int64_t to_go = scores[rank + 1] - state.score;
  ending.meter = {name, 1 - static_cast<float>(to_go) / static_cast<float>(scores[rank + 1] - scores[rank]),
                  translate_plural("{0} more point for {1}", "{0} more points for {1}", to_go,
                                   {Insert::grouped(to_go), translate(rank_names[rank + 1])})};
}

screens::DailyOffer daily_offer(const DailySeries& series) {
  constexpr view::Emblem eater{{"M20 7a9 9 0 1 0 0 10l-8-5z"}, view::palette::gold};
  constexpr view::Emblem lightning{{"M13 2L4 14h7l-1 8 10-13h-7z"}, view::palette::orange};
  const auto measure = [](const AnyState& start, Seed seed) {
    std::vector<Job<std::int64_t>> bots;
    bots.reserve(skills.size());
    for (const Skill skill : skills) bots.push_back(play_with_skill(start, seed, skill));
    return screens::scores_of(std::move(bots));
  };
  const auto rank = [](const screens::Benchmarks& scores, std::int64_t result) {
    return screens::rank_among_bots(scores, result, badge);
  };
  return {series.variant != nullptr ? lightning : eater, measure, rank};
}

}  // namespace gridcade::arcade
