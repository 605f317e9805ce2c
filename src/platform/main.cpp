// The page's entry point.
#include "all_definitions.hpp"
#include "platform/page.hpp"

#define LIST(game) game::definition(),  // NOLINT(*-macro-parentheses)

int main() {
  using namespace gridcade;
  static const std::array games{GRIDCADE_FOR_EACH_GAME(LIST)};
  platform::run_page(games);
}
