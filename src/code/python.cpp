#include "code/python.hpp"

#include "core/utf8.hpp"

namespace gridcade::code {
namespace {

using Kind = PythonEvent::Kind;

/// Python has loaded before the first question, so that gets no more time than the others.
constexpr std::chrono::milliseconds answer_timeout = agent::Timeouts().move;

std::string cause_of(const PythonEvent& event) {
  constexpr std::size_t longest_text = 2000;
  switch (event.kind) {
    case Kind::never_plays:
      return translate("The program ended without playing. Its last line must be gridcade.play(choose).");
    case Kind::reads_input:
      return translate(
          "In the page, a program cannot read sys.stdin. Put one decision into a function choose(state) that "
          "returns the command, and end with gridcade.play(choose). That runs under the tool too.");
    case Kind::writes_file:
      return translate("In the page, a program cannot write files.");
    case Kind::out_of_memory:
      return translate("The program was stopped, because it needed more than 256 MB of memory.");
    case Kind::timeout:
      return translate(
          "The program was stopped, because it gave no answer in {0} seconds. It is in an endless loop, or too slow.",
          {answer_timeout / std::chrono::seconds(1)});
    case Kind::crash:
      return translate("Python itself has stopped: {0}", {printable(event.text.substr(0, longest_text))});
    case Kind::stopped:
      return translate("The program was stopped here.");
    case Kind::exception:
    case Kind::output:
      break;
  }
  return printable(event.text.substr(0, longest_text));
}

/// After any other, the interpreter may still be at work, or have no memory left.
bool leaves_it_idle(Kind kind) { return kind >= Kind::exception && kind <= Kind::writes_file; }

}  // namespace

std::string Loading::sentence() const {
  /// By `State`.
  constexpr std::array sentences{N_("Python is loading. This happens only once."), N_("Python is starting."), Phrase(),
                                 N_("Python could not be loaded. Check the connection, and reload the page."),
                                 N_("Python cannot run here. This browser is too old for it, or the site's "
                                    "Content-Security-Policy forbids it. You "
                                    "can still write programs, and save them for the tool.")};
  return translate(sentences[std::to_underlying(state)]);
}

void Python::start(Flow<> job) {
  stop();
  if (!loading_.has_failed()) job_.emplace(std::move(job)).handle().resume();
}

void Python::stop() {
  if (asked_) discard(*asked_);
  asked_.reset();
  job_.reset();
}

void Python::stop_match() {
  if (asked_) take(*asked_, {Kind::stopped, "", 0});
}

void Python::set_loading(Loading loading) {
  loading_ = loading;
  if (loading_.has_failed()) stop();
}

void Python::discard(std::size_t interpreter) {
  owners_[interpreter].reset();
  host_->discard_python(interpreter);
}

std::vector<std::size_t> Python::interpreters_for(std::span<const Agent> agents) {
  std::vector<std::size_t> chosen{0, 1};
  if (owners_[1] == agents.front().owner || (agents.size() == 2 && owners_[0] == agents.back().owner)) chosen = {1, 0};
  for (std::size_t side = 0; side < chosen.size(); ++side) {
    const std::optional<Hash> owner = side < agents.size() ? std::optional(agents[side].owner) : std::nullopt;
    if (owners_[chosen[side]] && owners_[chosen[side]] != owner) discard(chosen[side]);
    owners_[chosen[side]] = owner;
  }
  return chosen;
}

Flow<Outcome> Python::play(agent::Match match, std::vector<Agent> agents) {
  const std::vector<std::size_t> interpreters = interpreters_for(agents);
  PythonEvent last;
  while (!match.is_over()) {
    const std::optional<agent::Match::Question> question = match.next_question();
    if (!question) match.play_tick();
    if (!question || !match.awaits_answer()) continue;

    const std::size_t side = std::to_underlying(question->player);
    asked_ = interpreters[side];
    host_->ask_python(interpreters[side], question->is_first ? &agents[side].program : nullptr, question->line,
                      answer_timeout);
    while (match.awaits_answer()) {
      last = co_await NextEvent{{}, this};
      last.kind == Kind::output ? match.take_output(last.text) : match.fail(cause_of(last));
    }
    asked_.reset();
    if (match.failure() && !leaves_it_idle(last.kind)) discard(interpreters[side]);
  }
  ++matches_played_;
  co_return {std::move(match), last.line};
}

void Python::take(std::size_t interpreter, PythonEvent event) {
  if (asked_ != interpreter) {
    if (event.kind == Kind::timeout) return;  // that of a question that has had its answer
    // Only a program that has reached round its runner speaks unasked. Its next question finds no program.
    host_->discard_python(interpreter);
    return;
  }
  event_ = std::move(event);
  waiting_.resume();
}

}  // namespace gridcade::code
