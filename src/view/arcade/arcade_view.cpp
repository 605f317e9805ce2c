#include "view/arcade/arcade_view.hpp"

#include <array>

#include "view/cast.hpp"
#include "view/figures.hpp"

namespace gridcade::view {
namespace {

using arcade::Mode;
using arcade::Motion;
using arcade::State;
using arcade::Tile;
using ArcadeMoment = Moment<State>;

constexpr float figure_radius = 0.52F;
constexpr float resting_gape = 0.2F;
constexpr Tick fright_warning_ticks = 2 * ticks_per_second;
/// A blink is one flash, so this makes two and a half a second.
constexpr Tick blink_ticks = 24;

TileArt art_of(const Grid<Tile>& tiles, Cell cell) {
  if (tiles[cell] == Tile::wall) return TileArt::wall;
  if (tiles[cell] != Tile::door) return TileArt::nothing;
  const auto blocks = [&](Direction way) {
    const Tile tile = tiles[tiles.size().wrap(cell + way)];
    return tile == Tile::wall || tile == Tile::door;
  };
  return blocks(Direction::left) && blocks(Direction::right) ? TileArt::level_door : TileArt::upright_door;
}

Tick fright_left(const State& state) { return std::max(state.fright_ends - state.tick, 0); }

/// From each ghost that sees the player, along the corridor.
void draw_beams(const ArcadeMoment& moment, const Effects& effects, Vec2 player, Scene& scene) {
  const State& state = moment.after;
  if (state.status != Status::playing || state.is_classic()) return;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    if (mode_of(state.ghosts[id]) != Mode::chasing) continue;
    const Vec2 ghost = ghost_place(moment, id);
    const Vec2 gap = player - ghost;
    const Vec2 end = std::abs(gap.x) > std::abs(gap.y) ? Vec2{player.x, ghost.y} : Vec2{ghost.x, player.y};
    // It snaps on white, and settles to the ghost's colour.
    const float fresh = 1 - effects.progress(Animation::sighting, id).value_or(AnimationProgress{1, {}}).share;
    const Colour colour = character_of(id).colour;
    scene.add(beam(ghost, end, 0.34F, colour.faded(0.2F + 0.35F * fresh)));
    scene.add(beam(ghost, end, 0.13F, fresh > 0.6F ? palette::white.faded(0.8F) : colour.faded(0.45F + 0.5F * fresh)));
  }
}

void draw_ghosts(const ArcadeMoment& moment, const Effects& effects, Scene& scene) {
  const State& state = moment.after;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const arcade::Ghost& ghost = state.ghosts[id];
    const Vec2 place = ghost_place(moment, id);
    const float own_time = moment.loop_seconds() + static_cast<float>(id % 4) * 0.27F;
    const float bob = ghost.errand == arcade::Errand::waiting ? 0.07F * wave(own_time * 1.2F) : 0;

    const Colour colour = ghost.frightened ? fright_colour(moment) : character_of(id).colour;
    Vec2 gaze = unit_vector(ghost.motion.heading);
    const std::optional<AnimationProgress> puzzled =
        mode_of(ghost) == Mode::roaming ? effects.progress(Animation::puzzlement, id) : std::nullopt;
    if (puzzled && !moment.is_steady) gaze = {wave(puzzled->share * 1.5F) < 0 ? -1.F : 1.F, 0};
    add_ghost(moment,
              view::ghost(place + Vec2{0, bob}, figure_radius * 0.96F, colour, gaze, mood_of(ghost), own_time * 2),
              scene);
    if (puzzled) scene.add(puzzlement_over(place, puzzled->share));
    if (mode_of(ghost) == Mode::chasing && state.status == Status::playing && !state.is_classic()) {
      add_wrapped(scene, alert_over(place), place, state.board().size());
    }
  }
}

/// The mouth is tied to the distance travelled, so it shuts on each dot and stops when the player does.
float gape_of(const arcade::Player& player, Vec2 place) {
  if (!player.moving) return resting_gape;
  return 0.02F + 0.27F * std::abs(wave((place.x + place.y + 1) / 2));
}

