// The entry point of Code's page.
#include "platform/code/code_page.hpp"
#include "platform/games.hpp"
#include "platform/page.hpp"

int main() {
  using namespace gridcade;
  platform::run_page(platform::all_games(), platform::make_workbench);
}
