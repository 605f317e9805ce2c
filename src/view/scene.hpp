// A picture as plain data. Views fill one in, and the renderer draws it in two calls.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "view/geometry.hpp"
#include "view/style.hpp"
#include "view/tile_layer.hpp"

namespace gridcade::view {

/// The shaders know these by number.
enum class Shape : std::uint8_t {
  spark,
  ring,
  eater,
  ghost,
  chevron,
  alert,
  key,
  padlock,
  portal,
  cross,
  fruit,
  beam,
  hexagon,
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
  bool operator==(const Sprite&) const = default;
};

/// How far from its centre a sprite may paint, its glow included. `quad.vert` agrees.
constexpr float reach_of(const Sprite& sprite) {
  return std::max(sprite.radii.x, sprite.radii.y) * (sprite.shape < Shape::beam ? 2.F : 1.F);
}

struct Label {
  Vec2 centre;
  float height = 0;
  Colour colour;
  std::string text;
  /// On a dark plate, to be read over anything.
  bool plated = false;
};

/// Where the board lies on the screen.
struct Camera {
  /// The centre of the top-left cell, in pixels.
  Vec2 origin;
  float cell_size = 1;

  /// The whole board, as large as it goes, in the middle of the area.
  static Camera fitting(GridSize size, Rect area);

  [[nodiscard]] Vec2 to_screen(Vec2 board_point) const { return origin + board_point * cell_size; }
  [[nodiscard]] Vec2 to_board(Vec2 screen_point) const { return (screen_point - origin) * (1 / cell_size); }
};

struct BoardLook {
  /// The walls shade from one colour to the other.
  Colour top;
  Colour bottom;
  /// Walls near this point of the board are lit more brightly.
  Vec2 light = {-100, -100};
  /// From 0 to 1: how large the pellets are now, and how white the walls.
  float pulse = 0.5F;
  float flash = 0;

  [[nodiscard]] BoardLook tinted(Colour tint, float share) const {
    return {blend(top, tint, share), blend(bottom, tint, share), light, pulse, flash};
  }
};

inline constexpr std::array<BoardLook, 3> board_looks{
    {{palette::cyan, palette::violet}, {palette::magenta, palette::orange}, {palette::mint, palette::cyan}}};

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
  /// For what follows.
  void set_camera(Camera camera) { camera_ = camera; }

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] const TileLayer* tiles() const { return tiles_; }
  [[nodiscard]] const Sprite& board() const { return board_; }
  [[nodiscard]] const std::vector<Sprite>& sprites() const { return sprites_; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  Rect area_;
  Camera camera_;
  const TileLayer* tiles_ = nullptr;
  Sprite board_;
  std::vector<Sprite> sprites_;
  std::vector<Label> labels_;
};

}  // namespace gridcade::view
