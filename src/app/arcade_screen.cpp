#include "app/arcade_screen.hpp"

#include <array>

#include "catalog/arcade.hpp"
#include "games/arcade/rules.hpp"
#include "view/arcade/arcade_view.hpp"

namespace gridcade::app {
namespace {

using arcade::State;

constexpr std::array<ui::KeyHint, 4> key_hints{
    {{"← ↑ ↓ →", "Move"}, {"Space", "Pause"}, {"R", "Restart"}, {"M", "Sound"}}};

const char* doing_of(const arcade::Ghost& ghost) {
  constexpr std::array by_mode{"at home", "roaming", "has seen you!", "frightened", "going home"};
  return by_mode[std::to_underlying(mode_of(ghost))];
}

class ArcadeScreen final : public Screen {
 public:
  [[nodiscard]] const GameKind& kind() const override { return arcade::kind; }
  [[nodiscard]] std::span<const ui::KeyHint> hints() const override { return key_hints; }

  [[nodiscard]] ui::Dialog help() const override {
    return {.heading = "HOW TO PLAY",
            .paragraphs = {sentence("Eat every dot. Ghosts chase you only while they can see you, and they never turn "
                                    "back, so slip round a corner. You are faster on cleared ground. After a large "
                                    "pellet, you can eat them.")},
            .keys = {{"← ↑ ↓ →", "Move; an early turn is kept"}, {"W A S D", "Move"}}};
  }

  void after_tick(Session& session, const HeldKeys& held, view::Effects& effects,
                  std::vector<view::Cue>& cues) override {
    const auto& state = session.now().as<State>();
    view::react(state, effects, cues);
    best_ = std::max(best_, state.score);
    // A key that is held through a death or a new level counts for the fresh start too.
    const std::optional<Direction> way = held.latest();
    if (way && state.status == Status::ready && !state.player.wanted) session.send(steer(*way));
  }

  [[nodiscard]] view::Cue ambience(const AnyState& state) const override {
    return view::ambience_of(state.as<State>());
  }

  [[nodiscard]] GridSize board_size(const AnyState& state) const override { return state.as<State>().board().size(); }

  void draw(const Session& session, view::Scene& scene) override { view_.draw(session.moment<State>(), scene); }

  [[nodiscard]] ui::Hud hud(const AnyState& any) const override {
    using Form = ui::Stat::Form;
    const auto& state = any.as<State>();
    ui::Hud hud;
    hud.title = "PacMan";
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room({"BEST", best_});
    hud.stats.add_if_room({"LEVEL", state.level});
    hud.stats.add_if_room({"LIVES", state.lives, Form::lives, arcade::starting_lives});
    hud.stats.add_if_room({"DOTS LEFT", state.food_left, Form::countdown, state.board().food_count()});
    for (const arcade::Ghost& ghost : state.ghosts) hud.ghosts.add_if_room({view::mood_of(ghost), doing_of(ghost)});
    if (!state.begun) hud.prompt = "Press one to start";
    return hud;
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& any) const override {
    const auto& state = any.as<State>();
    const bool won = state.status == Status::won;
    return {.heading = won ? "YOU WIN" : "GAME OVER",
            .accent = won ? view::palette::mint : view::palette::coral,
            .figure = ui::grouped(state.score),
            .paragraphs = {state.score == best_ && best_ > 0
                               ? sentence("Level {}. Your best so far!", {state.level})
                               : sentence("Level {}. Your best is {}.", {state.level, ui::grouped(best_)})}};
  }

 private:
  view::ArcadeView view_;
  std::int64_t best_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_arcade_screen() { return std::make_unique<ArcadeScreen>(); }

}  // namespace gridcade::app
