#include "games/arcade/rush/state.hpp"

namespace gridcade::arcade {

Digest digest_of(const Rush& state) {
  Digest digest = digest_of(static_cast<const State&>(state));
  if (digest.mark == Mark::none && std::ranges::count(state.events, Happening::half_rebuilt, &Event::what) > 0)
    digest.mark = Mark::milestone;
  return digest;
}

void hash_fields(const Rush& state, Hasher& hasher) {
  hash_fields(static_cast<const State&>(state), hasher);
  hasher.add(state.seed, state.clock, state.deaths, state.dots_in_this_life, state.points_for_a_dot, state.sleepers);
  hasher.add(state.followers_on_pellet, state.last_near.value_or(-1));
  for (const Half& half : state.halves) hasher.add(half.times_built, half.fruit.value_or(Cell{}));
  state.train.hash(hasher);
}

void write_fields(const Rush& state, JsonWriter& json) {
  write_fields(static_cast<const State&>(state), json);
  json.number("clock", state.clock).number("combo", state.combo()).number("deaths", state.deaths).begin_list("train");
  for (const Follower& follower : state.train.followers()) {
    write_motion(state.train.motion_of(follower), rush_size, json.begin_object());
    json.boolean("frightened", state.is_train_frightened()).end_object();
  }
  json.end_list().begin_list("sleepers");
  for (const Cell cell : rush_size) {
    if (state.sleepers.has(cell)) json.begin_object().place(cell).end_object();
  }
  json.end_list().begin_list("fruits");
  for (const Half& half : state.halves) {
    if (half.fruit) json.begin_object().place(*half.fruit).end_object();
  }
  json.end_list();
}

}  // namespace gridcade::arcade
