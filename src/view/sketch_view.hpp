// How a map looks in the editor, with what is wrong with it.
#pragma once

#include "editor/draft.hpp"
#include "view/scene.hpp"

namespace gridcade::view {

/// How one game's maps look in the editor.
struct SketchLook {
  TileArt wall;
  TileArt floor;
  BoardLook colours;
  /// What a brush paints, one cell large. Ghosts are numbered in reading order.
  Sprite (*picture_of)(editor::Role role, Vec2 place, std::size_t ghost);
};

class SketchView {
 public:
  explicit SketchView(const SketchLook& look) : look_(&look) {}
  [[nodiscard]] const SketchLook& look() const { return *look_; }

  /// The picture has an outer wall even where the map leaves it out.
  static GridSize size_of(const editor::Draft& draft);
  static Vec2 place_of(const editor::Draft& draft, Cell cell);
  static Cell cell_at(const editor::Draft& draft, Vec2 place);

  void draw(const editor::Draft& draft, const editor::Inspection& inspection, Scene& scene);

 private:
  void update(const editor::Draft& draft);

  const SketchLook* look_;
  std::optional<int> revision_;
  TileLayer tiles_;
  std::vector<Sprite> figures_;
};

}  // namespace gridcade::view
