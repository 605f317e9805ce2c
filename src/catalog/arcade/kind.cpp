#include "catalog/arcade/kind.hpp"

#include "embedded/arcade_files.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/generator.hpp"
#include "games/arcade/rush/rules.hpp"
#include "games/arcade/versus/rules.hpp"

namespace gridcade::arcade {
namespace {

constexpr auto verbs = [] {
  using enum Direction;
  std::array<const Verb*, 8> all{};
  for (std::size_t index = 0; const PlayerId player : both_players) {
    for (const Direction way : {up, down, left, right}) all[index++] = steer_as(player, way).verb;
  }
  return all;
}();
constexpr std::array options{&level_option, &rules_option, &deaths_option, &players_option, &rounds_option};
constexpr std::array variants{Variant{N_("Rush"), &rules_option, std::to_underlying(Rules::rush)},
                              Variant{N_("Versus"), &players_option, 2}};
constexpr std::array dailies{DailySeries{N_("Daily PacMan")},
                             DailySeries{N_("Daily Rush"), variants[0].title.english(), variants.data()}};
constexpr Generator generator{usual_size, least_size,
                              [](Seed seed, GridSize size) { return write_arcade_map(generate_map(seed, size)); }};
constexpr std::array built_in{BuiltIn{N_("The three boards"), embedded::arcade_files}};

bool is_changed(const Setup& setup, const Option& option) { return setup.value_of(option) != option.fallback; }
Rules rules_of(const Setup& setup) { return static_cast<Rules>(setup.value_of(rules_option)); }

std::optional<Conflict> conflict(const Setup& setup) {
  const bool is_versus = is_changed(setup, players_option);
  if (is_versus && is_changed(setup, rules_option))
    return Conflict{&rules_option, N_("Two players play by the sight rules, and not by the classic ones or Rush.")};
  if (is_versus && is_changed(setup, deaths_option))
    return Conflict{&deaths_option, N_("A round of Versus ends with a catch, so deaths cannot be off.")};
  if (is_changed(setup, rounds_option) && (!is_versus || setup.value_of(rounds_option) % 2 != 0))
    return Conflict{&rounds_option, N_("Rounds are for two players, and their number must be even.")};
  if (rules_of(setup) != Rules::rush) return std::nullopt;
  // A setup has the three built-in boards by default, so only a single file is a map that the player chose.
  if (setup.files.size() == 1) return Conflict{&rules_option, N_("Rush builds its own board, so it takes no map.")};
  if (is_changed(setup, level_option))
    return Conflict{&level_option, N_("Rush has no levels. It speeds up as you eat.")};
  return std::nullopt;
}

Reading<AnyState> start(const Setup& setup) {
  if (rules_of(setup) == Rules::rush) return Accepted{AnyState(new_rush(setup.seed, is_changed(setup, deaths_option)))};
  auto course = std::make_shared<Course>();
  course->reserve(setup.files.size());
  std::vector<Diagnostic> warnings;
  for (const std::string& file : setup.files) {
    Reading<Map> map = read_arcade_map(file);
    if (!map) return std::unexpected(std::move(map.error()));
    course->emplace_back(std::move(map->value));
    for (Diagnostic& warning : map->warnings) warnings.push_back(std::move(warning));
  }
  const Terms terms{.rules = rules_of(setup),
                    .is_immortal = is_changed(setup, deaths_option),
                    .endless = setup.files.empty() ? std::optional(setup.seed) : std::nullopt};
  State first = new_game(std::move(course), setup.seed, setup.value_of(level_option), terms);
  if (!is_changed(setup, players_option)) return Accepted{AnyState(std::move(first)), std::move(warnings)};
  if (!first.board().is_haunted()) {
    return std::unexpected(
        Diagnostics{.errors = {{{}, translate("Versus needs a ghost that can reach PacMan. Add one to the map.")}}});
  }
  return Accepted{AnyState(new_versus(std::move(first), setup.seed, setup.value_of(rounds_option))),
                  std::move(warnings)};
}

std::optional<std::string> objection(const AnyState& state, Commands commands) {
  if (state.holds<Versus>() || direction_of(commands.back())) return std::nullopt;
  return translate("This is the second player's command, but the game has one player. Remove the line.");
}

std::vector<std::string> clean_files(const AnyState& state) {
  std::vector<std::string> files;
  if (state.as<State>().terms.endless || state.holds<Rush>()) return files;
  for (const Board& board : *state.as<State>().course) files.push_back(write_arcade_map(board.map()));
  return files;
}

/// The game has no end that a player is likely to see, so any score counts.
std::optional<std::int64_t> result(const AnyState& state) {
  const std::int64_t score = state.as<State>().score;
  return score > 0 && !state.holds<Versus>() ? std::optional(score) : std::nullopt;
}

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{.name = State::game,
                                .title = N_("PacMan"),
                                .newest_rules_version = 1,
                                .verbs = verbs,
                                .options = options,
                                .built_in = built_in,
                                .evidence = arcade_map_evidence,
                                .start = start,
                                .clean_files = clean_files,
                                .result = result,
                                .dailies = dailies,
                                .options_always_written = 3,
                                .generator = &generator,
                                .objection = objection,
                                .variants = variants,
                                .conflict = conflict};
  return row;
}

}  // namespace gridcade::arcade
