#include "view/maze/maze_view.hpp"

#include <array>

#include "view/cast.hpp"

namespace gridcade::view {
namespace {

using maze::Kind;
using maze::State;
using MazeMoment = Moment<State>;

constexpr float figure_radius = 0.46F;
constexpr int longest_route_drawn = 300;

/// How much of its last step a walker has made.
float stride_of(const MazeMoment& moment, const maze::Walker& walker, Tick ticks) {
  if (moment.after.log) ticks = 1;
  return walker.heading ? ramp(0, static_cast<float>(ticks) / ticks_per_second, moment.seconds_since(walker.stepped_on))
                        : 1;
}

Vec2 glide(const maze::Walker& walker, float stride) {
  return place_of(walker.cell) - unit_vector(walker.heading.value_or(Direction::right)) * (1 - stride);
}

/// Runs from 0 to 1 after the last step of an attempt.
float ending_of(const MazeMoment& moment) {
  return is_over(moment.after.status) ? ramp(0.2F, 0.8F, moment.overtime) : 0;
}

void draw_route(const State& state, Scene& scene) {
  if (!state.goal || is_over(state.status)) return;
  Cell cell = state.player.cell;
  for (int count = 0; count < longest_route_drawn; ++count) {
    const std::optional<Direction> way = state.maze->way_to_goal(*state.goal, cell);
    if (!way) break;
    cell = cell + *way;
    scene.add(spark(place_of(cell), 0.075F, palette::cyan));
  }
  scene.add(ring(place_of(*state.goal), 0.34F, palette::cyan, 0.08F));
}

void draw_goals(const MazeMoment& moment, Scene& scene) {
  const State& state = moment.after;
  const float time = moment.loop_seconds();
  for (const Cell target : state.maze->map().targets) {
    scene.add(state.keys_left > 0 ? padlock(place_of(target), 0.42F, palette::quiet)
                                  : portal(place_of(target), 0.46F, time));
  }
  for (const Cell cell : state.maze->map().keys) {
    const float bob = 0.05F * wave(time * 0.8F + static_cast<float>(cell.row + cell.col) * 0.17F);
    if (state.keys.has(cell)) scene.add(key(place_of(cell) + Vec2{0, bob}, 0.42F));
  }
}

/// When what to fetch next is out of sight, an arrow by the player points to it.
void draw_compass(const State& state, Vec2 player, Scene& scene) {
  const bool for_key = state.keys_left > 0;
  std::optional<Vec2> nearest;
  for (const Cell cell : for_key ? state.maze->map().keys : state.maze->map().targets) {
    if (for_key && !state.keys.has(cell)) continue;
    if (scene.area().contains(scene.camera().to_screen(place_of(cell)))) return;
    const Vec2 way = place_of(cell) - player;
    if (!nearest || length(way) < length(*nearest)) nearest = way;
  }
  if (!nearest || length(*nearest) < 1) return;
  const Vec2 way = *nearest * (1 / length(*nearest));
  scene.add(chevron(player + way * 0.85F, 0.18F, for_key ? palette::gold : palette::mint, way));
}

void draw_player(const MazeMoment& moment, Vec2 place, Scene& scene) {
  const State& state = moment.after;
  const Vec2 facing = unit_vector(state.player.heading.value_or(Direction::right));
  const float gape = 0.17F + 0.15F * wave(stride_of(moment, state.player, maze::player_step_ticks));
  scene.add(vanishing(eater(place, figure_radius, facing, gape), ending_of(moment)));
  // On a map that is shown very small, a ring keeps the player in sight.
  const float least = 0.012F * scene.area().size().y / scene.camera().cell_size;
  if (least > 1) scene.add(ring(place, least, palette::gold, 0.1F));
}

void draw_ghosts(const MazeMoment& moment, Scene& scene) {
  const State& state = moment.after;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const maze::Ghost& figure = state.ghosts[id];
    const Vec2 place = ghost_place(moment, id);
    const Vec2 gaze = figure.heading ? unit_vector(*figure.heading) : Vec2{};
    const Colour colour = character_of(id).colour.faded(state.status == Status::won ? 1 - 0.7F * ending_of(moment) : 1);
    scene.add(ghost(place, figure_radius, colour, gaze, mood_of(maze::kind_of(id)),
                    moment.loop_seconds() * 2 + static_cast<float>(id) * 0.27F));
    if (maze::kind_of(id) == Kind::watcher && figure.sees_player && !is_over(state.status))
      scene.add(alert_over(place));
  }
}

BoardLook look_of(const MazeMoment& moment) {
  const State& state = moment.after;
  BoardLook look = board_looks[std::to_underlying(state.maze->fingerprint()) % board_looks.size()];
  const float afterglow = wave(ending_of(moment) / 2);
  if (state.status == Status::won) look.flash = 0.8F * afterglow;
  if (state.status == Status::lost) look = look.tinted(palette::coral, 0.8F * afterglow);
  return look;
}

}  // namespace

Vec2 player_place(const MazeMoment& moment) {
  return glide(moment.after.player, stride_of(moment, moment.after.player, maze::player_step_ticks));
}

Vec2 ghost_place(const MazeMoment& moment, std::size_t ghost) {
  // A ghost arrives early, so that it is seen where it can be met. In turns mode, time may stop 5 ticks on.
  const Tick ticks = moment.after.mode == maze::Mode::turns ? 5 : maze::player_step_ticks;
  const maze::Ghost& figure = moment.after.ghosts[ghost];
  const float stride = stride_of(moment, figure, ticks);
  return glide(figure, stride * (2 - stride));
}

void draw_rival(const MazeMoment& rival, const State& /*own*/, Scene& scene) {
  const Vec2 facing = unit_vector(rival.after.player.heading.value_or(Direction::right));
  scene.add(as_rival(eater(player_place(rival), figure_radius, facing, 0.17F)));
}

Mood mood_of(Kind kind) { return std::array{Mood::calm, Mood::watchful, Mood::angry}[std::to_underlying(kind)]; }

void MazeView::draw(const MazeMoment& moment, Scene& scene) {
  const State& state = moment.after;
  const maze::Map& map = state.maze->map();
  if (maze_ != state.maze->fingerprint()) {
    maze_ = state.maze->fingerprint();
    tiles_ = TileLayer(walled(map.size));
    for (const Cell cell : walled(map.size)) {
      const Cell inner{cell.row - 1, cell.col - 1};
      tiles_.set(cell, map.size.contains(inner) && map.open.has(inner) ? TileArt::mark : TileArt::wall);
    }
  }
  const Vec2 player = player_place(moment);
  scene.set_board(tiles_, look_of(moment));
  draw_route(state, scene);
  draw_goals(moment, scene);
  draw_compass(state, player, scene);
  draw_player(moment, player, scene);
  draw_ghosts(moment, scene);
}

}  // namespace gridcade::view
