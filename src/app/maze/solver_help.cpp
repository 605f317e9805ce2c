#include "app/maze/solver_help.hpp"

#include "view/maze/maze_view.hpp"

namespace gridcade::maze {
namespace {

/// The same cells and dice may come up on another map, or with other options.
Hash planned_position(const State& state) {
  return Hasher().add(position_hash(state), state.maze->fingerprint(), state.mode, state.speed).result();
}

/// Plays the solution on from a state. `tick` is given each state, and the command that follows it.
void follow(const Solution& solution, State state, auto tick) {
  for (auto next = solution.commands.begin(); next != solution.commands.end();) {
    const std::optional<Command> command = next->tick == state.tick ? std::optional((next++)->command) : std::nullopt;
    tick(state, command);
    state = step(std::move(state), commands_of(command));
  }
}

Recording recording_of(const Solution& solution, const play::Game& game) {
  Recording run = new_recording(game.kind(), game.setup());
  run.practice = true;
  follow(solution, run.timeline.start().as<State>(),
         [&](const State& /*state*/, std::optional<Command> command) { run.timeline.play(commands_of(command)); });
  return run;
}

}  // namespace

void SolverHelp::give(Request request, app::Navigator& navigator, app::Services& services) {
  play::GameSlot& slot = navigator.show_play(navigator.tab()).slot();
  slot.stop_rewinding();
  const play::Playback& playback = slot.game().playback;
  if (request == Request::hint && playback.now().is_last()) {
    services.toasts.show(translate("This attempt is over. Rewind it, or try again."));
    return;
  }
  if (playback.is_running() || playback.is_paused()) slot.set_pause(play::Playback::Pause::awaiting_input);
  if (request == Request::hint && show_next_step(slot, services.toasts)) return;
  const AnyState& start = request == Request::hint ? playback.now() : playback.timeline().start();
  services.tasks.add([this, solver = std::make_shared<Solver>(start.as<State>()), request, &navigator, &services] {
    return search(*solver, request, navigator, services);
  });
}

std::optional<float> SolverHelp::search(Solver& solver, Request request, app::Navigator& navigator,
                                        app::Services& services) {
  constexpr std::int64_t work_at_a_time = 10'000;
  if (solver.advance(work_at_a_time)) return solver.progress();
  const Solution& found = solver.solution();
  play::GameSlot& slot = navigator.tab().play.slot();
  if (found.verdict == Verdict::unknown) {
    services.toasts.show(translate("The solver has found no win, though there may be one."));
  } else if (found.verdict == Verdict::impossible) {
    services.toasts.show(translate(request == Request::hint ? N_("No win is possible from here. Rewind, or try again.")
                                                            : N_("No win is possible with these ghosts' moves.")));
  } else if (request == Request::hint) {
    plan_.clear();
    follow(found, slot.game().last().as<State>(), [&](const State& state, std::optional<Command> command) {
      if (command) plan_.push_back({planned_position(state), *command});
    });
    show_next_step(slot, services.toasts);
  } else {
    if (!slot.game().last().is_last()) slot.count_hint();
    navigator.show_replay(recording_of(found, slot.game()), map_name_of(slot.kind(), slot.game().mode))
        .perform(ui::ReplayAction::play);
    services.toasts.show(
        found.is_optimal ? translate_plural("The solver wins in {0} step, the fewest that are possible.",
                                            "The solver wins in {0} steps, the fewest that are possible.", found.steps)
                         : translate_plural("The solver wins in {0} step. Fewer may be possible.",
                                            "The solver wins in {0} steps. Fewer may be possible.", found.steps));
  }
  return std::nullopt;
}

bool SolverHelp::show_next_step(play::GameSlot& slot, app::Toasts& toasts) {
  const AnyState& now = slot.game().last();
  const auto next = std::ranges::find(plan_, planned_position(once_ready(now.as<State>())), &Step::position);
  if (next == plan_.end()) return false;
  constexpr std::array words{N_("Hint: go up."), N_("Hint: go left."), N_("Hint: go down."), N_("Hint: go right.")};
  const Cell cell = now.as<State>().player.cell;
  const std::optional<Direction> way = direction_of(next->command);
  hint_ = {now.hash(),
           way ? view::chevron(view::place_of(cell + *way), 0.3F, view::palette::mint, view::unit_vector(*way))
               : view::ring(view::place_of(cell), 0.62F, view::palette::mint, 0.08F)};
  toasts.show(translate(way ? words[std::to_underlying(*way)] : N_("Hint: wait until the ghosts have moved.")));
  slot.count_hint();
  return true;
}

void SolverHelp::draw(const play::Playback& playback, view::Scene& scene) const {
  if (hint_ && playback.recording().practice && hint_->state == playback.now().hash()) scene.add(hint_->mark);
}

}  // namespace gridcade::maze
