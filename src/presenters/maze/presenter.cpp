// Key Maze in the page.
#include <array>

#include "catalog/maze/kind.hpp"
#include "editor/maze/editor_rules.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/par.hpp"
#include "games/maze/race.hpp"
#include "presenters/maze/flows.hpp"
#include "presenters/maze/medals.hpp"
#include "presenters/maze/offers.hpp"
#include "view/maze/maze_view.hpp"
#include "view/maze/music.hpp"
#include "view/maze/speech.hpp"
#include "view/sounds.hpp"

namespace gridcade::maze {
namespace {

using play::Playback;
using screens::Feedback;
using Form = ui::Stat::Form;

namespace control = input::control;

constexpr std::array own_controls{&down_by_z, &wait};
constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Step")},
                                                {{&control::rewind}, N_("Rewind")},
                                                {{&control::restart}, N_("Retry")},
                                                {{&wait}, N_("Wait")},
                                                {{&hint}, N_("Hint")}});

std::string describe_result(std::int64_t result) {
  const std::int64_t steps = -result / step_weight;
  return translate_plural("{0} step in {1}", "{0} steps in {1}", steps,
                          {steps, ui::clock_text(-result % step_weight / ticks_per_second)});
}

std::int64_t headline_of(std::int64_t result) { return -result / step_weight; }

Medal least_medal(const AnyState& start, std::int64_t result) {
  const Par par = par_of(*start.as<State>().maze);
  return par.exact ? medal_for(headline_of(result), par.steps) : Medal::bronze;
}

std::string map_text(const AnyState& state) { return write_maze_map(state.as<State>().maze->map()); }

std::vector<screens::TaskSubject::Chapter> mazes_to_set() {
  screens::TaskSubject::Chapter all;
  for (const TourStop& stop : kind().tour->stops) all.maps.push_back(stop.map());
  return {all};
}
constexpr std::array task_subjects{
    screens::TaskSubject{.form = screens::TaskSubject::Form::map, .title = N_("A maze"), .chapters = mazes_to_set}};

