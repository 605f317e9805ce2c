// One moment of a game of Mathmosaic.
#pragma once

#include "core/command.hpp"
#include "core/json.hpp"
#include "core/status.hpp"
#include "games/mosaic/answers.hpp"
#include "games/mosaic/duel.hpp"
#include "games/mosaic/puzzle.hpp"
#include "games/mosaic/supply.hpp"

namespace gridcade::mosaic {

struct Move {
  int slot = 0;
  Hex hex = {};
  int turns = 0;
  bool operator==(const Move&) const = default;
};

inline constexpr std::array<std::string_view, 4> place_parameters{"SLOT", "Q", "R", "TURNS"};
inline constexpr Verb place_verb{"place", place_parameters};

inline constexpr std::array<std::string_view, 1> answer_parameters{"RESULT"};
inline constexpr Verb answer_verb{"answer", answer_parameters, largest_result};
inline constexpr Verb remainder_verb{"answer remainder"};

constexpr Command place(Move move) { return {&place_verb, {move.slot, move.hex.q, move.hex.r, move.turns}}; }
constexpr Command give(Answer answer) { return answer ? Command{&answer_verb, {*answer}} : Command{&remainder_verb}; }

constexpr Answer answer_of(const Command& command) {
  return command.verb == &answer_verb ? Answer(command.arguments[0]) : std::nullopt;
}

constexpr Move move_of(const Command& command) {
  const auto [slot, q, r, turns] = command.arguments;
  return {slot, {q, r}, turns};
}

struct State {
  static constexpr std::string_view game = "mosaic";

  Tick tick = 0;
  Status status = Status::ready;
  std::int64_t score = 0;
  Options options;
  /// Null in an ordinary game.
  std::shared_ptr<const Puzzle> puzzle;
  Board board;
  Supply supply;
  Answers answers;
  /// With one, `score` is that of both players together.
  std::optional<Duel> duel;

  // These are for effects and sound. No rule reads them, and they are not hashed.

  /// Where the step that led here laid a tile, and whether it took an answer.
  std::optional<CellId> laid;
  bool has_answered = false;
  /// How much of the ledger had been shown before the last tick that had a command.
  std::size_t shown_before = 0;

  /// The vortices that the last move or answer has shown.
  [[nodiscard]] std::span<const Reckoning> latest() const {
    return board.ledger().first(answers.shown()).subspan(shown_before);
  }
  /// The calculation whose result the player has to give now.
  [[nodiscard]] std::optional<Reckoning> question() const {
    const bool is_open = answers.shown() < board.ledger().size() && !is_over(status);
    return is_open ? std::optional(board.ledger()[answers.shown()]) : std::nullopt;
  }
  /// Whether a tile may go there.
  [[nodiscard]] bool is_open(CellId cell) const {
    return board.is_free(cell) && (!puzzle || std::ranges::contains(puzzle->open, cell));
  }
  [[nodiscard]] std::size_t moves_made() const { return board.tiles_laid() - (puzzle ? puzzle->laid.size() : 0); }
};

Digest digest_of(const State& state);
void hash_fields(const State& state, Hasher& hasher);
/// The same for two states that differ only by the clock.
Hash position_hash(const State& state);
void write_fields(const State& state, JsonWriter& json);

}  // namespace gridcade::mosaic