void draw_player(const ArcadeMoment& moment, const Effects& effects, Vec2 place, Scene& scene) {
  const State& state = moment.after;
  if (state.status == Status::lost) return;
  const float elapsed = moment.seconds_since(state.status_since);
  const auto add = [&](const Sprite& sprite) { add_wrapped(scene, sprite, place, state.board().size()); };
  const Vec2 facing = unit_vector(state.player.motion.heading);

  if (state.status == Status::dying) {
    add(vanishing(eater(place, figure_radius, facing, resting_gape), ramp(shock_ends, collapse_ends, elapsed)));
    return;
  }
  const float hop = state.status == Status::cleared && !moment.is_steady ? 0.16F * std::abs(wave(elapsed * 1.5F)) : 0;
  const float grown = state.status == Status::ready && state.begun ? ease_out(ramp(0, 0.35F, elapsed)) : 1;
  const float gape = state.status == Status::playing ? gape_of(state.player, place) : resting_gape;
  add(effects.squashed(eater(place - Vec2{0, hop}, figure_radius * grown, facing, gape)));

  if (state.status == Status::playing && fright_left(state) > 0) {
    const float share = static_cast<float>(fright_left(state)) / static_cast<float>(arcade::fright_ticks(state.level));
    add(ring(place, 0.7F, palette::cyan, 0.06F, std::min(share, 1.F)));
  }
  // The turn that is being kept, so that the player knows the key was taken.
  if (state.player.wanted && state.status != Status::cleared && state.status != Status::won) {
    const Vec2 way = unit_vector(*state.player.wanted);
    add(chevron(place + way * 0.84F, 0.2F, palette::gold, way));
  }
}

bool touches_player(const State& state, Vec2 place) {
  return length(place - in_cells(position_of(state.player.motion, state.board().size()))) < 0.9F;
}

BoardLook look_of(const ArcadeMoment& moment, BoardLook look) {
  const State& state = moment.after;
  look.pulse = 0.5F + 0.5F * wave(moment.loop_seconds() * 1.2F);
  const float elapsed = moment.seconds_since(state.status_since);
  float presence = 1;
  if (state.status == Status::cleared) {
    look.flash = moment.is_steady ? 0 : 0.5F - 0.5F * wave(elapsed * 2 + 0.25F);
    presence = 1 - ramp(1.5F, 1.95F, elapsed);
  } else if (state.status == Status::ready && state.begun && state.food_left == state.board().food_count()) {
    presence = ramp(0, 0.3F, elapsed);
  } else if (state.status == Status::dying) {
    look = look.tinted(palette::coral, 0.8F * (1 - ramp(0, collapse_ends, elapsed)));
  }
  look.top = look.top.faded(presence);
  return look;
}

}  // namespace

Vec2 glide(const ArcadeMoment& moment, const Motion& before, const Motion& after) {
  const GridSize size = moment.after.board().size();
  const Vec2 to = in_cells(position_of(after, size));
  // Being put back at the start is no movement to glide through.
  if (moment.after.status == Status::ready) return to;
  const Vec2 extent = extent_of(size);
  Vec2 travel = to - in_cells(position_of(before, size));
  travel = travel - Vec2{std::rint(travel.x / extent.x) * extent.x, std::rint(travel.y / extent.y) * extent.y};
  return to - travel * (1 - moment.blend);
}

void add_wrapped(Scene& scene, Sprite sprite, Vec2 figure, GridSize size) {
  const Vec2 extent = extent_of(size);
  const Vec2 outside = figure - Vec2{std::clamp(figure.x, 0.F, extent.x - 1), std::clamp(figure.y, 0.F, extent.y - 1)};
  const float depth = length(outside);
  if (depth > 0) {
    const float gone = ramp(0.1F, 0.9F, depth);
    Sprite twin = sprite;
    twin.centre = sprite.centre - Vec2{outside.x * extent.x, outside.y * extent.y} * (1 / depth);
    twin.colour = twin.colour.faded(gone);
    scene.add(twin);
    sprite.colour = sprite.colour.faded(1 - gone);
  }
  scene.add(sprite);
}

Colour fright_colour(const ArcadeMoment& moment) {
  const Tick left = fright_left(moment.after);
  if (moment.is_steady) return blend(palette::blue, palette::white, left <= fright_warning_ticks ? 0.6F : 0.1F);
  if (left <= fright_warning_ticks && (left - 1) % blink_ticks >= blink_ticks / 2) return palette::white;
  return blend(palette::blue, palette::cyan, 0.16F + 0.16F * wave(static_cast<float>(left) / (2 * blink_ticks)));
}

