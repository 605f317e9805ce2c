// The review of a game in the page. The last one is kept, so that the player can try a move again and come back.
#pragma once

#include "app/navigator.hpp"
#include "games/mosaic/review.hpp"

namespace gridcade::mosaic {

class GameReview {
 public:
  /// Of the game that is shown. It opens once the bot has been through the game.
  void show(ui::Show request, app::Navigator& navigator, app::Services& services);
  /// These take the index of one of the moves.
  void retry(std::size_t index, app::Navigator& navigator);
  void show_bots_move(std::size_t index, app::Navigator& navigator, app::Services& services);

  /// Whether a puzzle is one of the review's moves.
  [[nodiscard]] bool has_made(const Puzzle& puzzle) const { return retried_ == puzzle; }

 private:
  /// As `Tasks::Work`. At the end, it opens the dialog.
  std::optional<float> advance(Reviewer& reviewer, Hash game, ui::Show request, app::DialogStack& dialogs);
  [[nodiscard]] std::vector<Move> moves_up_to(std::size_t index) const;

  Setup setup_;
  Review review_;
  /// The last states of the reviewed game, and of the replays that show the bot's moves in it.
  std::vector<Hash> games_;
  std::optional<Puzzle> retried_;
};

}  // namespace gridcade::mosaic
