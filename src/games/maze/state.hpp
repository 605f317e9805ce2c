// One moment of a Key Maze attempt.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/command.hpp"
#include "core/json.hpp"
#include "core/random.hpp"
#include "core/short_list.hpp"
#include "core/status.hpp"
#include "games/maze/maze.hpp"

namespace gridcade::maze {

enum class Mode : std::uint8_t { stand, run, turns };
enum class Speed : std::uint8_t { easy, normal, hard };
enum class Kind : std::uint8_t { wanderer, watcher, hunter };

inline constexpr Tick player_step_ticks = 10;

constexpr Tick ghost_step_ticks(Speed speed) { return std::array{20, 15, 10}[std::to_underlying(speed)]; }
constexpr Kind kind_of(std::size_t ghost) { return static_cast<Kind>(ghost % 3); }
constexpr const char* name_of(Kind kind) {
  return std::array{"wanderer", "watcher", "hunter"}[std::to_underlying(kind)];
}

inline constexpr Verb wait_verb{"wait"};
inline constexpr std::array<std::string_view, 2> goto_parameters{"ROW", "COL"};
inline constexpr Verb goto_verb{"goto", goto_parameters};

constexpr Command go_to(Cell cell) { return {&goto_verb, {cell.row + 1, cell.col + 1}}; }

/// The player or a ghost. It stands on a whole cell; its last step is kept so that the picture can glide.
struct Walker {
  Cell cell;
  /// Nothing before its first step.
  std::optional<Direction> heading = std::nullopt;
  /// The tick from which its last step set out.
  Tick stepped_on = 0;
  int steps = 0;
};

struct Ghost : Walker {
  /// Whether it has the player in a clear line, and how often that has begun. Only the watcher acts on it.
  bool sees_player = false;
  int sightings = 0;
};

enum class Happening : std::uint8_t { stepped, waited, bumped, key_taken, unlocked, spotted, caught, won };

struct Event {
  Happening what = Happening::stepped;
  Cell where = {};
};

struct PositionLog;

struct State {
  static constexpr std::string_view game = "maze";

  std::shared_ptr<const Maze> maze;
  /// If there is any, it moves everyone in place of the rules.
  std::shared_ptr<const PositionLog> log;
  Mode mode = Mode::stand;
  Speed speed = Speed::normal;
  /// For practice: ghosts do no harm.
  bool is_immortal = false;
  /// Which maze of an endless game this is; 0 for a map from a file. No rule reads it.
  int depth = 0;
  Tick tick = 0;
  Status status = Status::ready;
  Random random;

  /// The attempt's own time: it starts with the first command, and in turns mode runs only within a turn.
  Tick clock = 0;
  /// By that clock, when the player may step again.
  Tick ready_at = 0;

  Walker player;
  /// The latest command that has not been carried out: one that came early, or in run mode a turn.
  std::optional<Command> kept;
  /// In run mode, whether the player goes on by itself.
  bool running = false;
  /// The cell that the player is walking to.
  std::optional<Cell> goal;

  std::vector<Ghost> ghosts;
  CellSet keys;
  int keys_left = 0;

  /// What happened in the step that led here, for effects and sound. No rule reads it, and it is not hashed.
  ShortList<Event, 6> events;
  bool moved = false;
};

Digest digest_of(const State& state);
void hash_fields(const State& state, Hasher& hasher);
void write_fields(const State& state, JsonWriter& json);

}  // namespace gridcade::maze
