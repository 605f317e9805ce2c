// A picture as plain data. Views fill one in, and a renderer draws it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <optional>
#include "view/geometry.hpp"
#include "view/style.hpp"
#include "view/tile_layer.hpp"

namespace gridcade::view {

/// The shaders know these by number.
enum class Shape : std::uint32_t {  // NOLINT(performance-enum-size): so that a sprite has no padding
  spark,
  ring,
  eater,
  ghost,
  chevron,
  alert,
  key,
  door,
  cross,
  fruit,
  explorer,

  beam,
  hexagon,
  facets,
  triangle,
  plate,
  glyph,
  board
};

/// One shape, drawn from its distance function and so crisp at any size. This is the vertex format too.
struct Sprite {
  Vec2 centre;
  /// Half the width and half the height. A glow reaches beyond them.
  Vec2 radii;
  /// What they mean depends on the shape: see `figures.hpp`.
  std::array<float, 4> pose = {};
  Colour colour;
  Colour accent = {};
  Shape shape = Shape::spark;
  /// How far it may paint, its glow included, in radii.
  float reach = 1;
  bool operator==(const Sprite&) const = default;
};

/// The direction of its own x. Only a beam is turned as a whole.
constexpr Vec2 axis_of(const Sprite& sprite) {
  return sprite.shape == Shape::beam ? Vec2{sprite.pose[0], sprite.pose[1]} : Vec2{1, 0};
}

/// In pixels: a renderer may move a sprite this far, to a whole pixel.
inline constexpr float snapping_margin = 0.5F;

/// All pixels that a sprite of a scene may paint, its smoothed edges included.
inline Rect bounds_of(const Sprite& sprite) {
  const Vec2 axis{std::abs(axis_of(sprite).x), std::abs(axis_of(sprite).y)};
  const Vec2 half = (axis * sprite.radii.x + Vec2{axis.y, axis.x} * sprite.radii.y) * sprite.reach;
  return Rect{sprite.centre - half, sprite.centre + half}.grown(1 + snapping_margin);
}

/// Between two distances from a centre, in pixels.
struct Band {
  float inner = 0;
  float outer = 0;
};

/// Where a sprite of a scene may paint. For what is round or hollow, that is much less than its bounds.
constexpr Band band_of(const Sprite& sprite) {
  const float radius = sprite.radii.x;
  const float edge = 1 + 2 * snapping_margin;
  if (sprite.shape == Shape::ring) return {radius * (2 - sprite.reach) - edge, radius * sprite.reach + edge};
  if (sprite.shape == Shape::hexagon && sprite.accent.alpha == 0)
    return {radius * (0.86F - sprite.pose[0]) - edge, radius + edge};
  if (sprite.shape > Shape::beam && sprite.shape < Shape::plate) return {0, radius + edge};
  return {0, (sprite.shape < Shape::beam ? std::max(radius, sprite.radii.y) * sprite.reach : radius + sprite.radii.y) +
                 edge};
}

struct Label {
  Vec2 centre;
  float height = 0;
  Colour colour;
  std::string text;
  /// On a dark plate, to be read over anything.
  bool plated = false;
};

/// A sentence that points to its place on the board. Its letters keep their size at any zoom.
struct Callout {
  /// It is drawn at that place.
  Sprite mark;
  /// The sentence stands above or below this, if there is room.
  Rect uncovered;
  std::string text;
};

/// Where the board lies on the screen.
struct Camera {
  /// The centre of the top-left cell, in whole pixels.
  Vec2 origin;
  float cell_size = 1;
  /// With any, the picture is turned a quarter clockwise. It is the number of the board's rows.
  int turned_rows = 0;

  /// The whole board, as large as it goes, in the middle of the area.
  static Camera fitting(GridSize size, Rect area);

  /// From a way on the board to one on the screen, and back.
  [[nodiscard]] Vec2 turned(Vec2 way) const { return turned_rows > 0 ? Vec2{-way.y, way.x} : way; }
  [[nodiscard]] Vec2 unturned(Vec2 way) const { return turned_rows > 0 ? Vec2{way.y, -way.x} : way; }
  /// In cells from the origin.
  [[nodiscard]] Vec2 to_picture(Vec2 board_point) const { return turned(board_point) + first_cell(); }
  [[nodiscard]] Vec2 to_screen(Vec2 board_point) const { return origin + to_picture(board_point) * cell_size; }
  [[nodiscard]] Vec2 to_board(Vec2 screen_point) const {
    return unturned((screen_point - origin) * (1 / cell_size) - first_cell());
  }
  [[nodiscard]] Vec2 first_cell() const { return {static_cast<float>(std::max(turned_rows - 1, 0)), 0}; }
  bool operator==(const Camera&) const = default;
};

struct BoardLook {
  /// The walls shade from one colour to the other.
  Colour top;
  Colour bottom;
  /// From 0 to 1: how large the pellets are now, and how white the walls.
  float pulse = 0.5F;
  float flash = 0;

  [[nodiscard]] BoardLook tinted(Colour tint, float share) const {
    // Each step draws the whole board again.
    share = in_steps(share, 10);
    return {blend(top, tint, share), blend(bottom, tint, share), pulse, flash};
  }
};

/// A scene's walls and dots, as they are to be drawn.
struct BoardLayer {
  /// None if the scene has no board.
  const TileLayer* tiles = nullptr;
  Camera camera;
  /// The alpha of the first is the whole board's opacity.
  Colour top;
  Colour bottom;
  float pulse = 0;
  bool operator==(const BoardLayer&) const = default;
};

inline constexpr auto board_looks = std::to_array<BoardLook>({{palette::cyan, palette::violet},
                                                              {palette::magenta, palette::orange},
                                                              {palette::mint, palette::cyan},
                                                              {palette::coral, palette::violet},
                                                              {palette::orange, palette::mint},
                                                              {palette::orchid, palette::blue},
                                                              {palette::gold, palette::coral},
                                                              {palette::blue, palette::mint},
                                                              {palette::violet, palette::magenta},
                                                              {palette::mint, palette::gold},
                                                              {palette::cyan, palette::coral},
                                                              {palette::white, palette::orchid}});

/// What is added is measured in cells, and what is stored in pixels. With the default camera they are the same.
class Scene {
 public:
  /// Empties the scene, keeping its memory.
  void begin(Rect area, Camera camera = {});

  /// The tiles must stay in place for as long as the scene is drawn.
  void set_board(const TileLayer& tiles, const BoardLook& look);
  /// Whatever is out of sight is dropped.
  void add(Sprite sprite);
  void add(Label label);
  /// There is room for one, so it replaces any other.
  void add(Callout callout);
  /// For what follows.
  void set_camera(Camera camera) { camera_ = camera; }

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  /// As they were given, where `board` may have them turned. Null if there are none.
  [[nodiscard]] const TileLayer* tiles() const { return tiles_; }
  [[nodiscard]] const BoardLayer& board() const { return board_; }
  [[nodiscard]] const std::vector<Sprite>& sprites() const { return sprites_; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  [[nodiscard]] const std::optional<Callout>& callout() const { return callout_; }

 private:
  Rect area_;
  Camera camera_;
  const TileLayer* tiles_ = nullptr;
  /// With the fingerprint of the tiles that it was made from.
  std::pair<std::uint64_t, TileLayer> turned_tiles_;
  BoardLayer board_;
  std::vector<Sprite> sprites_;
  std::vector<Label> labels_;
  std::optional<Callout> callout_;
};

}  // namespace gridcade::view
