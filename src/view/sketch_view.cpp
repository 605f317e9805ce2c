#include "view/sketch_view.hpp"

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
    TileArt art = look_->floor;
    if (role == Role::wall) art = look_->wall;
    if (role == Role::dot) art = TileArt::dot;
    if (role == Role::pellet) art = TileArt::pellet;
    if (role == Role::door)
      art = role_at(draft, cell + Direction::up) == Role::wall ? TileArt::upright_door : TileArt::level_door;
    if (role >= Role::start)
      figures_.push_back(look_->picture_of(role, centre_of(drawn), role == Role::ghost ? ghosts++ : 0));
    tiles_.set(drawn, art);
  }
}

void SketchView::draw(const editor::Draft& draft, const editor::Inspection& inspection, Scene& scene) {
  if (std::exchange(revision_, draft.revision()) != draft.revision()) update(draft);
  scene.set_board(tiles_, look_->colours);
  for (std::size_t step = 1; step < inspection.route.size(); ++step) {
    scene.add(beam(place_of(draft, inspection.route[step - 1]), place_of(draft, inspection.route[step]), 0.035F,
                   palette::mint.faded(0.7F)));
  }
  for (const Sprite& figure : figures_) scene.add(figure);
  for (const Cell cell : inspection.unreachable)
    scene.add(sprite(Shape::cross, place_of(draft, cell), 0.22F, palette::coral));
  for (const Cell cell : inspection.dead_ends) scene.add(ring(place_of(draft, cell), 0.4F, palette::orange, 0.09F));
}

}  // namespace gridcade::view
