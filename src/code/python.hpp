// Plays matches whose programs run in the browser's Python.
#pragma once

#include "agent/match.hpp"
#include "code/host.hpp"
#include "flow/flow.hpp"

namespace gridcade::code {

/// A game in the page stops here, since an agent may well walk about for ever.
inline constexpr Tick longest_game = 10 * 60 * ticks_per_second;

struct Loading {
  /// web/code/python.js knows these by number.
  enum class State : std::uint8_t { downloading, starting, ready, not_downloaded, not_allowed };

  State state = State::downloading;
  int percent = 0;

  [[nodiscard]] bool has_failed() const { return state >= State::not_downloaded; }
  /// For the player. It is empty once Python is ready.
  [[nodiscard]] std::string sentence() const;
};

/// It comes from a stranger's code, so it can only ever harm that program's own game.
struct PythonEvent {
  /// web/code/events.js knows all but the last by number.
  enum class Kind : std::uint8_t {
    output,
    exception,
    never_plays,
    reads_input,
    writes_file,
    out_of_memory,
    timeout,
    crash,
    stopped
  };

  Kind kind = Kind::output;
  std::string text;
  /// Of the program, from 1. It is 0 if none is known.
  int line = 0;
};

struct Agent {
  /// Only the programs of one owner ever share an interpreter.
  Hash owner;
  std::string program;
};

/// A match that has stopped.
struct Outcome {
  agent::Match match;
  /// Of the failure, as `PythonEvent` has it.
  int line = 0;
};

/// It does one job at a time. A job waits only for Python, so no dialog and no other flow waits for the job.
class Python {
 public:
  explicit Python(Host& host) : host_(&host) {}

  /// In place of any other.
  void start(Flow<> job);
  /// Destroys the job.
  void stop();
  /// Fails the match that is being played. The job then goes on as after any failure.
  void stop_match();
  [[nodiscard]] bool is_running() const { return job_ && !job_->handle().done(); }

  /// For a job. The agents are the match's programs, in their order.
  Flow<Outcome> play(agent::Match match, std::vector<Agent> agents);

  void take(std::size_t interpreter, PythonEvent event);
  /// It counts the matches that have stopped. Nothing that a view shows changes during one.
  [[nodiscard]] int matches_played() const { return matches_played_; }
  void set_loading(Loading loading);
  [[nodiscard]] const Loading& loading() const { return loading_; }

 private:
  struct NextEvent : std::suspend_always {
    Python* python;

    void await_suspend(std::coroutine_handle<> step) const { python->waiting_ = step; }
    [[nodiscard]] PythonEvent await_resume() const { return std::move(python->event_); }
  };

  /// One for each agent. Those that had another owner are discarded.
  std::vector<std::size_t> interpreters_for(std::span<const Agent> agents);
  void discard(std::size_t interpreter);

  Host* host_;
  Loading loading_;
  /// By interpreter. Nothing for one that has run no program.
  std::array<std::optional<Hash>, 2> owners_;
  std::optional<Flow<>> job_;
  /// The interpreter whose answer the job waits for.
  std::optional<std::size_t> asked_;
  std::coroutine_handle<> waiting_;
  PythonEvent event_;
  int matches_played_ = 0;
};

}  // namespace gridcade::code
