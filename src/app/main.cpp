// The page's entry point. It returns at once; from then on, the browser calls us.
#include "app/app.hpp"

#define LIST(game) game::page_game(),  // NOLINT(*-macro-parentheses)

int main() {
  using namespace gridcade;
  static const std::array games{GRIDCADE_FOR_EACH_GAME(LIST)};
  platform::open_window();
  static app::App app(games);
  platform::listen(app);
  app.start_up();
}
