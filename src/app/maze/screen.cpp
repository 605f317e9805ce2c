// Key Maze in the page.
#include <array>

#include "app/chase_screen.hpp"
#include "catalog/maze/kind.hpp"
#include "editor/maze/editor_rules.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/par.hpp"
#include "view/sounds.hpp"

namespace gridcade::maze {
namespace {

using app::Feedback;
using app::Response;
using app::Session;
using Form = ui::Stat::Form;

constexpr std::array<ui::KeyHint, 8> key_hints{{{"← ↑ ↓ →", "Step"},
                                                {"Click", "Walk there"},
                                                {"Backspace", "Rewind"},
                                                {"R", "Retry"},
                                                {"L", "Maps"},
                                                {"Space", "Pause"},
                                                {".", "Wait"},
                                                {"+ −", "Zoom"}}};

/// By `Kind`.
constexpr std::array ways_of_hunting{
    "A wanderer: it walks at random, and turns back only at a dead end.",
    "A watcher: it wanders until it sees you along a row or a column, and then comes straight at you.",
    "A hunter: it always takes the shortest way to you. Lead it round a block."};

class MazeScreen final : public app::ChaseScreen<State, view::MazeView> {
 public:
  [[nodiscard]] std::span<const ui::KeyHint> hints() const override { return key_hints; }

  [[nodiscard]] ui::Dialog help() const override {
    return {.heading = translate("HOW TO PLAY"),
            .paragraphs = {translate("Take every key, then reach the target, and never meet a ghost. Par is the fewest "
                                     "steps that would do it. The list of maps also sets the mode and the speed.")},
            .keys = {{"← ↑ ↓ →", "Step; or W A S D, or W A D Z"},
                     {"Click", "Walk to a cell, or meet a ghost"},
                     {".", "Wait a turn, or stop"}}};
  }

  Response press(const platform::Key& key, const Session& /*session*/, Feedback& /*feedback*/) override {
    if (const std::optional<Direction> way = app::steering_direction(key)) return Response::of(steer(*way));
    if (key.place == "KeyZ" || key.typed == "z") return Response::of(steer(Direction::down));
    return key.typed == "." ? Response::of(Command{&wait_verb}) : Response{};
  }

  /// Only at the moment that a step is possible, so that letting go never leaves one more behind.
  [[nodiscard]] bool repeats(const AnyState& any, Direction held) const override {
    const auto& state = any.as<State>();
    return state.mode == Mode::stand && is_player_ready(state) && !state.kept && !state.goal &&
           state.maze->paths().exits(state.player.cell).has(held);
  }

  Response point(const app::BoardPointer& pointer, const Session& session, Feedback& feedback) override {
    if (!pointer.clicks || !pointer.place || session.now().is_last()) return {};
    const Maze& maze = *session.now().as<State>().maze;
    const Cell cell = view::cell_at(*pointer.place);
    if (maze.can_reach(cell)) return Response::of(go_to(cell));
    if (view::walled(maze.size()).contains({cell.row + 1, cell.col + 1})) {
      feedback.effects.cross(view::place_of(cell));
      feedback.cues.push_back({view::sounds::thud});
    }
    return {};
  }

  /// In steps that are still to go.
  [[nodiscard]] std::int64_t lead(const AnyState& own, const AnyState& rival) override {
    const auto where = [](const State& state) {
      return Hasher().add(state.maze->fingerprint(), state.player.cell, state.keys).result();
    };
    const auto to_go = [](const State& state) {
      return greedy_route(*state.maze, state.player.cell, state.keys).steps;
    };
    const std::pair places{where(own.as<State>()), where(rival.as<State>())};
    if (std::exchange(lead_is_for_, places) != places) lead_ = to_go(rival.as<State>()) - to_go(own.as<State>());
    return lead_;
  }

  [[nodiscard]] view::Framing framing(const Session& session) const override {
    return {view::walled(session.now().as<State>().maze->size()), view::player_place(session.moment<State>())};
  }

