// What a key or a menu's button does, together with what it does it to.
#pragma once

#include <functional>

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
      start_ = [function] { return close_after(function()); };
    } else if constexpr (std::same_as<Result, Then>) {
      start_ = [function] { return just(function()); };
    } else {
      start_ = [function] { return function(), just(Then::close); };
    }
  }

  /// It acts when the flow is awaited, and not before.
  Flow<Then> operator()() const { return perform(start_); }

  /// The same, after which its menu stays.
  [[nodiscard]] Action staying() const;

 private:
  static Flow<Then> perform(std::function<Flow<Then>()> start);
  static Flow<Then> just(Then then);
  static Flow<Then> close_after(Flow<> flow);
  static Flow<Then> stay_after(Flow<Then> flow);

  std::function<Flow<Then>()> start_;
};

using Menu = Question<Action>;

/// Shows the menu and performs what is chosen, again and again, until it is closed. Returns what becomes of the menu
/// from which this one was opened.
Flow<Then> run_menu(Page page, std::function<Flow<Menu>()> make, DialogState* state = nullptr);
/// The same for a menu that is made with no waiting.
Flow<Then> run_menu(Page page, std::function<Menu()> make);

/// An action that sets a variable of the flow that shows the menu.
template <class T>
Action setting_of(T& variable, T value) {
  return [&variable, value] {
    variable = value;
    return Then::stay;
  };
}

}  // namespace gridcade
