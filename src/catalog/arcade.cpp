#include "catalog/arcade.hpp"

#include "embedded/arcade_boards.hpp"
#include "formats/arcade_map.hpp"
#include "games/arcade/bots.hpp"
#include "games/arcade/rules.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::array verbs{steer(Direction::up).verb, steer(Direction::down).verb, steer(Direction::left).verb,
                           steer(Direction::right).verb};
constexpr std::array options{&level_option};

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
  return Accepted{AnyState(new_game(std::move(course), setup.seed, setup.value_of(level_option))), std::move(warnings)};
}

}  // namespace

constinit const GameKind kind{State::game, verbs, options, embedded::arcade_boards, start};

Bot make_bot(BotKind bot, Seed seed) {
  return bot == BotKind::smart ? bot_for<State>(SmartBot(seed)) : bot_for<State>(RandomBot(seed));
}

}  // namespace gridcade::arcade
