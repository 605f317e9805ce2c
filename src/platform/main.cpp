// The entry point of a player's page.
#include "platform/games.hpp"
#include "platform/page.hpp"

int main() {
  using namespace gridcade;
  static const auto games = platform::all_games();
  platform::run_page(games, app::link_to_code);
}
