#include "games/arcade/rules.hpp"

#include <utility>

#include "games/arcade/classic.hpp"
#include "games/arcade/generator.hpp"
#include "games/arcade/ghosts.hpp"
#include "games/arcade/player.hpp"

namespace gridcade::arcade {
namespace {

/// Everyone returns to the start; the dots stay as they are.
void set_up_round(State& state) {
  state.player = {.motion = {state.board().map().start}};
  state.fright_ends = 0;
  state.eaten_on_pellet = 0;
  state.classic.phase_clock = state.classic.fruit_ends = 0;
  place_ghosts(state);
  enter(state, Status::ready, Happening::round_set_up);
}

void set_up_level(State& state, int level) {
  state.level = level;
  if (state.terms.endless) {
    auto course = std::make_shared<Course>();
    course->emplace_back(generate_map(seed_for_level(*state.terms.endless, level)));
    state.course = std::move(course);
  }
  state.classic.fruit_served = 0;
  state.food = state.board().food();
  state.food_left = state.board().food_count();
  set_up_round(state);
}

void eat_ghost(State& state, std::size_t id) {
  const int points = ghost_points(state.eaten_on_pellet++);
  state.score += points;
  state.events.add_if_room({Happening::ghost_eaten, static_cast<std::uint8_t>(id), static_cast<std::int16_t>(points),
                            position_of(state.ghosts[id].motion, state.board().size())});
  ++state.deeds[id].times_eaten;
  send_home(state, id);
}

}  // namespace

void enter(State& state, Status status, Happening what) {
  state.status = status;
  state.status_since = state.tick;
  state.events.add_if_room({.what = what, .where = position_of(state.player.motion, state.board().size())});
}

/// Two figures close in by far less in a tick than the width of contact, so looking once after
/// everyone has moved lets nobody pass through.
void resolve_contacts(State& state) {
  const GridSize size = state.board().size();
  bool caught = false;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const Ghost& ghost = state.ghosts[id];
    if (!are_within(contact_units, state.player.motion, ghost.motion, size) || mode_of(ghost) == Mode::eaten) continue;
    if (ghost.frightened) {
      eat_ghost(state, id);
    } else if (!state.terms.is_immortal) {
      caught = true;
      ++state.deeds[id].catches;
    }
  }
  if (caught) {
    --state.lives;
    enter(state, Status::dying, Happening::player_caught);
  }
}

void play_tick(State& state) {
  move_player(state);
  if (state.is_classic()) give_bonuses(state);
  if (state.food_left == 0) {
    enter(state, state.board().is_haunted() ? Status::cleared : Status::won, Happening::board_cleared);
    return;
  }
  if (state.is_classic()) run_phases(state);
  move_ghosts(state);
  resolve_contacts(state);
}

void begin_play(State& state) {
  state.begun = true;
  enter(state, Status::playing, Happening::play_began);
  schedule_release(state);
}

void take_commands(State& state, Commands commands) {
  if (state.status != Status::ready && state.status != Status::playing) return;
  for (const Command& command : commands) {
    const std::optional<Direction> way = direction_of(command);
    if (!way) continue;
    if (!state.begun) begin_play(state);
    steer_player(state, *way);
  }
}

void end_interlude(State& state) {
  const Tick waited = state.tick - state.status_since;
  if (state.status == Status::ready && state.begun && waited >= ready_ticks) {
    begin_play(state);
  } else if (state.status == Status::cleared && waited >= cleared_ticks) {
    set_up_level(state, state.level + 1);
  } else if (state.status == Status::dying && waited >= dying_ticks) {
    if (state.lives > 0) {
      set_up_round(state);
    } else {
      enter(state, Status::lost, Happening::game_lost);
    }
  }
}

State new_game(std::shared_ptr<const Course> course, Seed seed, int level, Terms terms) {
  State state;
  state.terms = terms;
  state.course = std::move(course);
  state.random = Random(seed, Stream::rules);
  set_up_level(state, level);
  return state;
}

State step(State state, Commands commands) {
  state.events.clear();
  if (is_over(state.status)) return state;
  ++state.tick;
  take_commands(state, commands);
  end_interlude(state);
  if (state.status == Status::playing) play_tick(state);
  return state;
}

}  // namespace gridcade::arcade
