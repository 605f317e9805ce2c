#include "app/mosaic/own_dialogs.hpp"

#include "app/mosaic/new_puzzle.hpp"
#include "app/mosaic/puzzle_list.hpp"
#include "app/mosaic/rules_dialog.hpp"
#include "app/mosaic/words.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

void show_dialog(ui::Show request, GameReview& review, app::Navigator& navigator, app::Services& services) {
  const play::Playback& shown = navigator.game_screen().playback();
  switch (static_cast<OwnDialog>(request.index)) {
    case OwnDialog::rules:
      services.dialogs.open(rules_dialog(shown.now().as<State>().options.chains), request);
      break;
    case OwnDialog::journal:
      services.dialogs.open(journal_dialog(shown.now().as<State>()), request);
      break;
    case OwnDialog::puzzles:
      show_puzzle_list(request, navigator, services);
      break;
    case OwnDialog::review:
      review.show(request, navigator, services);
      break;
    case OwnDialog::new_puzzle:
      services.dialogs.open(new_puzzle_dialog(shown), request);
      break;
  }
}

void perform_action(ui::GameAction action, GameReview& review, app::Navigator& navigator, app::Services& services) {
  const auto what = static_cast<OwnAction>(action.what);
  const auto value = static_cast<std::size_t>(action.value);
  switch (what) {
    case OwnAction::retry_move:
      review.retry(value, navigator);
      break;
    case OwnAction::show_bots_move:
      review.show_bots_move(value, navigator, services);
      break;
    case OwnAction::play_new_puzzle:
    case OwnAction::copy_new_puzzle:
    case OwnAction::save_new_puzzle:
      use_new_puzzle(what, value, navigator, services);
      break;
  }
}

}  // namespace gridcade::mosaic
