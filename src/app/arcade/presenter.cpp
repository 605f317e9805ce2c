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
                                                {{&control::restart}, "Restart"}});

/// By `Personality`.
constexpr std::array classic_ways{"It heads straight for you, and speeds up as the dots run out.",
                                  "It heads for the place four cells ahead of you.",
                                  "It flanks you, coming from the side opposite the first ghost.",
                                  "It comes for you from afar, but turns shy within six cells."};

constexpr auto modes =
    std::to_array<app::ModeOffer>({{"The three boards",
                                    "Clear one board after another, as the ghosts get faster.",
                                    {"M20 7a9.5 9.5 0 1 0 0 10l-9-5zM23 12h0", view::palette::gold},
                                    ui::ChooseMap{0}},
                                   {"Endless", "Every level has a board that nobody has seen before.",
                                    app::endless_emblem, ui::PlayAction::start_endless},
                                   app::maps_mode});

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

  [[nodiscard]] const char* instructions(const AnyState& state) const override {
    return state.as<State>().is_classic()
               ? "Eat every dot. The ghosts always know where you are. They hunt you for a while, each in its own way, "
                 "and then scatter to their corners. After a large pellet, you can eat them."
               : "Eat every dot. A ghost chases you only while it sees you, and then it casts a beam. Ghosts never "
                 "turn back, so slip round a corner. You are faster where the dots are gone. After a large pellet, you "
                 "can eat the ghosts.";
  }

  void describe(const Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const AnyState& any = playback.now();
    using Form = ui::Stat::Form;
    const auto& state = any.as<State>();
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room({"LIVES", state.lives, Form::lives, std::max(state.lives, starting_lives)});
    hud.stats.add_if_room({"LEVEL", state.level});
    hud.stats.add_if_room(app::best_score(playback, best));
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
          .modes = modes,
          .shortcuts = shortcuts,
          .viewing_shortcuts = app::chase_viewing_shortcuts,
          .hints = hints,
          .menu = app::chase_menu,
          .editor = &editor_rules()};
}

}  // namespace gridcade::arcade
