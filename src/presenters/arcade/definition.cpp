// What PacMan declares to the page.
#include <array>

#include "catalog/arcade/kind.hpp"
#include "editor/arcade/editor_rules.hpp"
#include "formats/arcade/map.hpp"
#include "presenters/arcade/offers.hpp"
#include "presenters/arcade/rush_presenter.hpp"
#include "presenters/arcade/versus_presenter.hpp"

namespace gridcade::arcade {
namespace {

namespace control = input::control;

constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Move")},
                                                {{&control::pause}, N_("Pause")},
                                                {{&control::rewind}, N_("Rewind")},
                                                {{&control::restart}, N_("Restart")}});

screens::AnyPresenter make_arcade_presenter(StateType type) {
  if (type == type_of<Rush>()) return screens::make_presenter<RushPresenter>(type);
  if (type == type_of<Versus>()) return screens::make_presenter<VersusPresenter>(type);
  return screens::make_presenter<ArcadePresenter>(type);
}

std::string map_text(const AnyState& state) { return write_arcade_map(state.as<State>().board().map()); }

}  // namespace

screens::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  return {.kind = &kind(),
          .emblem = view::eater({}, 1, {1, 0}, 0.22F),
          .make_presenter = make_arcade_presenter,
          .modes = modes,
          .first_controls = {N_("Versus"), second_moves},
          .hints = hints,
          .daily = daily_offer,
          .editor = screens::MapEditor{&editor_rules(), &view::arcade_sketch_look(), map_text}};
}

}  // namespace gridcade::arcade
