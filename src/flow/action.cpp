#include "flow/action.hpp"

namespace gridcade {

Flow<Then> run_menu(Page page, std::function<Flow<Menu>()> make, DialogState* state) {
  DialogState own_state;
  for (;;) {
    Menu menu = co_await make();
    menu.on_change = [] { return Then::stay; };
    const std::optional<Action> action = co_await page.ask(std::move(menu), state != nullptr ? state : &own_state);
    if (!action) co_return Then::stay;
    if (co_await (*action)() == Then::close) co_return Then::close;
  }
}

Flow<Then> run_menu(Page page, std::function<Menu()> make) {
  return run_menu(page, [make = std::move(make)] { return ready(make()); });
}

}  // namespace gridcade
