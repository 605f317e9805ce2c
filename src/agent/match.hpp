// One game in which programs may play. It never waits: its caller carries each question and what comes back.
#pragma once

#include "agent/protocol.hpp"
#include "replay/recording.hpp"

namespace gridcade::agent {

/// A player that is asked by the protocol.
struct Program {};
/// A bot or a script. It adds its commands for the tick.
using BuiltInPlayer = std::function<void(const AnyState& now, std::vector<Command>& commands)>;
using Player = std::variant<Program, BuiltInPlayer>;

BuiltInPlayer bot_player(const Recording& game, BotKind kind, PlayerId player);

struct Failure {
  PlayerId player;
  /// As sentences.
  std::string cause;
};

class Match {
 public:
  struct Question {
    PlayerId player;
    std::string line;
    /// Of that player in this game.
    bool is_first;
  };
  /// Whether a program had read its question when some output came.
  enum class Timing : std::uint8_t { before_reading, after_reading };

  /// The game is at tick 0, and the players are in their order.
  Match(Recording game, std::vector<Player> players, Tick last_tick);

  [[nodiscard]] bool is_over() const { return failure_ || now().is_last() || now().tick() >= last_tick_; }
  /// Nothing once all players have decided, and the tick can be played.
  std::optional<Question> next_question();
  void play_tick();

  // These are for the program that the last question was for.
  [[nodiscard]] bool awaits_answer() const { return is_asking_; }
  void take_output(std::string_view output, Timing timing = Timing::after_reading);
  /// It ends the match.
  void fail(std::string cause);

  [[nodiscard]] const AnyState& now() const { return game_.timeline.now(); }
  [[nodiscard]] const Recording& recording() const { return game_; }
  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

 private:
  struct Seat {
    Player player;
    OutputReader output = {};
    bool has_been_asked = false;
    int idle_decisions = 0;
  };

  [[nodiscard]] PlayerId deciding() const { return both_players[next_seat_]; }
  void take_answer(std::string_view answer);

  Recording game_;
  const CatalogEntry* entry_;
  std::vector<Seat> seats_;
  Tick last_tick_;
  /// The state of the tick before. Only a game with a program needs it.
  std::optional<AnyState> before_;
  /// The first that has not decided on this tick.
  std::size_t next_seat_ = 0;
  std::vector<Command> commands_;
  bool is_asking_ = false;
  bool has_notes_ = false;
  bool has_started_ = false;
  std::optional<Failure> failure_;
};

}  // namespace gridcade::agent
