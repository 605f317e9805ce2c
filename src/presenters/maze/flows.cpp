#include "presenters/maze/flows.hpp"

#include "catalog/ranking.hpp"
#include "games/maze/unwinnable.hpp"
#include "presenters/maze/medals.hpp"
#include "presenters/maze/offers.hpp"
#include "ui/medals.hpp"
#include "view/maze/maze_view.hpp"

namespace gridcade::maze {
namespace {

/// The same cells and dice may come up on another map, or with other options.
Hash planned_position(const State& state) {
  return Hasher().add(position_hash(state), state.maze->fingerprint(), state.mode, state.speed).result();
}

Recording recording_of(const Solution& solution, const play::Game& game) {
  Recording run = new_recording(game.kind(), game.setup());
  run.practice = true;
  follow(solution, run.timeline.start().as<State>(),
         [&](const State& /*state*/, std::optional<Command> command) { run.timeline.play(commands_of(command)); });
  return run;
}

}  // namespace

void Flows::add_play_shortcuts(screens::Shortcuts& shortcuts) {
  shortcuts.add(hint, [this] { return give_hint(); });
  shortcuts.add(solvers_run, [this] { return show_run(); });
}

Flow<Solution> Flows::solve(State start) {
  constexpr std::int64_t work_at_a_time = 10'000;
  Solver solver(start);
  while (solver.advance(work_at_a_time)) co_await page_.yield(solver.progress());
  if (solver.solution().verdict == Verdict::unknown)
    page_.tell(translate("The solver has found no win, though there may be one."));
  co_return solver.solution();
}

void Flows::tell_of_no_win(Phrase if_map_is_sound) const {
  const bool is_hopeless = unbeatable_ghost(*tab_->slot().game().last().as<State>().maze).has_value();
  page_.tell(translate(is_hopeless ? N_("This map cannot be won. Mend it in the editor.") : if_map_is_sound));
}

std::optional<Command> Flows::planned_step() const {
  const auto next =
      std::ranges::find(plan_, planned_position(once_ready(tab_->slot().game().last().as<State>())), &Step::position);
  return next != plan_.end() ? std::optional(next->command) : std::nullopt;
}

Flow<> Flows::give_hint() {
  play::GameSlot& slot = tab_->slot();
  slot.stop_rewinding();
  const play::Playback& playback = slot.game().playback;
  if (playback.now().is_last()) co_return page_.tell(translate("This attempt is over. Rewind it, or try again."));
  if (playback.is_running() || playback.is_paused()) slot.set_pause(play::Playback::Pause::awaiting_input);

  const State now = playback.now().as<State>();
  if (!planned_step()) {
    const Solution found = co_await solve(now);
    if (found.verdict == Verdict::impossible) tell_of_no_win(N_("No win is possible from here. Rewind, or try again."));
    if (found.verdict != Verdict::solved) co_return;
    plan_.clear();
    follow(found, now, [&](const State& state, std::optional<Command> command) {
      if (command) plan_.push_back({planned_position(state), *command});
    });
  }

  const std::optional<Command> step = planned_step();
  const std::optional<play::HelpPermit> permit = step ? tab_->ask_for_help(play::HelpKind::hint) : std::nullopt;
  if (!step || !permit) co_return;
  constexpr std::array words{N_("Hint: go up."), N_("Hint: go left."), N_("Hint: go down."), N_("Hint: go right.")};
  const Cell cell = now.player.cell;
  const std::optional<Direction> way = direction_of(*step);
  tab_->play().show_hint(
      way ? view::chevron(view::place_of(cell + *way), 0.3F, view::palette::mint, view::unit_vector(*way))
          : view::ring(view::place_of(cell), 0.62F, view::palette::mint, 0.08F),
      *permit);
  page_.tell(translate(way ? words[std::to_underlying(tab_->play().viewport().as_seen(*way))]
                           : N_("Hint: wait until the ghosts have moved.")));
}

Flow<> Flows::show_run() {
  play::GameSlot& slot = tab_->slot();
  slot.stop_rewinding();
  const play::Game& game = slot.game();
  if (game.playback.is_running() || game.playback.is_paused()) slot.set_pause(play::Playback::Pause::awaiting_input);
  const Solution found = co_await solve(game.playback.timeline().start().as<State>());
  if (found.verdict == Verdict::impossible) tell_of_no_win(N_("No win is possible with these ghosts' moves."));
  if (found.verdict != Verdict::solved || !tab_->ask_for_help(play::HelpKind::hint)) co_return;

  tab_->show_replay(recording_of(found, game), map_name_of(game.mode)).toggle(Toward::end);
  page_.tell(found.is_optimal
                 ? translate_plural("The solver wins in {0} step, the fewest that are possible.",
                                    "The solver wins in {0} steps, the fewest that are possible.", found.steps)
                 : translate_plural("The solver wins in {0} step. Fewer may be possible.",
                                    "The solver wins in {0} steps. Fewer may be possible.", found.steps));
}

void Flows::follow_ending() {
  const play::Game& game = tab_->slot().game();
  if (game.last().status() != Status::won || game.playback.recording().practice) return;
  page_.start_in_background(judge(game.playback.timeline().start(),
                                  {game.last().hash(), game.last().as<State>().player.steps},
                                  record_key(game.kind(), game.setup())));
}

Flow<> Flows::judge(AnyState start, Judgement win, Hash record) {
  co_await page_.yield(0);
  const std::int64_t steps = (co_await page_.finish(measure_maze(start, {}))).front();
  if (steps > 0) win.solvers_steps = static_cast<int>(steps);
  const Medal medal = medal_for(win.steps, win.solvers_steps.value_or(win.steps));
  page_.data().save({store::progress_name(record), store::Entry().set("result", std::to_underlying(medal))});
  latest_ = win;
}

void Flows::amend_ending(ControlDialog& ending) const {
  if (!latest_ || latest_->last_state != tab_->slot().game().last().hash()) return;
  const Judgement& judgement = *latest_;
  const int goal = judgement.solvers_steps.value_or(judgement.steps + 1);
  const Medal medal = medal_for(judgement.steps, goal);
  const ui::Note name = ui::note_of(medal);
  ending.dialog.heading = name.text;
  ending.dialog.accent = name.colour;
  ending.dialog.portrait = ui::picture_of(medal);
  ending.dialog.meter = meter_of_win(judgement.steps, goal);
}

}  // namespace gridcade::maze
