#include "presenters/mosaic/puzzle_list.hpp"

#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/ranking.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/ranks.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {
namespace {

/// The player's best score on each puzzle that they have finished.
using PuzzleScores = std::array<std::optional<std::int64_t>, puzzle_count>;

PuzzleScores read_scores(store::Transaction& transaction) {
  PuzzleScores scores;
  for (std::size_t index = 0; index < puzzle_count; ++index)
    scores[index] = progress_on(transaction, map_hash_of(built_in_setup(kind(), first_puzzle + index)));
  return scores;
}

int stars_on(const PuzzleScores& scores, std::size_t index) {
  const std::optional<std::int64_t> score = scores[index];
  return score ? stars_for(*score, best_score_of(index)) : 0;
}

/// The first with no star, or else the first with the fewest.
std::size_t due_puzzle(const PuzzleScores& scores) {
  return std::ranges::min(std::views::iota(0UZ, puzzle_count), {},
                          [&](std::size_t index) { return stars_on(scores, index); });
}

Menu puzzle_list(screens::GameTab* tab, const PuzzleScores& scores) {
  Menu menu{{.heading = translate("Puzzles"), .accent = view::palette::mint, .buttons = {{translate("Close")}}}};
  int stars = 0;
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    const Reading<AnyState> start = kind().start(built_in_setup(kind(), first_puzzle + index));
    ui::Item& item = menu.add_item(
        title_of(kind().built_in[first_puzzle + index]), [tab, index] { start_puzzle(*tab, index); },
        {"", view::palette::quiet}, view::puzzle_thumbnail(start->value.as<State>()));
    const int won = stars_on(scores, index);
    item.prize = {ui::picture_of_stars(won), describe_stars(won)};
    if (index % puzzles_in_a_chapter == 0)
      item.section = {translate(chapter_of(index).title), translate(chapter_of(index).idea)};
    stars += won;
  }
  menu.dialog.facts = {{N_("STARS"), stars, ui::Stat::Form::ratio, most_stars * static_cast<int>(puzzle_count)}};
  ui::lay_out_as_path(menu.dialog, due_puzzle(scores));
  return menu;
}

}  // namespace

void start_puzzle(screens::GameTab& tab, std::size_t index) {
  tab.show_play().start_built_in(first_puzzle + index, puzzle_options);
}

Flow<> start_due_puzzle(Page page, screens::GameTab* tab) {
  const PuzzleScores scores = co_await page.read(read_scores);
  start_puzzle(*tab, due_puzzle(scores));
}

Flow<Then> show_puzzle_list(Page page, screens::GameTab* tab) {
  const PuzzleScores scores = co_await page.read(read_scores);
  co_return co_await run_menu(page, [&] { return puzzle_list(tab, scores); });
}

}  // namespace gridcade::mosaic
