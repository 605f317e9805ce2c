#include "catalog/maze.hpp"

#include "embedded/maze_maps.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/par.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

constexpr std::array verbs{steer(Direction::up).verb,
                           steer(Direction::down).verb,
                           steer(Direction::left).verb,
                           steer(Direction::right).verb,
                           &wait_verb,
                           &goto_verb};
constexpr std::array options{&mode_option, &speed_option};

/// Each file's first line is its title.
constexpr auto built_in = [] {
  std::array<BuiltIn, embedded::maze_maps.size()> maps;
  for (std::size_t index = 0; index < maps.size(); ++index) {
    const std::string_view& file = embedded::maze_maps[index];
    maps[index] = {file.substr(0, file.find('\n')), {&file, 1}};
  }
  return maps;
}();

Reading<AnyState> start(const Setup& setup) {
  Reading<Map> map = read_maze_map(setup.files.front());
  if (!map) return std::unexpected(std::move(map.error()));
  const auto mode = static_cast<Mode>(setup.value_of(mode_option));
  const auto speed = static_cast<Speed>(setup.value_of(speed_option));
  return Accepted{AnyState(new_game(std::make_shared<Maze>(std::move(map->value)), setup.seed, mode, speed)),
                  std::move(map->warnings)};
}

std::vector<std::string> clean_files(const AnyState& state) { return {write_maze_map(state.as<State>().maze->map())}; }

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{State::game, "Key Maze",        1,     verbs,      options,
                                built_in,    maze_map_evidence, start, clean_files};
  return row;
}

Bot make_bot(BotKind bot, Seed seed) {
  return bot == BotKind::smart ? bot_for<State>(SmartBot(seed)) : bot_for<State>(RandomBot(seed));
}

void describe_map(const AnyState& start, JsonWriter& json) {
  const Maze& maze = *start.as<State>().maze;
  const Par par = par_of(maze);
  json.number("rows", maze.size().rows)
      .number("cols", maze.size().cols)
      .number("ghosts", std::ssize(maze.map().ghosts));
  json.number("keys", std::ssize(maze.map().keys)).number("par", par.steps).boolean("exact", par.exact);
}

}  // namespace gridcade::maze
