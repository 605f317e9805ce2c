// The ways to play. A mode decides what follows a game, and holds all that it needs for that.
#pragma once

#include <memory>
#include <variant>

#include "play/rival.hpp"
#include "store/entry.hpp"

namespace gridcade::play {

inline constexpr int full_lives = 3;

struct MapName {
  /// Such a map's title follows the player's language.
  std::optional<OurMap> ours = std::nullopt;
  /// A user's own text, or else one of ours in English.
  std::string text = {};
  /// A daily game's map has that game's title.
  std::optional<DailyGame> daily = std::nullopt;

  /// Its index, if it is one of the built-in maps.
  [[nodiscard]] std::optional<std::size_t> built_in() const {
    return ours && ours != OurMap(EndlessMaps{}) ? std::optional(std::get<std::size_t>(*ours)) : std::nullopt;
  }
};

inline constexpr Phrase pasted_title = N_("Pasted text");
inline constexpr Phrase linked_title = N_("From a link");

struct FreePlay {
  MapName map;
};

/// The built-in maps, in the order of the `TourPlan`.
struct Tour {
  std::size_t map = 0;
  /// As this attempt began.
  int lives = full_lives;
};

/// Ever deeper generated maps. The depth is an option of the setup.
struct Endless {
  int lives = full_lives;
};

struct Daily {
  DailyGame game;
  /// A friend's result, from their link.
  std::optional<std::int64_t> to_beat = std::nullopt;
};

struct Race {
  MapName map;
  std::shared_ptr<Rival> rival;
};

/// The editor's draft is being tried out.
struct DraftTest {};

/// One pupil's game, or one of their puzzles, in a teacher's task.
struct Assignment {
  /// The task's identity.
  Hash task = {};
  /// It has no effort, which is added up for the hand-in.
  Label label;
};

using Mode = std::variant<FreePlay, Tour, Endless, Daily, Race, DraftTest, Assignment>;

/// What a game's replay says of its player. It is empty but in a task.
Label label_of(const Mode& mode);

/// What the map of a daily game is called once an ordinary game is played on it, as a `MapName` has it.
std::string title_of_map_of(Date date);

/// In the player's language, which may have changed since the title was stored.
std::string shown_title(const std::string& text);
MapName map_name_of(const Mode& mode);

/// The mode for playing on like a replay: daily if it is of a daily game, and otherwise free.
Mode mode_like(const GameKind& kind, const Setup& setup, std::string title);

/// Nothing where the mode has no lives. A lost attempt has cost one.
std::optional<int> lives_left(const Mode& mode, Status status);
/// What a game is once its lives have passed to the next one.
Mode without_lives(const Mode& mode);

/// Of a stored game.
std::optional<DailyGame> daily_game_of(const GameKind& kind, const store::Entry& game);

/// All but a race's rival, which is in the entry's body. With no rival, a race is read as free play.
void write_mode(const GameKind& kind, const Mode& mode, store::Entry& entry);
Mode read_mode(const GameKind& kind, const store::Entry& entry, std::shared_ptr<Rival> rival = nullptr);

}  // namespace gridcade::play
