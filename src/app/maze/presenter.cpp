// Key Maze in the page.
#include <array>

#include "app/chase_presenter.hpp"
#include "app/maze/medal_judge.hpp"
#include "app/maze/offers.hpp"
#include "app/maze/solver_help.hpp"
#include "app/maze/speech.hpp"
#include "catalog/maze/kind.hpp"
#include "editor/maze/editor_rules.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/par.hpp"
#include "view/sounds.hpp"

namespace gridcade::maze {
namespace {

using app::Feedback;
using app::Response;
using play::Playback;
using Form = ui::Stat::Form;

namespace control = input::control;

constexpr auto shortcuts = std::to_array<app::Shortcut>({{&down_by_z},
                                                         {&wait},
                                                         app::rewind_shortcut,
                                                         {&hint, hint_action},
                                                         {&solvers_run, run_action},
                                                         {&tour, ui::StartTour{}},
                                                         {&next_map, ui::PlayAction::next_map}});
constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Step")},
                                                {{&control::rewind}, N_("Rewind")},
                                                {{&control::restart}, N_("Retry")},
                                                {{&wait}, N_("Wait")},
                                                {{&hint}, N_("Hint")}});

class MazePresenter final : public app::ChasePresenter<State, view::MazeView> {
 public:
  Response press(const input::Press& press, const Playback& playback, Feedback& feedback) override {
    return press.control == &wait ? Command{&wait_verb} : GamePresenter::press(press, playback, feedback);
  }

  /// Only at the moment that a step is possible, so that letting go never leaves one more behind.
  [[nodiscard]] bool repeats(const AnyState& any, Direction held) const override {
    const auto& state = any.as<State>();
    return state.mode == Mode::stand && is_player_ready(state) && !state.kept && !state.goal &&
           state.maze->paths().exits(state.player.cell).has(held);
  }

  Response point(const app::BoardPoint& point, const Playback& playback, Feedback& feedback) override {
    if (!point.pointer.is_click || !point.position || playback.now().is_last()) return {};
    const Maze& maze = *playback.now().as<State>().maze;
    const Cell cell = view::cell_at(*point.position);
    if (maze.can_reach(cell)) return go_to(cell);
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

  /// Whoever reaches the target first wins, by as many steps as the other would take meanwhile.
  [[nodiscard]] std::int64_t final_lead(const AnyState& own, const AnyState& rival) override {
    const bool has_won = own.status() == Status::won;
    const bool has_rival_won = rival.status() == Status::won;
    // One who is caught on the target has no steps to go, and is behind all the same.
    if (has_won != has_rival_won)
      return has_won ? std::max<std::int64_t>(lead(own, rival), 1) : std::min<std::int64_t>(lead(own, rival), -1);
    if (!has_won) return lead(own, rival);
    const Tick sooner = rival.tick() - own.tick();
    return (sooner + (sooner > 0 ? 1 : -1) * (player_step_ticks - 1)) / player_step_ticks;
  }

  [[nodiscard]] std::string describe_end(const AnyState& last) const override {
    const std::optional<std::int64_t> result = kind().result(last);
    return result ? describe_result(*result) : translate("no result");
  }

  [[nodiscard]] view::Framing framing(const Playback& playback) const override {
    return {view::walled(playback.now().as<State>().maze->size()), view::player_place(playback.moment<State>())};
  }

  [[nodiscard]] std::string map_text(const AnyState& state) const override {
    return write_maze_map(state.as<State>().maze->map());
  }

  [[nodiscard]] view::Cue ambience(const AnyState& any) const override {
    const auto& state = any.as<State>();
    if (state.ghosts.empty() || state.mode == Mode::turns) return {};
    return {view::sounds::heartbeat, view::sounds::scale[state.keys_left == 0 ? 2 : 0]};
  }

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
    if (state.status == Status::ready) hud.prompt = {control::moves, N_("Press one to start")};
    if (state.mode != Mode::turns || !any.is_waiting() || any.is_last()) return;
    // It takes searches of the maze, so it is kept until something changes.
    const Hash moment = Hasher().add(any.hash(), hud.appearance).result();
    if (std::exchange(speech_is_for_, moment) != moment) speech_ = speech_on(state);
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

  [[nodiscard]] std::string describe_result(std::int64_t result) const override {
    const std::int64_t steps = -result / step_weight;
    return translate_plural("{0} step in {1}", "{0} steps in {1}", steps,
                            {steps, ui::clock_text(-result % step_weight / ticks_per_second)});
  }

  [[nodiscard]] std::int64_t headline_of(std::int64_t result) const override { return -result / step_weight; }

  [[nodiscard]] ui::Dialog summary(const AnyState& any) override {
    const auto& state = any.as<State>();
    const ui::Stat steps = steps_of(state);
    const bool won = state.status == Status::won;
    ui::Dialog dialog{.heading = translate(won ? N_("ESCAPED!") : N_("CAUGHT")),
                      .accent = won ? view::palette::mint : view::palette::coral,
                      .facts = {steps, time_of(state)}};
    judge_.add_verdict(any, dialog);
    return dialog;
  }

  [[nodiscard]] Medal least_medal(const AnyState& start, std::int64_t result) const override {
    const Par par = par_of(*start.as<State>().maze);
    return par.exact ? medal_for(headline_of(result), par.steps) : Medal::bronze;
  }

  bool follow_up(const play::Game& game, app::Services& services) override { return judge_.follow_up(game, services); }

  void perform(ui::GameAction action, app::Navigator& navigator, app::Services& services) override {
    help_.give(static_cast<SolverHelp::Request>(action.what), navigator, services);
  }

  void draw(const Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    ChasePresenter::draw(playback, effects, scene);
    help_.draw(playback, scene);
  }

 private:
  static ui::Stat time_of(const State& state) { return {N_("TIME"), state.clock / ticks_per_second, Form::time}; }

  ui::Stat steps_of(const State& state) {
    if (std::exchange(par_is_for_, state.maze->fingerprint()) != state.maze->fingerprint()) par_ = par_of(*state.maze);
    return {par_.exact ? N_("STEPS / PAR") : N_("STEPS / ABOUT PAR"), state.player.steps,
            par_.exact ? Form::ratio : Form::rough_ratio, par_.steps};
  }

  MedalJudge judge_;
  SolverHelp help_;
  std::string speech_;
  Hash speech_is_for_ = {};
  Par par_;
  std::optional<Hash> par_is_for_;
  std::int64_t lead_ = 0;
  std::pair<Hash, Hash> lead_is_for_;
};

}  // namespace

app::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  return {.kind = &kind(),
          .emblem = view::key({}, 1.2F),
          .make_presenter = app::make_presenter<MazePresenter>,
          .modes = modes,
          .shortcuts = shortcuts,
          .viewing_shortcuts = app::chase_viewing_shortcuts,
          .hints = hints,
          .menu = menu,
          .editor = &editor_rules()};
}

}  // namespace gridcade::maze
