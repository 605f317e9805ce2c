// The page's entry point. It returns at once; from then on, the browser calls us.
#include <array>

#include "app/app.hpp"
#include "app/screens.hpp"
#include "catalog/arcade/kind.hpp"
#include "catalog/maze/kind.hpp"

int main() {
  using namespace gridcade;
  static const std::array games{
      app::PageGame{&arcade::kind(), view::eater({}, 1, {1, 0}, 0.22F), app::make_arcade_screen},
      app::PageGame{&maze::kind(), view::key({}, 1.2F), app::make_maze_screen},
  };
  platform::open_window();
  static app::App app(games);
  platform::listen(app);
  app.start_up();
}
