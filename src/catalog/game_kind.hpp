// What the tool and the page know about a game: one row of a table, which joins its rules to its formats.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "catalog/date.hpp"
#include "catalog/log_format.hpp"
#include "catalog/marking.hpp"
#include "catalog/tour.hpp"
#include "core/any_state.hpp"
#include "core/diagnostics.hpp"
#include "core/job.hpp"
#include "core/message.hpp"
#include "core/setup.hpp"
#include "formats/commands.hpp"

namespace gridcade {

enum class BotKind : std::uint8_t { random, smart };

/// Asked on every tick for that tick's command.
using Bot = std::function<std::optional<Command>(const AnyState&)>;

/// Makes a `Bot` of one that knows its game's state.
template <GameState S, class TypedBot>
Bot bot_for(TypedBot bot) {
  return [bot = std::move(bot)](const AnyState& state) mutable { return bot(state.as<S>()); };
}

/// Something of our own to play on.
struct BuiltIn {
  Phrase title;
  std::span<const std::string_view> files;
  /// For one of a chapter, its place there from 1. The title is then the chapter's, and the player's progress is kept.
  int number = 0;
};

/// In the player's language, with its number.
std::string title_of(const BuiltIn& built_in);

struct Generator {
  GridSize usual;
  GridSize least;
  /// A map in its clean form.
  std::string (*make)(Seed seed, GridSize size);
};

inline constexpr std::array deaths_in_title{Phrase(), N_("no deaths")};
inline constexpr Option deaths_option{.name = "deaths",
                                      .label = N_("Deaths"),
                                      .in_title = deaths_in_title,
                                      .names = on_off_names,
                                      .labels = on_off_labels,
                                      .is_for_practice = true,
                                      .explanation = N_("With deaths off, ghosts cannot catch you.")};

inline constexpr Option players_option{.name = "players", .fallback = 1, .least = 1, .most = 2};

inline bool is_for_two(const Setup& setup) { return setup.value_of(players_option) == 2; }

/// The score of a game that has ended.
inline std::optional<std::int64_t> final_score(const AnyState& state) {
  return is_over(state.status()) ? std::optional(state.digest().score) : std::nullopt;
}

/// An option's value that makes another game of it, under a name of its own. The page asks for it game by game, and
/// never keeps it among the player's own options.
struct Variant {
  Phrase title;
  const Option* option;
  int value;
};

struct DailyPuzzles {
  /// A file in its clean form.
  Job<std::string> (*make)(Date date);
  /// Whether a clean file says that it is that day's. Making it again to be sure would take too long.
  bool (*is_of)(Date date, std::string_view file);
};

/// A game that is new each day, and the same for everyone.
struct DailySeries {
  Phrase title;
  /// Stored games have it as their `variant`. That of the main game is empty.
  std::string_view name = {};
  const Variant* variant = nullptr;
  const DailyPuzzles* puzzles = nullptr;
};
inline constexpr std::array one_daily_series{DailySeries{N_("Daily game")}};

/// Why a setup cannot be played, and the option that has to give way.
struct Conflict {
  const Option* option;
  Phrase cause;
};

struct GameKind {
  /// For programs, and for people.
  std::string_view name;
  Phrase title;
  /// `start` plays every version up to this one, as its setup says. What a released version does never changes.
  int newest_rules_version;
  Vocabulary verbs;
  std::span<const Option* const> options;
  std::span<const BuiltIn> built_in;
  /// How much of a text speaks for its being this game's map.
  int (*evidence)(std::string_view text);
  /// The state at tick 0.
  Reading<AnyState> (*start)(const Setup& setup);
  /// What a game is played on, written in one way whatever way it was typed.
  std::vector<std::string> (*clean_files)(const AnyState& state);

  /// What the game is worth as a record, if anything. More is better. A game for two is worth nothing.
  std::optional<std::int64_t> (*result)(const AnyState& state) = final_score;

