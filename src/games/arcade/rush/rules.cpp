#include "games/arcade/rush/rules.hpp"

#include "games/arcade/ghosts.hpp"
#include "games/arcade/player.hpp"

namespace gridcade::arcade {
namespace {

void award(Rush& state, Happening what, int points, const Motion& where) {
  state.score += points;
  state.events.add_if_room(
      {.what = what, .points = static_cast<std::int16_t>(points), .where = position_of(where, rush_size)});
}

void set_dots_in_this_life(Rush& state, int dots) {
  state.dots_in_this_life = dots;
  state.level = level_for(state.combo());
  state.points_for_a_dot = dot_points * state.combo();
}

std::shared_ptr<const Course> course_of(Map map) {
  auto course = std::make_shared<Course>();
  course->emplace_back(std::move(map));
  return course;
}

/// Each half has a seed of its own, so that everyone meets much the same halves, however they play.
void build(Rush& state, Side side, const CellSet& occupied, Map& map) {
  Half& half = state.halves[std::to_underlying(side)];
  const Seed seed = seed_for_level(state.seed, 2 * half.times_built + std::to_underlying(side));
  half = {half.times_built + 1};
  build_half({side, seed, state.clock, &occupied}, map.tiles, state.sleepers);
}

void rebuild(Rush& state, Side side) {
  CellSet occupied(rush_size);
  mark_cells(state.player.motion, rush_size, occupied);
  for (const Ghost& ghost : state.ghosts) mark_cells(ghost.motion, rush_size, occupied);
  state.train.mark_way_ahead(occupied, rush_size);

  Map map = state.board().map();
  state.food.for_each_difference(state.board().food(), [&](Cell eaten) { map.tiles[eaten] = Tile::floor; });
  build(state, side, occupied, map);
  state.course = course_of(std::move(map));
  state.food = state.board().food();
  state.food_left = state.board().food_count();
}

bool has_dots(const Rush& state, Side side) {
  for (const Cell cell : rush_size) {  // NOLINT(readability-use-anyofallof): a grid's size is no standard range
    if (is_on(side, cell) && state.food.has(cell) && state.board().map().tiles[cell] == Tile::dot) return true;
  }
  return false;
}

/// A pellet need not be eaten to clear a half, so the player chooses when to turn on the train.
void count_food(Rush& state, int eaten) {
  const int combo = state.combo();
  set_dots_in_this_life(state, state.dots_in_this_life + eaten);
  if (state.combo() > combo) award(state, Happening::combo_rose, 0, state.player.motion);
  for (const Side side : both_sides) {
    Half& half = state.halves[std::to_underlying(side)];
    if (half.fruit || has_dots(state, side)) continue;
    const Cell cell = fruit_cell(other(side), state.random);
    half.fruit = cell;
    award(state, Happening::half_cleared, 0, {cell});
  }
}

void eat_fruit(Rush& state) {
  for (const Side side : both_sides) {
    if (state.halves[std::to_underlying(side)].fruit != nearest_cell(state.player.motion, rush_size)) continue;
    const int halves_built = state.halves.front().times_built + state.halves.back().times_built;
    award(state, Happening::fruit_eaten, rush_fruit_points(halves_built), state.player.motion);
    rebuild(state, side);
    award(state, Happening::half_rebuilt, 0, {{rush_size.rows / 2, middle_col + (side == Side::left ? -6 : 6)}});
  }
}

/// A sleeper wakes when it sees the player pass a centre, beside it or going away. None wakes while a pellet works.
void wake_sleepers(Rush& state) {
  const Motion& player = state.player.motion;
  if (player.progress > late_turn_units || state.is_train_frightened()) return;
  for (const Direction way : state.board().corridors().exits(player.cell).without(player.heading)) {
    Cell cell = player.cell + way;
    for (int cells = 1; cells <= sleeper_sight_cells && rush_size.contains(cell); ++cells, cell = cell + way) {
      if (state.sleepers.has(cell) && state.train.followers().size() < longest_train) {
        state.sleepers.remove(cell);
        state.train.add({cell, opposite(way)}, cells);
        award(state, Happening::sleeper_woke, 0, {cell});
      }
      if (!state.board().corridors().exits(cell).has(way)) break;
    }
  }
}

void eat_followers(Rush& state) {
  state.train.remove_if([&](const Follower& follower) {
    const Motion motion = state.train.motion_of(follower);
    if (!are_within(contact_units, state.player.motion, motion, rush_size)) return false;
    award(state, Happening::follower_eaten, follower_points(state.followers_on_pellet++), motion);
    state.fright_ends = std::max(state.fright_ends, state.tick + fright_kept_ticks);
    return true;
  });
  state.story.longest_meal = std::max(state.story.longest_meal, state.followers_on_pellet);
}

bool is_train_within(int units, const Rush& state) {
  return !state.is_train_frightened() && std::ranges::any_of(state.train.followers(), [&](const Follower& follower) {
    return follower.has_joined() && are_within(units, state.player.motion, state.train.motion_of(follower), rush_size);
  });
}

bool is_hunter_within(int units, const Rush& state) {
  return std::ranges::any_of(state.ghosts, [&](const Ghost& ghost) {
    return ghost.errand == Errand::hunting && !ghost.frightened &&
           are_within(units, state.player.motion, ghost.motion, rush_size);
  });
}

void reward_near_miss(Rush& state) {
  if (is_hunter_within(near_units, state) || is_train_within(near_units, state)) state.last_near = state.tick;
  if (state.last_near != state.tick - near_miss_ticks) return;
  state.last_near.reset();
  ++state.story.near_misses;
  award(state, Happening::near_miss, near_miss_points_a_combo * state.combo(), state.player.motion);
}

/// A death costs the combo, the train and the time that it takes, but no life.
void count_death(Rush& state) {
  ++state.deaths;
  state.lives = starting_lives;
  state.last_near.reset();
  set_dots_in_this_life(state, 0);
}

void play_rush(Rush& state, int food_before) {
  move_player(state);
  if (state.food_left < food_before) count_food(state, food_before - state.food_left);
  state.train.follow(state.player.motion, state.is_train_frightened());
  eat_fruit(state);
  wake_sleepers(state);
  move_ghosts(state);

  if (state.is_train_frightened()) {
    eat_followers(state);
  } else {
    state.followers_on_pellet = 0;
  }
  resolve_contacts(state);
  if (state.status == Status::playing && !state.terms.is_immortal && is_train_within(contact_units, state))
    enter(state, Status::dying, Happening::player_caught);
  if (state.status == Status::dying) {
    count_death(state);
  } else {
    reward_near_miss(state);
  }
}

void run_clock(Rush& state) {
  if (++state.clock % RushStory::sample_ticks == 0)
    state.story.samples.add_if_room({static_cast<int>(state.score), state.deaths});
  if (state.clock == rush_ticks) enter(state, Status::finished, Happening::game_finished);
}

}  // namespace

Rush new_rush(Seed seed, bool is_immortal) {
  Rush state{{}, seed};
  state.sleepers = CellSet(rush_size);
  Map map = empty_rush_map();
  for (const Side side : both_sides) build(state, side, CellSet(rush_size), map);
  static_cast<State&>(state) = new_game(course_of(std::move(map)), seed, level_for(1), {Rules::rush, is_immortal});
  state.story.samples.add_if_room({});
  return state;
}

Rush step(Rush state, Commands commands) {
  state.events.clear();
  if (is_over(state.status)) return state;
  ++state.tick;
  const int food_before = state.food_left;
  take_commands(state, commands);
  end_interlude(state);
  if (state.status == Status::ready) state.train.clear();
  if (state.status == Status::playing) play_rush(state, food_before);
  if (state.begun) run_clock(state);
  return state;
}

}  // namespace gridcade::arcade
