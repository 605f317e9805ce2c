// Finds the parts of the picture that look different from the frame before.
//
// The screen is cut into squares. Each has a hash of all that is drawn in it, in order, so a square whose hash is the
// same as before needs no drawing, whatever has happened elsewhere.
#pragma once

#include <vector>

#include "render/renderer.hpp"

namespace gridcade::render {

class Damage {
 public:
  /// All of a screen of this size is damaged.
  void reset(view::Vec2 size);

  /// If the view has only moved over the board, lets the renderer move its pixels likewise.
  void scroll(const view::Scene& board, Renderer& renderer);
  void compare_board(const view::Scene& board);
  void compare_widgets(const ImDrawList& widgets);
  void compare_figures(const view::Scene& figures, const view::Scene& tray);

  /// The damage that the comparisons have found. It stays valid until the next call.
  std::span<const Patch> take();

 private:
  enum Layer : std::uint8_t { board_layer, widgets_layer, figures_layer };
  struct Square {
    std::array<std::uint64_t, 3> hashes = {};
    /// Of the layer that is being compared.
    std::uint64_t next = 0;
    bool is_damaged = true;

    [[nodiscard]] bool has_hud() const { return hashes[widgets_layer] != 0 || hashes[figures_layer] != 0; }
  };

  Square& square_at(int x, int y);
  void for_each_square(Box box, auto visit);
  void add(Box box);
  void add_patch(Box run);
  void hash_sprites(std::span<const view::Sprite> sprites, Box area);
  void finish(Layer layer);
  void compare_tiles(const view::BoardLayer& board, Box area);

  Box screen_;
  int columns_ = 0;
  std::vector<Square> squares_;
  std::vector<Patch> patches_;

  // The board's scene, as it is on the screen.
  Box area_;
  view::Camera camera_;
  view::BoardLayer board_;
  view::TileLayer tiles_;
  std::vector<view::Sprite> sprites_;
};

}  // namespace gridcade::render
