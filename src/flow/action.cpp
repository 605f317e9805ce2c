#include "flow/action.hpp"

namespace gridcade {
namespace {

Flow<Menu> made_at_once(Menu menu) { co_return menu; }

}  // namespace

Flow<Then> Action::perform(std::function<Flow<Then>()> start) { co_return co_await start(); }

Flow<Then> Action::just(Then then) { co_return then; }

Flow<Then> Action::close_after(Flow<> flow) {
  co_await flow;
  co_return Then::close;
}

Flow<Then> Action::stay_after(Flow<Then> flow) {
  co_await flow;
  co_return Then::stay;
}

Action Action::staying() const {
  return [action = *this] { return stay_after(action()); };
}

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
  return run_menu(page, [make = std::move(make)] { return made_at_once(make()); });
}

}  // namespace gridcade