  [[nodiscard]] std::string map_text(const AnyState& state) const override {
    return write_maze_map(state.as<State>().maze->map());
  }

  [[nodiscard]] view::Cue ambience(const AnyState& any) const override {
    const auto& state = any.as<State>();
    if (state.ghosts.empty() || state.mode == Mode::turns) return {};
    return {view::sounds::heartbeat, view::sounds::scale[state.keys_left == 0 ? 2 : 0]};
  }

  [[nodiscard]] ui::Hud hud(const Session& session, const store::Record& record) override {
    const AnyState& any = session.now();
    const auto& state = any.as<State>();
    const auto keys = static_cast<int>(state.maze->map().keys.size());
    ui::Hud hud;
    hud.stats.add_if_room(steps_of(state));
    if (keys > 0) hud.stats.add_if_room({"KEYS", keys - state.keys_left, Form::ratio, keys});
    hud.stats.add_if_room(time_of(state));
    hud.stats.add_if_room(state.depth > 0 ? ui::Stat{"DEPTH", state.depth} : ui::Stat{"ATTEMPTS", record.attempts});
    for (std::size_t id = 0; id < std::min(state.ghosts.size(), 6UZ); ++id) {
      hud.ghosts.add_if_room({view::mood_of(kind_of(id)), name_of(kind_of(id))});
    }
    if (state.status == Status::ready) hud.prompt = "Press one to start";
    return hud;
  }

  void describe_ghost(const AnyState& any, std::size_t ghost, ui::Dialog& card) const override {
    const auto& state = any.as<State>();
    const Ghost& figure = state.ghosts[ghost];
    card.portrait = view::ghost({}, 1, card.accent, {0, 0.4F}, view::mood_of(kind_of(ghost)));
    card.paragraphs.push_back(translate(ways_of_hunting[std::to_underlying(kind_of(ghost))]));
    card.facts = {{"STEPS", figure.steps},
                  {"SIGHTINGS", figure.sightings},
                  {"CATCHES", figure.cell == state.player.cell ? 1 : 0}};
  }

  [[nodiscard]] std::optional<std::int64_t> result(const AnyState& any) const override {
    const auto& state = any.as<State>();
    if (state.status != Status::won) return std::nullopt;
    return -(state.player.steps * step_weight + state.clock);
  }

  [[nodiscard]] std::string describe_result(std::int64_t result) const override {
    return translate("{} {step|steps} in {}",
                     {-result / step_weight, ui::clock_text(-result % step_weight / ticks_per_second)});
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& any) override {
    const auto& state = any.as<State>();
    const ui::Stat steps = steps_of(state);
    const char* const praise = steps.value <= steps.whole ? "PERFECT!" : "ESCAPED!";
    const bool won = state.status == Status::won;
    return {.heading = translate(won ? praise : "CAUGHT"),
            .accent = won ? view::palette::mint : view::palette::coral,
            .facts = {steps, time_of(state)}};
  }

 private:
  static ui::Stat time_of(const State& state) { return {"TIME", state.clock / ticks_per_second, Form::time}; }

  ui::Stat steps_of(const State& state) {
    if (std::exchange(par_is_for_, state.maze->fingerprint()) != state.maze->fingerprint()) par_ = par_of(*state.maze);
    return {par_.exact ? "STEPS / PAR" : "STEPS / ABOUT PAR", state.player.steps,
            par_.exact ? Form::ratio : Form::rough_ratio, par_.steps};
  }

  Par par_;
  std::optional<Hash> par_is_for_;
  std::int64_t lead_ = 0;
  std::pair<Hash, Hash> lead_is_for_;
};

}  // namespace

app::PageGame page_game() {
  return {&kind(), view::key({}, 1.2F), []() -> std::unique_ptr<app::Screen> { return std::make_unique<MazeScreen>(); },
          &editor_rules()};
}

}  // namespace gridcade::maze
