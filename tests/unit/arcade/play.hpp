// Short ways to set up and play arcade games in tests.
#pragma once

#include <doctest/doctest.h>

#include <string_view>

#include "catalog/arcade/kind.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/rules.hpp"

namespace gridcade::arcade {

inline State game_on(std::string_view text, std::uint32_t seed = 0, int level = 1) {
  Reading<Map> map = read_arcade_map(text);
  REQUIRE(map.has_value());
  auto course = std::make_shared<Course>();
  course->emplace_back(std::move(map->value));
  return new_game(std::move(course), Seed{seed}, level);
}

inline State built_in_game(std::uint32_t seed = 0, int level = 1) {
  Setup setup = built_in_setup(kind());
  setup.seed = Seed{seed};
  setup.choose(level_option, level);
  return kind().start(setup)->value.as<State>();
}

/// One tick, with a key.
inline void press(State& state, Direction way) {
  const Command command = steer(way);
  state = step(std::move(state), {&command, 1});
}

inline void wait(State& state, Tick ticks) {
  for (; ticks > 0; --ticks) state = step(std::move(state), {});
}

/// Returns how many ticks it took.
inline Tick wait_until(State& state, auto condition) {
  Tick ticks = 0;
  for (; !condition() && ticks < 5000; ++ticks) wait(state, 1);
  REQUIRE(condition());
  return ticks;
}

inline Position place_of(const State& state, const Motion& motion) { return position_of(motion, state.board().size()); }
inline Position player_at(const State& state) { return place_of(state, state.player.motion); }
inline Position centre(int row, int col) { return {col * units_per_cell, row * units_per_cell}; }

}  // namespace gridcade::arcade