class MazePresenter final : public screens::ChasePresenter<State, view::MazeView>,
                            public screens::Pressing,
                            public screens::Pointing,
                            public screens::JudgingRaces {
 public:
  std::optional<Command> press(const input::Press& press, const Playback& /*playback*/,
                               Feedback& /*feedback*/) override {
    return press.control == &wait ? Command{&wait_verb} : screens::steering(press);
  }

  /// Only at the moment that a step is possible, so that letting go never leaves one more behind.
  [[nodiscard]] bool repeats(const AnyState& any, Direction held) const override {
    const auto& state = any.as<State>();
    return state.mode == Mode::stand && is_player_ready(state) && !state.kept && !state.goal &&
           state.maze->paths().exits(state.player.cell).has(held);
  }

  std::optional<Command> point(const screens::BoardPoint& point, const Playback& playback,
                               Feedback& feedback) override {
    if (!point.pointer.is_click || !point.position || playback.now().is_last()) return {};
    const auto& state = playback.now().as<State>();
    const Maze& maze = *state.maze;
    const Cell cell = view::cell_at(*point.position);
    if (state.mode == Mode::turns && cell == state.player.cell) return Command{&wait_verb};
    if (maze.can_reach(cell)) return go_to(cell);
    if (view::walled(maze.size()).contains({cell.row + 1, cell.col + 1})) {
      feedback.effects.cross(view::place_of(cell));
      feedback.cues.push_back({view::sounds::thud});
    }
    return {};
  }

  [[nodiscard]] std::int64_t lead(const AnyState& own, const AnyState& rival) override {
    const auto where = [](const State& state) {
      return Hasher().add(state.maze->fingerprint(), state.player.cell, state.keys).result();
    };

    const std::pair places{where(own.as<State>()), where(rival.as<State>())};
    if (std::exchange(lead_is_for_, places) != places) lead_ = lead_over(own.as<State>(), rival.as<State>());
    return lead_;
  }

  [[nodiscard]] std::int64_t final_lead(const AnyState& own, const AnyState& rival) override {
    return maze::final_lead(own.as<State>(), rival.as<State>());
  }

  [[nodiscard]] std::string describe_end(const AnyState& last) const override {
    // In the measure that decides a race, and finely enough to show why.
    const auto& state = last.as<State>();
    if (state.status != Status::won)
      return translate_plural("{0} step from the door", "{0} steps from the door", steps_to_go(state));
    const Tick hundredths = state.tick % ticks_per_second * 100 / ticks_per_second;
    return translate("out after {0}.{1}{2}",
                     {ui::clock_text(state.tick / ticks_per_second), hundredths / 10, hundredths % 10});
  }

  [[nodiscard]] view::Framing framing(const Playback& playback) const override {
    return {.board = view::walled(playback.now().as<State>().maze->size()),
            .focus = view::player_place(playback.moment<State>()),
            .may_turn = true};
  }

  [[nodiscard]] view::Music music(const AnyState& state) const override { return view::music_of(state.as<State>()); }

  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override { return rules_in_short; }

  void describe(const Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const AnyState& any = playback.now();
    const auto& state = any.as<State>();
    const auto keys = static_cast<int>(state.maze->map().keys.size());
    hud.stats.add_if_room(steps_of(state));
    if (keys > 0) hud.stats.add_if_room({N_("KEYS"), keys - state.keys_left, Form::ratio, keys});
    hud.stats.add_if_room(time_of(state));
    hud.stats.add_if_room(state.depth > 0 ? ui::Stat{N_("DEPTH"), state.depth}
                                          : ui::Stat{N_("ATTEMPTS"), best.attempts});
    if (keys > 0 && state.keys_left == 0 && !any.is_last())
      hud.banner = {translate("The door is open"), view::palette::mint};
    if (state.status == Status::ready) hud.prompt = {control::moves, N_("Press one to start")};
    // Nothing moves until the player does, so there is nothing to pause.
    if (state.mode == Mode::turns && playback.is_live() && playback.pause() != Playback::Pause::by_player &&
        !any.is_last())
      hud.pause = {view::icon::hourglass, N_("Wait"), &wait};
    if (state.mode != Mode::turns || !any.is_waiting() || any.is_last()) return;
    // It takes searches of the maze, so it is kept until something changes.
    const Hash moment = Hasher().add(any.hash(), hud.appearance).result();
    if (std::exchange(speech_is_for_, moment) != moment) speech_ = view::speech_on(state);
    hud.speech = speech_;
  }

  void describe_ghost(const AnyState& any, std::size_t ghost, ui::Dialog& dialog) const override {
    const auto& state = any.as<State>();
    const Ghost& figure = state.ghosts[ghost];
    dialog.paragraphs.push_back(translate(ways_of_hunting[std::to_underlying(kind_of(ghost))]));
    dialog.facts = {{N_("STEPS"), figure.steps},
                    {N_("SIGHTINGS"), figure.sightings},
                    {N_("CATCHES"), figure.cell == state.player.cell ? 1 : 0}};
  }

  [[nodiscard]] screens::Ending ending(const AnyState& any) override {
    const auto& state = any.as<State>();
    const ui::Stat steps = steps_of(state);
    const bool won = state.status == Status::won;
    ui::Dialog dialog{.heading = translate(won ? N_("ESCAPED!") : N_("CAUGHT")),
                      .accent = won ? view::palette::mint : view::palette::coral,
                      .facts = {steps, time_of(state)}};
    const auto catcher = std::ranges::find(state.ghosts, state.player.cell, &Ghost::cell);
    if (!won && catcher != state.ghosts.end()) {
      dialog.paragraphs = {translate(
          ways_of_hunting[std::to_underlying(kind_of(static_cast<std::size_t>(catcher - state.ghosts.begin())))])};
    }
    return {{dialog}};
  }

 private:
  static ui::Stat time_of(const State& state) { return {N_("TIME"), state.clock / ticks_per_second, Form::time}; }

  ui::Stat steps_of(const State& state) {
    if (std::exchange(par_is_for_, state.maze->fingerprint()) != state.maze->fingerprint()) par_ = par_of(*state.maze);
    return {par_.exact ? N_("STEPS / PAR") : N_("STEPS / ABOUT PAR"), state.player.steps,
            par_.exact ? Form::ratio : Form::rough_ratio, par_.steps};
  }

  std::string speech_;
  Hash speech_is_for_ = {};
  Par par_;
  std::optional<Hash> par_is_for_;
  std::int64_t lead_ = 0;
  std::pair<Hash, Hash> lead_is_for_;
};

}  // namespace

screens::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  return {.kind = &kind(),
          .emblem = view::key({}, 1.2F),
          .make_presenter = screens::make_presenter<MazePresenter>,
          .modes = modes,
          .controls = own_controls,
          .hints = hints,
          .make_flows = screens::make_flows<Flows>,

          .practice = practice,
          .results = {describe_result, headline_of, least_medal},
          .daily = daily_offer,
          .maps_heading = N_("MAZES"),
          .editor = screens::MapEditor{&editor_rules(), &view::maze_sketch_look(), map_text},
          .task_subjects = task_subjects,
          .cells = {.first_cell = view::place_of(Cell{})}};
}

}  // namespace gridcade::maze