void add_ghost(const ArcadeMoment& moment, Sprite ghost, Scene& scene) {
  const State& state = moment.after;
  const float elapsed = moment.seconds_since(state.status_since);
  float opacity = 1;
  if (state.status == Status::dying && touches_player(state, ghost.centre)) {
    opacity = 1 - ramp(collapse_ends + 0.3F, collapse_ends + 0.5F, elapsed);
    scene.add(ring(ghost.centre, 1.05F, palette::white.faded(opacity), 0.045F));
  } else if (state.status == Status::dying || state.status == Status::cleared) {
    opacity = 1 - ramp(0, 0.25F, elapsed);
  } else if (state.status == Status::ready && state.begun) {
    opacity = ramp(0, 0.3F, elapsed);
  }
  ghost.colour = ghost.colour.faded(opacity);
  add_wrapped(scene, ghost, ghost.centre, state.board().size());
}

std::optional<std::size_t> catcher_of(const State& state) {
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const arcade::Ghost& ghost = state.ghosts[id];
    const bool is_harmless = ghost.frightened || mode_of(ghost) == Mode::eaten;
    if (!is_harmless && touches_player(state, in_cells(position_of(ghost.motion, state.board().size())))) return id;
  }
  return std::nullopt;
}

Vec2 player_place(const ArcadeMoment& moment) {
  return glide(moment, moment.before.player.motion, moment.after.player.motion);
}

Vec2 ghost_place(const ArcadeMoment& moment, std::size_t ghost) {
  // The next board may have more ghosts than the last.
  const State& before = ghost < moment.before.ghosts.size() ? moment.before : moment.after;
  return glide(moment, before.ghosts[ghost].motion, moment.after.ghosts[ghost].motion);
}

void draw_rival(const ArcadeMoment& rival, const State& own, Scene& scene) {
  const arcade::Player& player = rival.after.player;
  // In Rush, the two boards differ for as long as one player is a half ahead.
  const bool is_on_board = own.terms.rules == arcade::Rules::rush
                               ? own.board().is_outside(nearest_cell(player.motion, own.board().size()))
                               : rival.after.board().fingerprint() == own.board().fingerprint();
  if (rival.after.status == Status::lost || !is_on_board) return;
  const Vec2 place = player_place(rival);
  scene.add(as_rival(eater(place, figure_radius, unit_vector(player.motion.heading), gape_of(player, place))));
}

Mood mood_of(const arcade::Ghost& ghost) {
  if (mode_of(ghost) == Mode::eaten) return Mood::eyes_only;
  if (ghost.frightened) return Mood::scared;
  return ghost.chasing ? Mood::angry : Mood::calm;
}

void ArcadeView::update_tiles(const State& state) {
  const arcade::Board& board = state.board();
  const Grid<Tile>& tiles = board.map().tiles;
  if (board_ != board.fingerprint()) {
    board_ = board.fingerprint();
    tiles_ = TileLayer(board.size());
    food_ = CellSet(board.size());
    for (const Cell cell : board.size()) tiles_.set(cell, art_of(tiles, cell));
  }
  state.food.for_each_difference(food_, [&](Cell cell) {
    const TileArt food = tiles[cell] == Tile::pellet ? TileArt::pellet : TileArt::dot;
    tiles_.set(cell, state.food.has(cell) ? food : TileArt::nothing);
  });
  food_ = state.food;
}

void ArcadeView::draw_board(const ArcadeMoment& moment, std::size_t look, Scene& scene) {
  update_tiles(moment.after);
  scene.set_board(tiles_, look_of(moment, board_looks[look % board_looks.size()]));
}

void draw_figures(const ArcadeMoment& moment, const Effects& effects, Scene& scene) {
  const Vec2 player = player_place(moment);
  draw_beams(moment, effects, player, scene);
  draw_player(moment, effects, player, scene);
  draw_ghosts(moment, effects, scene);
}

void ArcadeView::draw(const ArcadeMoment& moment, const Effects& effects, Scene& scene) {
  const State& state = moment.after;
  draw_board(moment, static_cast<std::size_t>(state.level - 1), scene);
  if (state.tick < state.classic.fruit_ends) {
    scene.add(sprite(Shape::fruit, centre_of(state.board().map().start), 0.46F, palette::magenta));
  }
  draw_figures(moment, effects, scene);
}

}  // namespace gridcade::view
