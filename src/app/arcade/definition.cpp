// What PacMan declares to the page.
#include <array>

#include "app/arcade/offers.hpp"
#include "app/arcade/rush_presenter.hpp"
#include "app/arcade/versus_presenter.hpp"
#include "catalog/arcade/kind.hpp"
#include "editor/arcade/editor_rules.hpp"

namespace gridcade::arcade {
namespace {

namespace control = input::control;

constexpr std::array shortcuts{app::rewind_shortcut};
constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Move")},
                                                {{&control::pause}, N_("Pause")},
                                                {{&control::rewind}, N_("Rewind")},
                                                {{&control::restart}, N_("Restart")}});

std::unique_ptr<app::GamePresenter> make_arcade_presenter(StateType type) {
  if (type == type_of<Rush>()) return std::make_unique<RushPresenter>();
  if (type == type_of<Versus>()) return std::make_unique<VersusPresenter>();
  return std::make_unique<ArcadePresenter>();
}

}  // namespace

app::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  return {.kind = &kind(),
          .emblem = view::eater({}, 1, {1, 0}, 0.22F),
          .make_presenter = make_arcade_presenter,
          .modes = modes,
          .shortcuts = shortcuts,
          .viewing_shortcuts = app::chase_viewing_shortcuts,
          .hints = hints,
          .menu = app::chase_menu,
          .editor = &editor_rules()};
}

}  // namespace gridcade::arcade
