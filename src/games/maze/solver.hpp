// Searches the real game, with its ghosts and their dice, for a win in few steps.
#pragma once

#include <map>

#include "games/maze/rules.hpp"
#include "games/maze/steps_to_go.hpp"

namespace gridcade::maze {

enum class Verdict : std::uint8_t { solved, impossible, unknown };

struct Solution {
  Verdict verdict = Verdict::unknown;
  /// Whether no win has fewer steps. Waiting costs none.
  bool is_optimal = false;
  /// At the win, counted from the start of the attempt.
  int steps = 0;
  /// One for each moment at which the player may step.
  std::vector<TimedCommand> commands = {};
};

/// Counted in work and not in time, so that every machine finds the same solution. A unit takes about 0.1 µs.
struct Budget {
  std::int64_t to_find_a_win = 40'000'000;
  /// From the first win on, for a shorter one.
  std::int64_t to_improve_it = 3'000'000;
  /// For the states of one layer.
  std::size_t bytes = 48'000'000;
};

/// At the next moment at which the player may step, or at the end.
State once_ready(State state);
/// Equal for two states of one attempt that go on alike, whatever their ticks and their steps so far.
Hash position_hash(const State& state);

/// A beam search, which is repeated with an ever wider beam. A pass that has left out nothing is a proof.
class Solver {
 public:
  /// It may start in the middle of an attempt. One that is over has no solution.
  explicit Solver(State start, Budget budget = {});

  /// Does about so much work, and returns whether there is more to do.
  bool advance(std::int64_t work);
  /// From 0 to 1.
  [[nodiscard]] float progress() const;
  /// The best so far.
  [[nodiscard]] const Solution& solution() const { return best_; }

 private:
  /// A decision that led to a kept state. With no way, it is to wait.
  struct Decision {
    std::int32_t previous = -1;
    Tick tick = 0;
    std::optional<Direction> way;
  };
  struct Node {
    State state;
    Decision last;
    /// Less is better.
    int rank = 0;
  };

  void begin_pass();
  void end_pass();
  void expand(const Node& node);
  void add_child(const Node& node, Decision decision);
  void note_win(const Node& node);
  void next_layer();

  State start_;
  Budget budget_;
  StepsToGo to_go_;
  std::int64_t work_a_move_;
  std::size_t widest_;

  Solution best_;
  bool is_finished_ = false;
  std::int64_t work_done_ = 0;
  std::int64_t work_limit_;

  // These belong to one pass.
  std::size_t width_ = 1;
  int layers_left_ = 0;
  bool has_left_out_ = false;
  std::vector<Node> layer_;
  std::vector<Node> children_;
  std::vector<Decision> decisions_;
  /// The fewest steps with which each position has been kept.
  std::map<Hash, int> kept_;
};

Solution solve(State start, Budget budget = {});
/// If the budget runs out with no win, this gives the smart bot's, if that wins.
Solution solve_or_ask_bot(const State& start, Budget budget = {});

/// Plays the solution on from a state. `tick` is given each state, and the command that follows it.
void follow(const Solution& solution, State state, auto tick) {
  for (auto next = solution.commands.begin(); next != solution.commands.end();) {
    const std::optional<Command> command = next->tick == state.tick ? std::optional((next++)->command) : std::nullopt;
    tick(state, command);
    state = step(std::move(state), commands_of(command));
  }
}

}  // namespace gridcade::maze
