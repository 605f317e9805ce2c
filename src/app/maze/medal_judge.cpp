#include "app/maze/medal_judge.hpp"

#include "app/dialogs/medals.hpp"
#include "catalog/ranking.hpp"

namespace gridcade::maze {

bool MedalJudge::follow_up(const play::Game& game, app::Services& services) {
  const AnyState& last = game.last();
  const bool counts = last.status() == Status::won && !game.playback.recording().practice;
  if (counts && std::exchange(last_noticed_, last.hash()) != last.hash()) {
    waiting_.push_back({game.playback.timeline().start(), last.as<State>().player.steps, last_noticed_,
                        record_key(game.kind(), game.setup())});
  }
  if (waiting_.empty()) return false;
  advance(services);
  return true;
}

void MedalJudge::advance(app::Services& services) {
  constexpr std::int64_t work_a_frame = 100'000;
  const Win& win = waiting_.front();
  if (!solver_) solver_ = std::make_shared<Solver>(win.start.as<State>());
  if (solver_->advance(work_a_frame)) return;
  const Solution found = std::exchange(solver_, nullptr)->solution();
  latest_ = {win.last_state, win.steps, found.verdict == Verdict::solved ? std::optional(found.steps) : std::nullopt};
  const Medal medal = medal_for(win.steps, latest_->solvers_steps.value_or(win.steps));
  services.data.save({store::progress_name(win.record), store::Entry().set("result", std::to_underlying(medal))});
  waiting_.pop_front();
}

void MedalJudge::add_verdict(const AnyState& last, ui::Dialog& ending) const {
  if (latest_ && latest_->last_state == last.hash()) describe(*latest_, ending);
}

void MedalJudge::describe(const Judgement& judgement, ui::Dialog& ending) {
  const int goal = judgement.solvers_steps.value_or(judgement.steps + 1);
  const Medal medal = medal_for(judgement.steps, goal);
  const ui::Note name = app::note_of(medal);
  ending.heading = name.text;
  ending.accent = name.colour;
  if (medal == Medal::gold) {
    ending.paragraphs = {
        translate(judgement.steps < goal ? N_("You have beaten the solver.") : N_("The solver did no better."))};
  } else {
    ending.paragraphs = {translate_plural("With these ghosts, {0} step wins gold, and {1} silver.",
                                          "With these ghosts, {0} steps win gold, and {1} silver.", goal,
                                          {goal, steps_for_silver(goal)})};
  }
}

}  // namespace gridcade::maze
