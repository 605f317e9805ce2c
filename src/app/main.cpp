// The page's entry point. It returns at once; from then on, the browser calls us.
#include "app/app.hpp"
#include "app/arcade_screen.hpp"

int main() {
  using namespace gridcade;
  platform::open_window();
  static app::App app(app::make_arcade_screen(), platform::address_fragment());
  platform::listen(app);
}
