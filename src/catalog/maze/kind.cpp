#include "catalog/maze/kind.hpp"

#include "catalog/maze/chapters.hpp"
#include "catalog/maze/log_format.hpp"
#include "embedded/maze_files.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/generator.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

constexpr std::array verbs{steer(Direction::up).verb,
                           steer(Direction::down).verb,
                           steer(Direction::left).verb,
                           steer(Direction::right).verb,
                           &wait_verb,
                           &goto_verb};
constexpr std::array options{&mode_option, &speed_option, &depth_option, &deaths_option};
constexpr std::array dailies{DailySeries{N_("Daily maze")}};
constexpr Generator generator{usual_size, least_size,
                              [](Seed seed, GridSize size) { return write_maze_map(generate_map(seed, size)); }};

/// Each file's first line, here again for the translators.
constexpr std::array titles{
    N_("First steps"),      N_("The locked door"),   N_("Round and round"),  N_("Passing places"),
    N_("The watcher"),      N_("Hall of pillars"),   N_("The hunter"),       N_("Figure of eight"),
    N_("Snail shell"),      N_("Four rooms"),        N_("Citadel"),          N_("Night shift"),
    N_("Two ways out"),     N_("The far key first"), N_("Loose ends"),       N_("Follow the leader"),
    N_("Downstairs"),       N_("Two blocks"),        N_("The long gallery"), N_("The turning point"),
    N_("Round the corner"), N_("The sentry"),        N_("Two lanes"),        N_("Once round the block"),
    N_("The last key"),     N_("The cellar"),        N_("There and back"),   N_("The ladder"),
    N_("The market"),       N_("Closing time"),      N_("Step aside"),       N_("The lure"),
    N_("Full house"),       N_("Two on one"),        N_("Crossroads"),       N_("The decoy")};
static_assert(std::ranges::equal(titles, embedded::maze_files, {}, &Phrase::english,
                                 [](std::string_view file) { return file.substr(0, file.find('\n')); }));

constexpr auto built_in = [] {
  std::array<BuiltIn, titles.size()> maps;
  for (std::size_t index = 0; index < maps.size(); ++index)
    maps[index] = {titles[index], {&embedded::maze_files[index], 1}};
  return maps;
}();

Reading<AnyState> start(const Setup& setup) {
  const int depth = setup.value_of(depth_option);
  Reading<Map> map = setup.files.empty()
                         ? Accepted{generate_map(seed_for_level(setup.seed, depth), size_at_depth(depth))}
                         : read_maze_map(setup.files.front());
  if (!map) return std::unexpected(std::move(map.error()));
  State state =
      new_game(std::make_shared<Maze>(std::move(map->value)), setup.seed,
               static_cast<Mode>(setup.value_of(mode_option)), static_cast<Speed>(setup.value_of(speed_option)));
  state.is_immortal = setup.value_of(deaths_option) != 0;
  state.depth = setup.files.empty() ? depth : 0;
  return Accepted{AnyState(std::move(state)), std::move(map->warnings)};
}

std::vector<std::string> clean_files(const AnyState& state) {
  if (state.as<State>().depth > 0) return {};
  return {write_maze_map(state.as<State>().maze->map())};
}

bool is_by_turns(const Setup& setup) { return setup.value_of(mode_option) == std::to_underlying(Mode::turns); }

std::optional<std::int64_t> result(const AnyState& any) {
  const auto& state = any.as<State>();
  if (state.status != Status::won) return std::nullopt;
  return -(state.player.steps * step_weight + state.clock);
}

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{.name = State::game,
                                .title = N_("Key Maze"),
                                .newest_rules_version = 1,
                                .verbs = verbs,
                                .options = options,
                                .built_in = built_in,
                                .evidence = maze_map_evidence,
                                .start = start,
                                .clean_files = clean_files,
                                .result = result,
                                .dailies = dailies,
                                .options_always_written = 4,
                                .generator = &generator,
                                .depth = &depth_option,
                                .tour = &tour_plan,
                                .marking = {.has_obvious_moves = is_by_turns},
                                .log_format = &log_format};
  return row;
}

}  // namespace gridcade::maze
