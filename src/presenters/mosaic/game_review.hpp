// The review of a game in the page. The last one is kept, so that the player can try a move again and come back.
#pragma once

#include "games/mosaic/review.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

class GameReview {
 public:
  GameReview(Page page, screens::GameTab& tab) : page_(page), tab_(&tab) {}

  /// Of the game that is shown. It opens once the bot has been through the game.
  Flow<Then> show();
  /// Whether a puzzle is one of the review's moves.
  [[nodiscard]] bool has_made(const Puzzle& puzzle) const { return retried_ == puzzle; }

 private:
  Flow<> review(Recording game);
  Menu make_menu();
  void retry(const Retry& retry);
  void show_best_moves(const Retry& retry);

  Page page_;
  screens::GameTab* tab_;
  Setup setup_;
  Review review_;
  /// Of a game in which they were asked for.
  std::optional<ui::Stat> answers_;
  /// The last states of the reviewed game, and of the replays that show better moves in it.
  std::vector<Hash> games_;
  std::optional<Puzzle> retried_;
};

}  // namespace gridcade::mosaic
