// PacMan in the page.
#include <array>

#include "app/chase_presenter.hpp"
#include "catalog/arcade/kind.hpp"
#include "editor/arcade/editor_rules.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/classic.hpp"

namespace gridcade::arcade {
namespace {

using play::Playback;
namespace control = input::control;

constexpr std::array shortcuts{app::rewind_shortcut};
constexpr auto hints = std::to_array<ui::Hint>({{control::moves, "Move"},
                                                {{&control::pause}, "Pause"},
                                                {{&control::rewind}, "Rewind"},
                                                {{&control::restart}, "Restart"},
                                                {{&control::menu}, "Menu"}});

/// By `Personality`.
constexpr std::array classic_ways{"It heads straight for you, and speeds up as the dots run out.",
                                  "It heads for the place four cells ahead of you.",
                                  "It flanks you, coming from the side opposite the first ghost.",
                                  "It comes for you from afar, but turns shy within six cells."};

const char* doing_of(const State& state, const Ghost& ghost) {
  if (state.is_classic() && mode_of(ghost) == Mode::roaming) return "scattering";
  if (state.is_classic() && mode_of(ghost) == Mode::chasing) return "hunting";
  constexpr std::array by_mode{"at home", "roaming", "has seen you!", "frightened", "going home"};
  return by_mode[std::to_underlying(mode_of(ghost))];
}

class ArcadePresenter final : public app::ChasePresenter<State, view::ArcadeView> {
 public:
  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction /*held*/) const override {
    return state.status() == Status::ready && !state.as<State>().player.wanted;
  }

  [[nodiscard]] view::Framing framing(const Playback& playback) const override {
    return {playback.now().as<State>().board().size(), view::player_place(playback.moment<State>())};
  }

  [[nodiscard]] std::string map_text(const AnyState& state) const override {
    return write_arcade_map(state.as<State>().board().map());
  }

  [[nodiscard]] view::Cue ambience(const AnyState& state) const override {
    return view::ambience_of(state.as<State>());
  }

  void describe(const Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const AnyState& any = playback.now();
    using Form = ui::Stat::Form;
    const auto& state = any.as<State>();
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room(app::best_score(playback, best));
    hud.stats.add_if_room({"LEVEL", state.level});
    hud.stats.add_if_room({"LIVES", state.lives, Form::lives, std::max(state.lives, starting_lives)});
    hud.stats.add_if_room({"DOTS LEFT", state.food_left, Form::countdown, state.board().food_count()});
    for (const Ghost& ghost : state.ghosts) hud.ghosts.add_if_room({view::mood_of(ghost), doing_of(state, ghost)});
    if (!state.begun) hud.prompt = {control::moves, "Press one to start"};
  }

  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const override {
    const Deeds& deeds = state.as<State>().deeds[ghost];
    dialog.paragraphs.push_back(
        translate(state.as<State>().is_classic()
                      ? classic_ways[std::to_underlying(personality_of(ghost))]
                      : "It roams at random and never turns back. It chases you only for as long as it "
                        "can see you along a row or a column."));
    dialog.facts = {{"SIGHTINGS", deeds.sightings}, {"CATCHES", deeds.catches}, {"EATEN", deeds.times_eaten}};
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& any) override {
    const auto& state = any.as<State>();
    const bool won = state.status == Status::won;
    return {.heading = translate(won ? "YOU WIN" : "GAME OVER"),
            .accent = won ? view::palette::mint : view::palette::coral,
            .facts = {{"SCORE", state.score}, {"LEVEL", state.level}}};
  }
};

}  // namespace

app::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  return {.kind = &kind(),
          .emblem = view::eater({}, 1, {1, 0}, 0.22F),
          .make_presenter = app::make_presenter<ArcadePresenter>,
          .instructions =
              "Eat every dot. Ghosts chase you only while they can see you, and they never turn back, so slip round a "
              "corner. You are faster on cleared ground. After a large pellet, you can eat them. Click one to meet it.",
          .shortcuts = shortcuts,
          .viewing_shortcuts = app::chase_viewing_shortcuts,
          .hints = hints,
          .menu = app::chase_menu,
          .editor = &editor_rules()};
}

}  // namespace gridcade::arcade
