#include "presenters/arcade/ranks.hpp"

#include "ui/medals.hpp"

namespace gridcade::arcade {
namespace {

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
  ending.portrait = ui::picture_of_rank(rank);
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

}  // namespace gridcade::arcade
