#include "agent/match.hpp"

namespace gridcade::agent {

BuiltInPlayer bot_player(const Recording& game, BotKind kind, PlayerId player) {
  return [bot = entry_of(*game.kind).parts->make_bot(kind, game.setup.seed, player)](
             const AnyState& now, std::vector<Command>& commands) { ask_bots({&bot, 1}, now, commands); };
}

Match::Match(Recording game, std::vector<Player> players, Tick last_tick)
    : game_(std::move(game)), entry_(&entry_of(*game_.kind)), last_tick_(last_tick) {
  for (Player& player : players) {
    if (std::holds_alternative<Program>(player)) before_ = now();
    seats_.push_back({std::move(player)});
  }
}

std::optional<Match::Question> Match::next_question() {
  for (; next_seat_ < seats_.size(); ++next_seat_) {
    Seat& seat = seats_[next_seat_];
    if (const auto* const built_in = std::get_if<BuiltInPlayer>(&seat.player)) {
      (*built_in)(now(), commands_);
    } else if (before_ && entry_->parts->agent.is_decision(*before_, now(), deciding())) {
      is_asking_ = true;
      has_notes_ = false;
      Question question{deciding(), question_for(*entry_, now(), deciding()),
                        !std::exchange(seat.has_been_asked, true)};
      if (seat.idle_decisions >= most_idle_decisions && now().is_waiting()) {
        fail(translate(
            has_started_
                ? N_("The program has given no command in {0} decisions, and the game waits for one.")
                : N_("The program has not started the game after {0} decisions. A game starts with its first command."),
            {most_idle_decisions}));
      } else {
        take_output("", Timing::before_reading);  // what came behind the last answer
      }
      return question;
    }
  }
  return std::nullopt;
}

void Match::play_tick() {
  if (before_) *before_ = now();
  game_.timeline.play(commands_);
  commands_.clear();
  next_seat_ = 0;
  has_started_ = has_started_ || now().status() != Status::ready;
}

void Match::take_output(std::string_view output, Timing timing) {
  const auto [notes, answer] = seats_[next_seat_].output.take(output);
  for (const std::string& note : notes) game_.notes.add(deciding(), now().tick(), note);
  has_notes_ = has_notes_ || !notes.empty();
  if (!answer) {
    fail(answer.error());
  } else if (const std::optional<std::string>& line = *answer; line && timing == Timing::before_reading) {
    fail(
        translate("The program wrote more than one line for a question. Start other lines with '# ', or print them to "
                  "standard error."));
  } else if (line) {
    take_answer(*line);
  }
}

void Match::take_answer(std::string_view answer) {
  const auto command = read_answer(answer, *entry_, now(), deciding());
  if (!command) {
    fail(command.error());
    return;
  }
  int& idle = seats_[next_seat_].idle_decisions;
  idle = !has_started_ || (now().is_waiting() && !*command) ? idle + 1 : 0;

  if (!has_notes_ && !game_.notes.at(deciding(), now().tick()).empty()) game_.notes.add(deciding(), now().tick(), "");
  std::ranges::copy(commands_of(*command), std::back_inserter(commands_));
  is_asking_ = false;
  ++next_seat_;
}

void Match::fail(std::string cause) {
  failure_ = {deciding(), std::move(cause)};
  is_asking_ = false;
}

}  // namespace gridcade::agent
