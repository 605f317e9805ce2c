// PacMan in the page.
#include <array>

#include "app/screens.hpp"
#include "view/arcade/arcade_view.hpp"

namespace gridcade::app {
namespace {

using arcade::State;

constexpr std::array<ui::KeyHint, 5> key_hints{
    {{"← ↑ ↓ →", "Move"}, {"Space", "Pause"}, {"Backspace", "Rewind"}, {"R", "Restart"}, {"M", "Sound"}}};

const char* doing_of(const arcade::Ghost& ghost) {
  constexpr std::array by_mode{"at home", "roaming", "has seen you!", "frightened", "going home"};
  return by_mode[std::to_underlying(mode_of(ghost))];
}

class ArcadeScreen final : public Screen {
 public:
  [[nodiscard]] std::span<const ui::KeyHint> hints() const override { return key_hints; }

  [[nodiscard]] ui::Dialog help() const override {
    return {.heading = sentence("HOW TO PLAY"),
            .paragraphs = {sentence("Eat every dot. Ghosts chase you only while they can see you, and they never turn "
                                    "back, so slip round a corner. You are faster on cleared ground. After a large "
                                    "pellet, you can eat them. Click one to meet it.")},
            .keys = {{"← ↑ ↓ →", "Move; an early turn is kept"}, {"W A S D", "Move"}}};
  }

  [[nodiscard]] std::optional<Command> command_for(const platform::Key& key) const override {
    return steering_direction(key).transform(steer);
  }

  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction /*held*/) const override {
    return state.status() == Status::ready && !state.as<State>().player.wanted;
  }

  [[nodiscard]] GridSize board_size(const AnyState& state) const override { return state.as<State>().board().size(); }

  [[nodiscard]] view::Vec2 player_place(const Session& session) const override {
    return view::player_place(session.moment<State>());
  }

  [[nodiscard]] std::optional<view::Vec2> ghost_place(const Session& session, std::size_t ghost) const override {
    if (ghost >= session.now().as<State>().ghosts.size()) return std::nullopt;
    return view::ghost_place(session.moment<State>(), ghost);
  }

  void draw(const Session& session, view::Scene& scene) override { view_.draw(session.moment<State>(), scene); }

  void react(const AnyState& state, Feedback& feedback) const override {
    view::react(state.as<State>(), feedback.effects, feedback.cues);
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
    const bool counts = session.is_live() && !session.recording().practice;
    hud.stats.add_if_room({"BEST", std::max(record.best.value_or(0), counts ? state.score : 0)});
    hud.stats.add_if_room({"LEVEL", state.level});
    hud.stats.add_if_room({"LIVES", state.lives, Form::lives, arcade::starting_lives});
    hud.stats.add_if_room({"DOTS LEFT", state.food_left, Form::countdown, state.board().food_count()});
    for (const arcade::Ghost& ghost : state.ghosts) hud.ghosts.add_if_room({view::mood_of(ghost), doing_of(ghost)});
    if (!state.begun) hud.prompt = "Press one to start";
    return hud;
  }

  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& card) const override {
    const arcade::Deeds& deeds = state.as<State>().deeds[ghost];
    card.portrait = view::ghost({}, 1, card.accent, {0, 0.4F}, view::Mood::calm);
    card.paragraphs.push_back(
        sentence("It roams at random and never turns back. It chases you only for as long as it "
                 "can see you along a row or a column."));
    card.facts = {{"SIGHTINGS", deeds.sightings}, {"CATCHES", deeds.catches}, {"EATEN", deeds.times_eaten}};
  }

  [[nodiscard]] std::optional<std::int64_t> result(const AnyState& state) const override {
    const std::int64_t score = state.as<State>().score;
    return score > 0 ? std::optional(score) : std::nullopt;
  }

  [[nodiscard]] std::string describe_result(std::int64_t result) const override {
    return sentence("{} points", {ui::grouped(result)});
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& any) override {
    const auto& state = any.as<State>();
    const bool won = state.status == Status::won;
    return {.heading = sentence(won ? "YOU WIN" : "GAME OVER"),
            .accent = won ? view::palette::mint : view::palette::coral,
            .facts = {{"SCORE", state.score}, {"LEVEL", state.level}}};
  }

 private:
  view::ArcadeView view_;
};

}  // namespace

std::unique_ptr<Screen> make_arcade_screen() { return std::make_unique<ArcadeScreen>(); }

}  // namespace gridcade::app
