#include "cli/programs.hpp"

#include "cli/child_process.hpp"
#include "core/overloaded.hpp"

namespace gridcade::cli {
namespace {

Ending ask(agent::Match& match, agent::Match::Question question, ChildProcess& program, agent::Timeouts timeouts) {
  using Timing = agent::Match::Timing;
  const std::chrono::milliseconds timeout = question.is_first ? timeouts.start : timeouts.move;
  program.send(std::move(question.line), timeout);
  Ending ending = Ending::played;
  const Overloaded take{
      [&](const ChildProcess::Output& output) {
        match.take_output(output.bytes, output.follows_reading ? Timing::after_reading : Timing::before_reading);
      },
      [&](ChildProcess::Timeout) {
        match.fail(
            format("The program did not answer within {} ms. It must read each line, and flush its output after "
                   "each answer. To give it longer, use {}.",
                   {timeout.count(), question.is_first ? "--start-timeout" : "--move-timeout"}));
      },
      [&](const ChildProcess::End& end) { match.fail(end.cause); },
      [&](ChildProcess::Interruption) {
        match.fail("The run was interrupted.");
        ending = Ending::interrupted;
      }};
  while (match.awaits_answer()) std::visit(take, program.next_event());
  return ending;
}

}  // namespace

Ending play_match(agent::Match& match, const ProgramCommands& commands, agent::Timeouts timeouts,
                  const std::function<bool()>& before_tick) {
  std::array<std::unique_ptr<ChildProcess>, 2> programs;
  for (std::size_t player = 0; const std::optional<std::string>& command : commands)
    programs[player++] = command ? std::make_unique<ChildProcess>(*command) : nullptr;

  while (!match.is_over()) {
    if (std::optional<agent::Match::Question> question = match.next_question()) {
      ChildProcess& program = *programs[std::to_underlying(question->player)];
      if (ask(match, std::move(*question), program, timeouts) == Ending::interrupted) return Ending::interrupted;
    } else if (before_tick()) {
      match.play_tick();
    } else {
      break;
    }
  }
  for (const std::unique_ptr<ChildProcess>& program : programs) {
    if (program && !match.failure()) program->let_finish(timeouts.move);
  }
  return Ending::played;
}

}  // namespace gridcade::cli
