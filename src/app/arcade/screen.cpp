// PacMan in the page.
#include <array>

#include "app/chase_screen.hpp"
#include "catalog/arcade/kind.hpp"
#include "editor/arcade/editor_rules.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/classic.hpp"

namespace gridcade::arcade {
namespace {

using app::Feedback;
using app::Response;
using app::Session;

constexpr std::array<ui::KeyHint, 5> key_hints{
    {{"← ↑ ↓ →", "Move"}, {"Space", "Pause"}, {"Backspace", "Rewind"}, {"R", "Restart"}, {"Esc", "Menu"}}};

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

class ArcadeScreen final : public app::ChaseScreen<State, view::ArcadeView> {
 public:
  [[nodiscard]] std::span<const ui::KeyHint> hints() const override { return key_hints; }

  [[nodiscard]] ui::Dialog help() const override {
    return {.heading = translate("HOW TO PLAY"),
            .paragraphs = {translate("Eat every dot. Ghosts chase you only while they can see you, and they never turn "
                                     "back, so slip round a corner. You are faster on cleared ground. After a large "
                                     "pellet, you can eat them. Click one to meet it.")},
            .keys = {{"← ↑ ↓ →", "Move; an early turn is kept"}, {"W A S D", "Move"}}};
  }

  Response press(const platform::Key& key, const Session& /*session*/, Feedback& /*feedback*/) override {
    return Response::of(app::steering_direction(key).transform(steer));
  }

  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction /*held*/) const override {
    return state.status() == Status::ready && !state.as<State>().player.wanted;
  }

  [[nodiscard]] view::Framing framing(const Session& session) const override {
    return {session.now().as<State>().board().size(), view::player_place(session.moment<State>())};
  }

  [[nodiscard]] std::string map_text(const AnyState& state) const override {
    return write_arcade_map(state.as<State>().board().map());
  }

  [[nodiscard]] view::Cue ambience(const AnyState& state) const override {
    return view::ambience_of(state.as<State>());
  }

  [[nodiscard]] ui::Hud hud(const Session& session, const store::Record& record) override {
    const AnyState& any = session.now();
    using Form = ui::Stat::Form;
    const auto& state = any.as<State>();
    ui::Hud hud;
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room(app::best_score(session, record));
    hud.stats.add_if_room({"LEVEL", state.level});
    hud.stats.add_if_room({"LIVES", state.lives, Form::lives, std::max(state.lives, starting_lives)});
    hud.stats.add_if_room({"DOTS LEFT", state.food_left, Form::countdown, state.board().food_count()});
    for (const Ghost& ghost : state.ghosts) hud.ghosts.add_if_room({view::mood_of(ghost), doing_of(state, ghost)});
    if (!state.begun) hud.prompt = "Press one to start";
    return hud;
  }

  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& card) const override {
    const Deeds& deeds = state.as<State>().deeds[ghost];
    card.portrait = view::ghost({}, 1, card.accent, {0, 0.4F}, view::Mood::calm);
    card.paragraphs.push_back(
        translate(state.as<State>().is_classic()
                      ? classic_ways[std::to_underlying(personality_of(ghost))]
                      : "It roams at random and never turns back. It chases you only for as long as it "
                        "can see you along a row or a column."));
    card.facts = {{"SIGHTINGS", deeds.sightings}, {"CATCHES", deeds.catches}, {"EATEN", deeds.times_eaten}};
  }

  [[nodiscard]] std::optional<std::int64_t> result(const AnyState& state) const override {
    const std::int64_t score = state.as<State>().score;
    return score > 0 ? std::optional(score) : std::nullopt;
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

app::PageGame page_game() {
  return {&kind(), view::eater({}, 1, {1, 0}, 0.22F),
          []() -> std::unique_ptr<app::Screen> { return std::make_unique<ArcadeScreen>(); }, &editor_rules()};
}

}  // namespace gridcade::arcade
