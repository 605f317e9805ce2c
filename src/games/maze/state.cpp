#include "games/maze/state.hpp"

namespace gridcade::maze {
namespace {

void hash_walker(const Walker& walker, Hasher& hasher) {
  hasher.add(walker.cell, walker.heading.has_value(), walker.heading.value_or(Direction::up), walker.steps);
}

}  // namespace

Digest digest_of(const State& state) {
  Digest digest{.moved = state.moved, .score = state.player.steps};
  for (const Event& event : state.events) {
    if (event.what == Happening::key_taken) digest.mark = Mark::prize;
  }
  if (is_over(state.status)) digest.mark = state.status == Status::won ? Mark::milestone : Mark::death;
  return digest;
}

void hash_fields(const State& state, Hasher& hasher) {
  hasher.add(state.maze->fingerprint(), state.mode, state.speed, state.random.state(), state.clock, state.ready_at);
  hash_walker(state.player, hasher);
  hasher.add(state.keys, state.running, state.goal.value_or(Cell{-1, -1}), state.kept.has_value());
  if (state.kept) hasher.add(state.kept->verb->name, state.kept->arguments[0], state.kept->arguments[1]);
  for (const Ghost& ghost : state.ghosts) hash_walker(ghost, hasher);
  if (state.is_immortal) hasher.add(true);
}

/// Ids run through the ghosts, the player, the keys and the targets, so that a ghost's id is its number.
void write_fields(const State& state, JsonWriter& json) {
  int id = 0;
  json.number("steps", state.player.steps).begin_list("ghosts");
  for (std::size_t number = 0; const Ghost& ghost : state.ghosts) {
    json.begin_object().number("id", id++).place(ghost.cell).text("kind", name_of(kind_of(number++))).end_object();
  }
  json.end_list().begin_object("player").number("id", id++).place(state.player.cell).end_object().begin_list("keys");
  for (const Cell key : state.maze->map().keys) {
    if (state.keys.has(key)) json.begin_object().number("id", id).place(key).end_object();
    ++id;
  }
  json.end_list().begin_list("targets");
  for (const Cell target : state.maze->map().targets) json.begin_object().number("id", id++).place(target).end_object();
  json.end_list();
}

}  // namespace gridcade::maze
