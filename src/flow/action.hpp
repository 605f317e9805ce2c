// What a key or a menu's button does, together with what it does it to.
#pragma once

#include <functional>
#include <ranges>

#include "flow/page.hpp"

namespace gridcade {

/// What becomes of the menus from which an action was chosen.
enum class Then : std::uint8_t {
  close,
  /// The last one is made again, to show what has changed.
  stay,
};

class Action {
 public:
  /// The function returns nothing, which closes the menus, or a `Then`, or a flow of either.
  template <std::invocable Function>
  Action(Function function) {  // NOLINT(*-explicit-*): a lambda is an action
    using Result = std::invoke_result_t<Function>;
    if constexpr (std::same_as<Result, Flow<Then>>) {
      start_ = std::move(function);
    } else if constexpr (std::same_as<Result, Flow<>>) {
      start_ = [call = std::move(function)] { return after(call(), Then::close); };
    } else if constexpr (std::same_as<Result, Then>) {
      start_ = [call = std::move(function)] { return ready(call()); };
    } else {
      start_ = [call = std::move(function)] { return call(), ready(Then::close); };
    }
  }

  /// It acts when the flow is awaited, and not before.
  Flow<Then> operator()() const { return perform(start_); }

  /// The same, after which its menu stays.
  [[nodiscard]] Action staying() const {
    return [action = *this] { return after(action(), Then::stay); };
  }

 private:
  static Flow<Then> perform(std::function<Flow<Then>()> start) { co_return co_await start(); }
  template <class T>
  static Flow<Then> after(Flow<T> flow, Then then) {
    co_await flow;
    co_return then;
  }

  std::function<Flow<Then>()> start_;
};

/// An action that sets a variable of the flow that shows the menu.
template <class T>
Action setting_of(T& variable, const T& value) {
  return Action([&variable, value] { variable = value; }).staying();
}

using Menu = Question<Action>;

/// Adds a row with a button for each of some things. The chosen one's index is in a variable of the menu's flow.
template <class Index, class Name = std::identity>
ui::Choice& add_choice(Menu& menu, std::string label, Index& chosen, const auto& things, Name name_of = {}) {
  auto names = std::ranges::to<std::vector<std::string>>(std::views::transform(things, name_of));
  return menu.dialog.choices.emplace_back(
      menu.choice(std::move(label), std::move(names), static_cast<int>(chosen),
                  [&](int index) { return setting_of(chosen, static_cast<Index>(index)); }));
}

/// Shows the menu and performs what is chosen, again and again, until it is closed. Returns what becomes of the menu
/// from which this one was opened.
Flow<Then> run_menu(Page page, std::function<Flow<Menu>()> make, DialogState* state = nullptr);
/// The same for a menu that is made with no waiting.
Flow<Then> run_menu(Page page, std::function<Menu()> make);

}  // namespace gridcade
