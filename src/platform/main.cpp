// The entry point of a player's page.
#include "platform/games.hpp"
#include "platform/page.hpp"

int main() {
  using namespace gridcade;
  platform::run_page(platform::all_games(), app::link_to_code);
}
