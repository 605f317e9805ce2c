#include "app/mosaic/puzzle_list.hpp"

#include "app/dialogs/choices.hpp"
#include "app/mosaic/actions.hpp"
#include "app/mosaic/puzzle_guide.hpp"
#include "catalog/mosaic/kind.hpp"

namespace gridcade::mosaic {
namespace {

Scores read_scores(store::Transaction& transaction) {
  Scores scores;
  for (std::size_t index = 0; index < puzzle_count; ++index)
    scores[index] = progress_on(transaction, map_hash_of(built_in_setup(kind(), first_puzzle + index)));
  return scores;
}

int stars_on(const Scores& scores, std::size_t index) {
  const std::optional<std::int64_t> score = scores[index];
  return score ? stars_for(*score, best_score_of(index)) : 0;
}

/// The puzzle that is being played, or else the first that has no star.
std::size_t due_puzzle(const Scores& scores, const play::Game& game) {
  const std::size_t map = map_name_of(kind(), game.mode).built_in.value_or(0);
  if (map >= first_puzzle && map < first_puzzle + puzzle_count) return map - first_puzzle;
  std::size_t index = 0;
  while (index + 1 < puzzle_count && stars_on(scores, index) > 0) ++index;
  return index;
}

}  // namespace

void open_puzzle_list(const Scores& scores, ui::Show request, const play::Game& game, app::DialogStack& dialogs) {
  const std::size_t shown =
      request.page > 0 ? static_cast<std::size_t>(request.page - 1) * puzzles_in_a_chapter : due_puzzle(scores, game);
  const std::size_t chapter = shown / puzzles_in_a_chapter;
  std::vector<std::string> numbers;
  for (std::size_t number = 1; number <= chapters.size(); ++number) numbers.push_back(std::to_string(number));
  int stars = 0;
  for (std::size_t index = 0; index < puzzle_count; ++index) stars += stars_on(scores, index);
  ui::Dialog dialog{.heading = translate("Puzzles"),
                    .accent = view::palette::mint,
                    .facts = {{N_("STARS"), stars, ui::Stat::Form::ratio, most_stars * static_cast<int>(puzzle_count)}},
                    .choices = {app::choice_among(N_("Chapter"), std::move(numbers), static_cast<int>(chapter),
                                                  [](int index) { return show_own(OwnDialog::puzzles, index + 1); })},
                    .buttons = {ui::back_button(translate("Back"))},
                    .first_item = static_cast<int>(shown % puzzles_in_a_chapter)};
  dialog.choices.front().explanation = translate(chapters[chapter].idea);
  for (std::size_t index = chapter * puzzles_in_a_chapter; dialog.items.size() < puzzles_in_a_chapter; ++index) {
    dialog.items.push_back(
        {{title_of(kind(), play::MapName{first_puzzle + index}), choose_puzzle(index)},
         {scores[index] ? describe_stars(stars_on(scores, index)) : translate("not tried yet"), view::palette::quiet},
         picture_of_stars(stars_on(scores, index))});
  }
  dialogs.open(std::move(dialog), request);
}

void show_puzzle_list(ui::Show request, app::Navigator& navigator, app::Services& services) {
  navigator.screen().interrupt();
  navigator.tab().save();
  services.tasks.query(read_scores, [request, &services, &slot = navigator.tab().play.slot()](const Scores& scores) {
    open_puzzle_list(scores, request, slot.game(), services.dialogs);
  });
}

}  // namespace gridcade::mosaic
