// One moment of an arcade game.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/random.hpp"
#include "core/short_list.hpp"
#include "core/status.hpp"
#include "games/arcade/board.hpp"
#include "games/arcade/motion.hpp"

namespace gridcade::arcade {

struct Player {
  Motion motion;
  /// False until the first direction, and after running into a wall.
  bool moving = false;
  /// A turn that was pressed early, and is kept until it is possible.
  std::optional<Direction> wanted = std::nullopt;
};

/// What a ghost is doing. Fright is apart from this, because it reaches into the house too.
enum class Errand : std::uint8_t { waiting, leaving, hunting, returning, reviving };

struct Ghost {
  Motion motion;
  Errand errand = Errand::hunting;
  bool frightened = false;
  /// It sees the player, and is going that way or can turn that way at the next centre.
  bool chasing = false;
  /// Under the classic rules, it is to turn back at its next centre.
  bool turns_back = false;
  /// When waiting or reviving, the tick at which that may end.
  Tick until = 0;
};

/// What a ghost has done in this game, for its card. No rule reads it, and it is not hashed.
struct Deeds {
  int sightings = 0;
  int catches = 0;
  int times_eaten = 0;
};

/// How the rules page, and the state's JSON, name what a ghost is doing.
enum class Mode : std::uint8_t { house, roaming, chasing, frightened, eaten };

Mode mode_of(const Ghost& ghost);

enum class Happening : std::uint8_t {
  play_began,
  dot_eaten,
  pellet_eaten,
  ghost_eaten,
  player_spotted,
  ghost_revived,
  player_caught,
  board_cleared,
  round_set_up,
  game_lost,
  fruit_eaten,
  life_won,
  // Only in Rush.
  sleeper_woke,
  follower_eaten,
  half_cleared,
  half_rebuilt,
  combo_rose,
  near_miss,
  // In Rush and Versus.
  game_finished,
};

struct Event {
  Happening what = Happening::play_began;
  std::uint8_t ghost = 0;
  std::int16_t points = 0;
  Position where = {};
};

enum class Rules : std::uint8_t { sight, classic, rush };

/// What is chosen before a game.
struct Terms {
  Rules rules = Rules::sight;
  /// For practice: ghosts do no harm.
  bool is_immortal = false;
  /// Each level has a new board, made from this.
  std::optional<Seed> endless = std::nullopt;
  bool operator==(const Terms&) const = default;
};

/// What only the classic rules keep.
struct Classic {
  /// Ticks of play since the last "ready", less those of fright.
  Tick phase_clock = 0;
  /// On this level.
  std::size_t fruit_served = 0;
  Tick fruit_ends = 0;
  bool had_extra_life = false;
};

/// A person's hold on the first ghost.
struct GhostSteering {
  /// A turn that was pressed early, and is kept until it is possible.
  std::optional<Direction> wanted;
};

struct State {
  static constexpr std::string_view game = "arcade";

  std::shared_ptr<const Course> course;
  Terms terms;
  Tick tick = 0;
  Status status = Status::ready;
  Tick status_since = 0;
  /// Whether the first direction has been pressed.
  bool begun = false;
  Random random;

  int level = 1;
  int lives = starting_lives;
  std::int64_t score = 0;
  CellSet food;
  int food_left = 0;
  Tick fright_ends = 0;
  int eaten_on_pellet = 0;
  Classic classic;
  /// Only a variant changes these two, and hashes them.
  int points_for_a_dot = dot_points;
  std::optional<GhostSteering> steering;

  Player player;
  std::vector<Ghost> ghosts;
  /// By ghost id.
  std::vector<Deeds> deeds;

  /// What happened in the step that led here, for effects and sound. No rule reads it, and it is not
  /// hashed; on a map with crowds of ghosts, a tick's last events may be left out.
  ShortList<Event, 8> events;

  [[nodiscard]] bool is_classic() const { return terms.rules == Rules::classic; }
  [[nodiscard]] std::size_t board_index() const { return static_cast<std::size_t>(level - 1) % course->size(); }
  [[nodiscard]] const Board& board() const { return (*course)[board_index()]; }
};

Digest digest_of(const State& state);
void hash_fields(const State& state, Hasher& hasher);
void write_fields(const State& state, JsonWriter& json);
/// The members `row`, `col` and `dir`.
void write_motion(const Motion& motion, GridSize size, JsonWriter& json);

}  // namespace gridcade::arcade
