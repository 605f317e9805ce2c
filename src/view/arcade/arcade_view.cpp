#include "view/arcade/arcade_view.hpp"

#include <array>

#include "core/message.hpp"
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
void draw_beams(const ArcadeMoment& moment, Vec2 player, Scene& scene) {
  const State& state = moment.after;
  if (state.status != Status::playing || state.is_classic()) return;
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    if (mode_of(state.ghosts[id]) != Mode::chasing) continue;
    const Vec2 ghost = ghost_place(moment, id);
    const Vec2 gap = player - ghost;
    const Vec2 end = std::abs(gap.x) > std::abs(gap.y) ? Vec2{player.x, ghost.y} : Vec2{ghost.x, player.y};
    scene.add(beam(ghost, end, 0.34F, character_of(id).colour.faded(0.2F)));
    scene.add(beam(ghost, end, 0.13F, character_of(id).colour.faded(0.45F)));
  }
}

void draw_ghosts(const ArcadeMoment& moment, Scene& scene) {
  const State& state = moment.after;
  const float opacity = ghost_opacity(moment);
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const arcade::Ghost& ghost = state.ghosts[id];
    const Vec2 place = ghost_place(moment, id);
    const float own_time = moment.loop_seconds() + static_cast<float>(id % 4) * 0.27F;
    const float bob = ghost.errand == arcade::Errand::waiting ? 0.07F * wave(own_time * 1.2F) : 0;

    const Colour colour = ghost.frightened ? fright_colour(moment) : character_of(id).colour;
    const Sprite sprite = view::ghost(place + Vec2{0, bob}, figure_radius * 0.96F, colour.faded(opacity),
                                      unit_vector(ghost.motion.heading), mood_of(ghost), own_time * 2);
    add_wrapped(scene, sprite, place, state.board().size());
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

void draw_player(const ArcadeMoment& moment, Vec2 place, Scene& scene) {
  const State& state = moment.after;
  if (state.status == Status::lost) return;
  const float elapsed = moment.seconds_since(state.status_since);
  const auto add = [&](const Sprite& sprite) { add_wrapped(scene, sprite, place, state.board().size()); };
  const Vec2 facing = unit_vector(state.player.motion.heading);

  if (state.status == Status::dying) {
    add(vanishing(eater(place, figure_radius, facing, resting_gape), ramp(shock_ends, collapse_ends, elapsed)));
    return;
  }
  const float hop = state.status == Status::cleared ? 0.16F * std::abs(wave(elapsed * 1.5F)) : 0;
  const float grown = state.status == Status::ready && state.begun ? ease_out(ramp(0, 0.35F, elapsed)) : 1;
  const float gape = state.status == Status::playing ? gape_of(state.player, place) : resting_gape;
  add(eater(place - Vec2{0, hop}, figure_radius * grown, facing, gape));

  if (state.status == Status::playing && fright_left(state) > 0) {
    const float share = static_cast<float>(fright_left(state)) / static_cast<float>(arcade::fright_ticks(state.level));
    add(ring(place, 0.7F, palette::cyan, 0.06F, std::min(share, 1.F)));
  }
  // The turn that is being kept, so that the player knows the key was taken.
  if (state.player.wanted && state.status != Status::cleared && state.status != Status::won) {
    const Vec2 way = unit_vector(*state.player.wanted);
    add(chevron(place + way * 0.8F, 0.17F, palette::gold, way));
  }
}

void draw_banner(const State& state, Vec2 player, Scene& scene) {
  const Vec2 place = player + Vec2{0, player.y >= 2 ? -1.1F : 1.1F};
  if (!state.begun && !state.is_classic()) {
    const Vec2 extent = extent_of(state.board().size());
    scene.add(Label{{extent.x / 2 - 0.5F, player.y >= 5 ? std::floor(player.y / 3) - 1 : extent.y - 1},
                    std::min(0.85F, extent.x / 22),
                    palette::cyan,
                    translate("GHOSTS CHASE ONLY WHAT THEY SEE"),
                    true});
  }
  if (state.status == Status::ready) {
    const bool new_level = state.level > 1 && state.food_left == state.board().food_count();
    std::string text = new_level ? translate("LEVEL {0}", {state.level}) : translate("READY");
    scene.add(Label{place, 0.62F, palette::gold, std::move(text), true});
  } else if (state.status == Status::cleared) {
    scene.add(Label{place, 0.62F, palette::mint, translate("CLEARED!"), true});
  }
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

float ghost_opacity(const ArcadeMoment& moment) {
  const State& state = moment.after;
  const float elapsed = moment.seconds_since(state.status_since);
  if (state.status == Status::dying) return 1 - ramp(shock_ends, shock_ends + 0.2F, elapsed);
  if (state.status == Status::cleared) return 1 - ramp(0, 0.3F, elapsed);
  if (state.status == Status::ready && state.begun) return ramp(0, 0.3F, elapsed);
  return 1;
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

void draw_figures(const ArcadeMoment& moment, Scene& scene) {
  const Vec2 player = player_place(moment);
  draw_beams(moment, player, scene);
  draw_player(moment, player, scene);
  draw_ghosts(moment, scene);
}

void ArcadeView::draw(const ArcadeMoment& moment, Scene& scene) {
  const State& state = moment.after;
  draw_board(moment, state.terms.endless ? static_cast<std::size_t>(state.level - 1) : state.board_index(), scene);
  if (state.tick < state.classic.fruit_ends) {
    scene.add(sprite(Shape::fruit, centre_of(state.board().map().start), 0.46F, palette::magenta));
  }
  draw_figures(moment, scene);
  draw_banner(state, player_place(moment), scene);
}

}  // namespace gridcade::view
