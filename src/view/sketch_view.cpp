#include "view/sketch_view.hpp"

#include "core/message.hpp"
#include "view/cast.hpp"
#include "view/figures.hpp"

namespace gridcade::view {
namespace {

using editor::Role;

int margin_of(const editor::Draft& draft) { return draft.rules().has_border ? 0 : 1; }

Role role_at(const editor::Draft& draft, Cell cell) {
  if (!draft.symbols().size().contains(cell)) return Role::wall;
  const auto brush = std::ranges::find(draft.rules().brushes, draft.symbols()[cell], &editor::Brush::symbol);
  return brush == draft.rules().brushes.end() ? Role::ghost : brush->role;  // a numbered one
}

}  // namespace

Sprite picture_of(Role role, Vec2 place, std::size_t ghost) {
  switch (role) {
    case Role::wall:
      return plate(place, {0.38F, 0.38F}, palette::cyan, 0.14F, 0.04F);
    case Role::floor:
      return spark(place, 0.05F, palette::outline);
    case Role::dot:
    case Role::pellet:
      return spark(place, role == Role::dot ? 0.1F : 0.24F, palette::cream);
    case Role::door:
      return beam(place - Vec2{0.4F, 0}, place + Vec2{0.4F, 0}, 0.04F, palette::orchid);
    case Role::start:
      return eater(place, 0.44F, {1, 0}, 0.2F);
    case Role::target:
      return portal(place, 0.42F, 0);
    case Role::key:
      return key(place, 0.42F);
    case Role::ghost:
      break;
  }
  return view::ghost(place, 0.42F, character_of(ghost).colour, {}, Mood::calm);
}

GridSize SketchView::size_of(const editor::Draft& draft) {
  return {draft.symbols().size().rows + 2 * margin_of(draft), draft.symbols().size().cols + 2 * margin_of(draft)};
}

Vec2 SketchView::place_of(const editor::Draft& draft, Cell cell) {
  return centre_of({cell.row + margin_of(draft), cell.col + margin_of(draft)});
}

Cell SketchView::cell_at(const editor::Draft& draft, Vec2 place) {
  return {static_cast<int>(rounded(place).y) - margin_of(draft), static_cast<int>(rounded(place).x) - margin_of(draft)};
}

void SketchView::update(const editor::Draft& draft) {
  if (tiles_.cells() != size_of(draft)) tiles_ = TileLayer(size_of(draft));
  figures_.clear();
  for (std::size_t ghosts = 0; const Cell drawn : tiles_.cells()) {
    const Cell cell = cell_at(draft, centre_of(drawn));
    const Role role = role_at(draft, cell);
    TileArt art = TileArt::mark;
    if (role == Role::wall) art = TileArt::wall;
    if (role == Role::dot) art = TileArt::dot;
    if (role == Role::pellet) art = TileArt::pellet;
    if (role == Role::door)
      art = role_at(draft, cell + Direction::up) == Role::wall ? TileArt::upright_door : TileArt::level_door;
    if (role >= Role::start) figures_.push_back(picture_of(role, centre_of(drawn), role == Role::ghost ? ghosts++ : 0));
    tiles_.set(drawn, art);
  }
}

void SketchView::draw(const editor::Draft& draft, const editor::Inspection& inspection, Scene& scene) {
  if (std::exchange(revision_, draft.revision()) != draft.revision()) update(draft);
  scene.set_board(tiles_, board_looks.front());
  for (std::size_t step = 1; step < inspection.route.size(); ++step) {
    scene.add(beam(place_of(draft, inspection.route[step - 1]), place_of(draft, inspection.route[step]), 0.035F,
                   palette::mint.faded(0.7F)));
  }
  for (const Sprite& figure : figures_) scene.add(figure);
  for (const Cell cell : inspection.unreachable)
    scene.add(sprite(Shape::cross, place_of(draft, cell), 0.22F, palette::coral));
  for (const Cell cell : inspection.dead_ends) scene.add(ring(place_of(draft, cell), 0.4F, palette::orange, 0.09F));
  if (inspection.missing.empty()) return;
  const float pixel = 1 / scene.camera().cell_size;
  const Vec2 top = scene.camera().to_board({scene.area().centre().x, scene.area().min.y});
  scene.add(Label{{top.x, std::max(top.y, 0.F)},
                  std::max(0.55F, 0.04F * scene.area().size().y * pixel),
                  palette::coral,
                  translate(inspection.missing),
                  true});
}

}  // namespace gridcade::view
