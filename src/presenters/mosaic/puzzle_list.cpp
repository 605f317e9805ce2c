#include "presenters/mosaic/puzzle_list.hpp"

#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/ranking.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/puzzle_guide.hpp"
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

/// The puzzle that is being played, or else the first that has no star.
std::size_t due_puzzle(const PuzzleScores& scores, const play::Game& game) {
  const std::size_t map = map_name_of(game.mode).built_in().value_or(0);
  if (map >= first_puzzle && map < first_puzzle + puzzle_count) return map - first_puzzle;
  std::size_t index = 0;
  while (index + 1 < puzzle_count && stars_on(scores, index) > 0) ++index;
  return index;
}

/// Its row of chapters changes `marked`.
Menu puzzle_list(screens::GameTab* tab, const PuzzleScores& scores, std::size_t& marked) {
  const std::size_t chapter = marked / puzzles_in_a_chapter;
  int stars = 0;
  for (std::size_t index = 0; index < puzzle_count; ++index) stars += stars_on(scores, index);
  Menu menu{{.heading = translate("Puzzles"),
             .accent = view::palette::mint,
             .facts = {{N_("STARS"), stars, ui::Stat::Form::ratio, most_stars * static_cast<int>(puzzle_count)}},
             .buttons = {{translate("Back")}},
             .first_item = static_cast<int>(marked % puzzles_in_a_chapter)}};
  menu.dialog.choices = {menu.choice(
      translate("Chapter"), numbers_up_to(chapters.size()), static_cast<int>(chapter),
      [&](int index) { return setting_of(marked, static_cast<std::size_t>(index) * puzzles_in_a_chapter); })};
  menu.dialog.choices.front().explanation = translate(chapters[chapter].idea);
  for (std::size_t index = chapter * puzzles_in_a_chapter; menu.dialog.items.size() < puzzles_in_a_chapter; ++index) {
    menu.add_item(
        title_of(kind().built_in[first_puzzle + index]), [tab, index] { start_puzzle(*tab, index); },
        {scores[index] ? describe_stars(stars_on(scores, index)) : translate("not tried yet"), view::palette::quiet},
        view::picture_of_stars(stars_on(scores, index)));
  }
  return menu;
}

}  // namespace

void start_puzzle(screens::GameTab& tab, std::size_t index) {
  tab.show_play().start_built_in(first_puzzle + index, puzzle_options);
}

Flow<Then> show_puzzle_list(Page page, screens::GameTab* tab) {
  const PuzzleScores scores = co_await page.read(read_scores);
  std::size_t marked = due_puzzle(scores, tab->slot().game());
  co_return co_await run_menu(page, [&] { return puzzle_list(tab, scores, marked); });
}

}  // namespace gridcade::mosaic
