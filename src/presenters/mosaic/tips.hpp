// One sentence on each idea of the game, at its place on the board, the first time that the player meets it.
#pragma once

#include "games/mosaic/state.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

class Tips {
 public:
  Tips(Page page, screens::GameTab& tab) : page_(page), tab_(&tab) {}

  /// A tip comes once a move has played out, and goes with the next at the latest.
  void follow_play();

  struct Tip {
    /// The database has an entry of this name once the tip has been shown.
    std::string_view name;
    Phrase sentence;
    VertexId vertex;
  };

 private:
  Flow<> show_first_unseen(std::vector<Tip> tips, Hash position);

  Page page_;
  screens::GameTab* tab_;
  Hash position_ = {};
  bool is_due_ = false;
  /// Those that are known to have been shown, which saves asking the database after every move.
  std::vector<std::string> seen_;
};

}  // namespace gridcade::mosaic
