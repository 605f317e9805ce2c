#include "catalog/arcade/kind.hpp"

#include "embedded/arcade_files.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/bots.hpp"
#include "games/arcade/generator.hpp"
#include "games/arcade/rules.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::array verbs{steer(Direction::up).verb, steer(Direction::down).verb, steer(Direction::left).verb,
                           steer(Direction::right).verb};
constexpr std::array options{&level_option, &rules_option, &deaths_option};
constexpr Generator generator{usual_size, least_size,
                              [](Seed seed, GridSize size) { return write_arcade_map(generate_map(seed, size)); }};
constexpr std::array built_in{BuiltIn{"The three boards", embedded::arcade_files}};

Reading<AnyState> start(const Setup& setup) {
  auto course = std::make_shared<Course>();
  course->reserve(setup.files.size());
  std::vector<Diagnostic> warnings;
  for (const std::string& file : setup.files) {
    Reading<Map> map = read_arcade_map(file);
    if (!map) return std::unexpected(std::move(map.error()));
    course->emplace_back(std::move(map->value));
    for (Diagnostic& warning : map->warnings) warnings.push_back(std::move(warning));
  }
  const Terms terms{.rules = static_cast<Rules>(setup.value_of(rules_option)),
                    .is_immortal = setup.value_of(deaths_option) != 0,
                    .endless = setup.files.empty() ? std::optional(setup.seed) : std::nullopt};
  return Accepted{AnyState(new_game(std::move(course), setup.seed, setup.value_of(level_option), terms)),
                  std::move(warnings)};
}

std::vector<std::string> clean_files(const AnyState& state) {
  std::vector<std::string> files;
  if (state.as<State>().terms.endless) return files;
  for (const Board& board : *state.as<State>().course) files.push_back(write_arcade_map(board.map()));
  return files;
}

/// The game has no end that a player is likely to see, so any score counts.
std::optional<std::int64_t> result(const AnyState& state) {
  const std::int64_t score = state.as<State>().score;
  return score > 0 ? std::optional(score) : std::nullopt;
}

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{.name = State::game,
                                .title = "PacMan",
                                .newest_rules_version = 1,
                                .verbs = verbs,
                                .options = options,
                                .built_in = built_in,
                                .evidence = arcade_map_evidence,
                                .start = start,
                                .clean_files = clean_files,
                                .result = result,
                                .options_always_written = 3,
                                .generator = &generator};
  return row;
}

Bot make_bot(BotKind bot, Seed seed) {
  return bot == BotKind::smart ? bot_for<State>(SmartBot(seed)) : bot_for<State>(RandomBot(seed));
}

void describe_map(const AnyState& start, JsonWriter& json) {
  const Map& map = start.as<State>().board().map();
  json.number("rows", map.tiles.size().rows)
      .number("cols", map.tiles.size().cols)
      .number("ghosts", std::ssize(map.ghosts));
  json.number("dots", std::ranges::count(map.tiles.values(), Tile::dot));
  json.number("pellets", std::ranges::count(map.tiles.values(), Tile::pellet));
}

}  // namespace gridcade::arcade
