#include "view/maze/maze_view.hpp"

#include <array>

#include "games/maze/danger.hpp"
#include "view/cast.hpp"

namespace gridcade::view {
namespace {

using maze::Kind;
using maze::State;
using MazeMoment = Moment<State>;

constexpr float figure_radius = 0.46F;
constexpr int longest_route_drawn = 300;
/// Sandstone, slate, moss, amethyst and brick.
constexpr auto stone_looks = std::to_array<BoardLook>({{palette::cream, palette::orange},
                                                       {palette::cyan, palette::blue},
                                                       {palette::mint, palette::quiet},
                                                       {palette::quiet, palette::violet},
                                                       {palette::orange, palette::coral}});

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
    scene.add(chevron(place_of(cell), 0.1F, palette::cyan, unit_vector(*way)));
  }
  scene.add(ring(place_of(*state.goal), 0.34F, palette::cyan, 0.08F));
}

void draw_goals(const MazeMoment& moment, const Effects& effects, Scene& scene) {
  const State& state = moment.after;
  const float time = moment.loop_seconds();
  const std::optional<AnimationProgress> opening =
      moment.is_steady ? std::nullopt : effects.progress(Animation::opening);
  const float opened = opening ? ease_out(opening->share) : 1;
  for (const Cell target : state.maze->map().targets)
    scene.add(door(place_of(target), 0.48F, state.keys_left > 0 ? 0 : opened));
  for (const Cell cell : state.maze->map().keys) {
    const float bob = 0.05F * wave(time * 0.8F + static_cast<float>(cell.row + cell.col) * 0.17F);
    if (state.keys.has(cell)) scene.add(key(place_of(cell) + scene.camera().unturned({0, bob}), 0.42F));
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

Sprite explorer_of(const MazeMoment& moment, Vec2 place) {
  const maze::Walker& player = moment.after.player;
  const float foot =
      wave(stride_of(moment, player, maze::player_step_ticks) / 2) * (player.steps % 2 == 0 ? 1.F : -1.F);
  return explorer(place, figure_radius, player.heading ? unit_vector(*player.heading) : Vec2{}, foot);
}

void draw_player(const MazeMoment& moment, const Effects& effects, Vec2 place, Scene& scene) {
  Sprite figure = effects.squashed(explorer_of(moment, place));
  // Through the door, or away.
  figure.radii = figure.radii * (1 - in_steps(ending_of(moment), 12));
  scene.add(figure);
  // On a map that is shown very small, a ring keeps the player in sight.
  const float least = 0.012F * scene.area().size().y / scene.camera().cell_size;
  if (least > 1) scene.add(ring(place, least, palette::gold, 0.1F));
}

void draw_ghosts(const MazeMoment& moment, const Effects& effects, Scene& scene) {
  const State& state = moment.after;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const maze::Ghost& figure = state.ghosts[id];
    const Vec2 place = ghost_place(moment, id);
    const Vec2 gaze = figure.heading ? unit_vector(*figure.heading) : Vec2{};
    const bool has_caught = state.status == Status::lost && figure.cell == state.player.cell;
    const Colour colour = character_of(id).colour;
    const bool gives_chase = maze::kind_of(id) == Kind::watcher && figure.sees_player && !is_over(state.status);
    if (gives_chase) {
      const float fresh = 1 - effects.progress(Animation::sighting, id).value_or(AnimationProgress{1, {}}).share;
      scene.add(beam(place_of(figure.cell), place_of(state.player.cell), 0.16F, colour.faded(0.25F + 0.6F * fresh)));
    }
    if (has_caught) scene.add(ring(place, 0.8F, palette::white, 0.05F));
    scene.add(ghost(place, figure_radius * 0.9F, colour.faded(has_caught ? 1 : 1 - 0.7F * ending_of(moment)), gaze,
                    mood_of(maze::kind_of(id)), moment.loop_seconds() * 2 + static_cast<float>(id) * 0.27F));
    if (gives_chase) {
      scene.add(alert_over(place));
    } else if (const std::optional<AnimationProgress> puzzled = effects.progress(Animation::puzzlement, id)) {
      scene.add(puzzlement_over(place, puzzled->share));
    }
  }
}

BoardLook look_of(const MazeMoment& moment) {
  const State& state = moment.after;
  BoardLook look = stone_looks[std::to_underlying(state.maze->fingerprint()) % stone_looks.size()];
  const float afterglow = wave(ending_of(moment) / 2);
  if (state.status == Status::won) look.flash = 0.8F * afterglow;
  if (state.status == Status::lost) look = look.tinted(palette::coral, 0.8F * afterglow);
  return look;
}

Sprite sketched(editor::Role role, Vec2 place, std::size_t number) {
  using editor::Role;
  if (role == Role::wall)
    return plate(place, {0.42F, 0.42F}, palette::cream, 0.04F, 0.04F, palette::cream.faded(0.45F));
  if (role == Role::floor) return plate(place, {0.42F, 0.42F}, palette::outline, 0.04F, 0.03F);
  if (role == Role::start) return explorer(place, figure_radius, {}, 0);
  if (role == Role::target) return door(place, 0.48F, 0);
  if (role == Role::key) return key(place, 0.42F);
  return ghost(place, figure_radius * 0.9F, character_of(number).colour, {}, mood_of(maze::kind_of(number)));
}

}  // namespace

const SketchLook& maze_sketch_look() {
  static constexpr SketchLook look{TileArt::stone, TileArt::flagstone, stone_looks.front(), sketched};
  return look;
}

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
  scene.add(as_rival(explorer_of(rival, player_place(rival))));
}

Mood mood_of(Kind kind) { return std::array{Mood::dreamy, Mood::watchful, Mood::horned}[std::to_underlying(kind)]; }

void MazeView::draw_danger(const State& state, Scene& scene) {
  if (state.mode != maze::Mode::turns || !awaits_command(state) || is_over(state.status) || state.log) return;
  Hasher turn;
  hash_fields(state, turn.add(state.maze->fingerprint()));
  if (std::exchange(danger_is_for_, turn.result()) != turn.result()) danger_ = cells_in_danger(state);
  for (const Cell cell : danger_) {
    scene.add(plate(place_of(cell), {0.43F, 0.43F}, palette::coral, 0.1F, 0.03F, palette::coral.faded(0.2F)));
    scene.add(sprite(Shape::cross, place_of(cell), 0.11F, palette::coral));
  }
}

void MazeView::draw(const MazeMoment& moment, const Effects& effects, Scene& scene) {
  const State& state = moment.after;
  const maze::Map& map = state.maze->map();
  if (maze_ != state.maze->fingerprint()) {
    maze_ = state.maze->fingerprint();
    tiles_ = TileLayer(walled(map.size));
    for (const Cell cell : walled(map.size)) {
      const Cell inner{cell.row - 1, cell.col - 1};
      tiles_.set(cell, map.size.contains(inner) && map.open.has(inner) ? TileArt::flagstone : TileArt::stone);
    }
  }
  const Vec2 player = player_place(moment);
  scene.set_board(tiles_, look_of(moment));
  draw_danger(state, scene);
  draw_route(state, scene);
  draw_goals(moment, effects, scene);
  draw_compass(state, player, scene);
  draw_player(moment, effects, player, scene);
  draw_ghosts(moment, effects, scene);
}

}  // namespace gridcade::view
