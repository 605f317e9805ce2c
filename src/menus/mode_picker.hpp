// The one place to choose what to play: suspended games, the modes that a game declares, and its options.
#pragma once

#include "menus/your_games.hpp"

namespace gridcade::menus {

/// A row for each option of the game that is being played which is, or is not, for practice.
std::vector<ui::Choice> option_rows(screens::PlayScreen& screen, bool for_practice, Menu& menu);
/// The row that switches between the games.
ui::Choice game_row(const screens::Navigator& navigator, Then then, Menu& menu);

class ModePicker {
 public:
  ModePicker(Page page, const screens::Navigator& navigator, Inbox& inbox, YourGames& your_games)
      : page_(page), navigator_(&navigator), inbox_(&inbox), your_games_(&your_games) {}

  Flow<Then> show() {
    return run_menu(page_, [this] { return make_menu(); });
  }

 private:
  Flow<Menu> make_menu();
  void add_modes(screens::GameTab* tab, std::span<const screens::ModeOffer> modes, Menu& menu);
  Action action_of(screens::GameTab* tab, const screens::ModeOffer& mode);
  Flow<Then> show_ways(screens::GameTab* tab, const screens::ModeOffer* mode, screens::ModeOffer::Ways ways);

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  YourGames* your_games_;
};

}  // namespace gridcade::menus
