// The entry point of Code's page.
#include "platform/code/code_page.hpp"
#include "platform/games.hpp"
#include "platform/page.hpp"

int main() {
  using namespace gridcade;
  static const auto games = platform::all_games();
  platform::run_page(games, platform::make_workbench);
}
