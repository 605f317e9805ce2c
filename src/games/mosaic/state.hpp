// One moment of a game of Mathmosaic.
#pragma once

#include "core/command.hpp"
#include "core/json.hpp"
#include "core/status.hpp"
#include "games/mosaic/board.hpp"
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

constexpr Command place(Move move) {
  const auto small = [](int number) { return static_cast<std::int16_t>(number); };
  return {&place_verb, {small(move.slot), small(move.hex.q), small(move.hex.r), small(move.turns)}};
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
  Board board;
  Supply supply;

  /// The step that led here, for effects and sound: where it laid a tile, and how long the ledger was before it.
  /// No rule reads these, and they are not hashed.
  std::optional<CellId> laid;
  std::size_t ledger_before = 0;

  [[nodiscard]] std::span<const Reckoning> latest() const { return board.ledger().subspan(ledger_before); }
};

Digest digest_of(const State& state);
void hash_fields(const State& state, Hasher& hasher);
void write_fields(const State& state, JsonWriter& json);

}  // namespace gridcade::mosaic