  /// The main game's comes first.
  std::span<const DailySeries> dailies = one_daily_series;

  // Not every game has these.

  /// So many of the options, from the first, are in every replay, as they were in the first release's. A later one is
  /// written only where it says something, so that a game that the release could play keeps its very text.
  std::size_t options_always_written = 0;
  /// With one, a game with no files is endless.
  const Generator* generator = nullptr;
  /// The option that numbers the games of an endless run, which share three lives. Null if that is a single game.
  const Option* depth = nullptr;
  /// Why the last of a tick's commands is illegal, if it is.
  std::optional<std::string> (*objection)(const AnyState& state, Commands commands) = nullptr;
  /// With one, the built-in maps are its levels.
  const TourPlan* tour = nullptr;
  /// It has no clock: a tick is a move, which can be undone.
  bool has_moves = false;
  /// The commands that are no move, but follow one up.
  Vocabulary follow_ups = {};
  /// With `clock` on, ticks are real time although the game has moves. With `hints` off, there is no undo.
  const Option* clock = nullptr;
  const Option* hints = nullptr;
  std::span<const Variant> variants = {};
  std::optional<Conflict> (*conflict)(const Setup& setup) = nullptr;
  /// Leaves out the options that do not apply to a game that starts so.
  void (*drop_unused_options)(const AnyState& start, Setup& setup) = nullptr;
  /// For files that leave part of the game to the seed, the one that the page uses unless it is given another.
  std::optional<Seed> (*seed_of_files)(const std::vector<std::string>& files) = nullptr;
  /// What a map calls itself, which may be nothing.
  std::string (*own_title)(const AnyState& start) = [](const AnyState&) { return std::string(); };
  /// In the player's language, where the options say better than the map what the game is. Otherwise it is empty.
  std::string (*title_of_setup)(const Setup& setup) = [](const Setup&) { return std::string(); };
  Marking marking = {};
  const LogFormat* log_format = nullptr;
};

/// Null for the main game.
const Variant* variant_of(const GameKind& kind, const Setup& setup);
std::optional<Conflict> conflict_of(const GameKind& kind, const Setup& setup);
/// With each option that has to give way at its fallback.
Setup without_conflicts(const GameKind& kind, Setup setup);

std::optional<Seed> seed_of_files(const GameKind& kind, const std::vector<std::string>& files);
bool ticks_are_moves(const GameKind& kind, const Setup& setup);
bool allows_undo(const GameKind& kind, const Setup& setup);

/// Whether a game has a goal to reach, and so is either solved or not.
bool is_puzzle(const GameKind& kind, const AnyState& state);

/// With the page's default for each option that has not been chosen.
Setup with_page_defaults(const GameKind& kind, Setup setup);

/// Whether an option makes the game practice, however it is played.
bool is_eased(const GameKind& kind, const Setup& setup);

/// With no starting level or depth, since those hold for one choice of map.
Setup without_level(const GameKind& kind, Setup setup);

/// Seed 0, the usual options and one of the built-in maps.
Setup built_in_setup(const GameKind& kind, std::size_t index = 0);

/// The generator's maps, one after another.
struct EndlessMaps {
  bool operator==(const EndlessMaps&) const = default;
};
/// What can be played with no file: one of the built-in maps, or the endless game.
using OurMap = std::variant<std::size_t, EndlessMaps>;

/// In their clean form.
std::vector<std::string> built_in_files(const GameKind& kind, OurMap map);
/// Which of ours some clean files are.
std::optional<OurMap> our_map_of(const GameKind& kind, const std::vector<std::string>& files);
/// Stored games and hashes give the endless game the number after the last built-in map's.
std::size_t stored_number_of(const GameKind& kind, OurMap map);
std::optional<OurMap> our_map_numbered(const GameKind& kind, std::int64_t stored_number);

/// Where a game's levels are separate maps, `level` picks one of the built-in ones, counted from 1.
std::optional<Option> map_option(const GameKind& kind);

}  // namespace gridcade
