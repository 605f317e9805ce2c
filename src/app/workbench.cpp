#include "app/workbench.hpp"

#include "view/figures.hpp"

namespace gridcade::app {
namespace {

using ui::Do;
using view::SketchView;

constexpr std::size_t most_cells_checked_in_a_stroke = 4096;

constexpr auto bench_hints = std::to_array<ui::KeyHint>({{"← ↑ ↓ →", "Move"},
                                                         {"Space", "Paint"},
                                                         {"E", "Test"},
                                                         {"Esc", "Size, save, leave"},
                                                         {"X", "Next brush"},
                                                         {"Backspace", "Erase"},
                                                         {"U", "Undo"}});

}  // namespace

Workbench::Workbench(const editor::MapEditorRules& rules, editor::Symbols symbols)
    : draft_(rules, std::move(symbols)), cursor_(rules.has_border ? Cell{1, 1} : Cell{}), followed_(cursor_) {}

std::span<const ui::KeyHint> Workbench::hints() { return bench_hints; }

ui::Dialog Workbench::help() {
  return {.heading = translate("EDITOR"),
          .paragraphs = {translate(
              "Drag to paint, and with the right button to erase. Crosses mark what cannot be reached, rings "
              "dead ends, and a line the shortest way to win.")},
          .keys = {{"← ↑ ↓ →", "Move"},
                   {"Space Enter", "Paint; hold it to draw a line"},
                   {"Backspace", "Erase"},
                   {"X 1 2 3", "Next brush; or by its number"},
                   {"B", "Paint both sides at once"},
                   {"U I", "Undo, redo"},
                   {"+ − 0", "Zoom in, out, and to fit"},
                   {"E", "Test the map, and come back"},
                   {"C F", "Copy the link; save as a file"},
                   {"Esc", "Size, save, leave"}}};
}

void Workbench::put_pen_down(char symbol) {
  ink_ = symbol;
  draft_.begin_stroke();
  move_to(cursor_);
}

void Workbench::move_to(Cell cell) {
  if (ink_) draft_.paint(cursor_, cell, *ink_, is_mirroring_);
  cursor_ = cell;
}

Response Workbench::press(const platform::Key& key) {
  constexpr auto actions = std::to_array<std::pair<std::string_view, Do>>({{"u", Do::undo_edit},
                                                                           {"undo", Do::undo_edit},
                                                                           {"i", Do::redo_edit},
                                                                           {"redo", Do::redo_edit},
                                                                           {"b", Do::toggle_mirroring},
                                                                           {"e", Do::test_draft},
                                                                           {"c", Do::copy_draft_link},
                                                                           {"f", Do::download_draft},
                                                                           {"escape", Do::show_editor_menu}});
  const std::span brushes = draft_.rules().brushes;
  const GridSize size = draft_.symbols().size();
  const auto within = [size](Cell cell) {
    return Cell{std::clamp(cell.row, 0, size.rows - 1), std::clamp(cell.col, 0, size.cols - 1)};
  };
  cursor_ = within(cursor_);
  if (const std::optional<Direction> way = steering_direction(key)) {
    move_to(followed_ = within(cursor_ + *way));
  } else if (key.typed == " " || key.typed == "enter" || key.typed == "backspace" || key.typed == "delete") {
    if (!key.repeated)
      put_pen_down(key.typed == " " || key.typed == "enter" ? brushes[brush_].symbol : draft_.rules().ground());
  } else if (key.typed == "x") {
    brush_ = (brush_ + 1) % brushes.size();
  } else if (const std::optional<std::size_t> number = number_of(key); number && *number < brushes.size()) {
    brush_ = *number;
  } else {
    const auto* const found = std::ranges::find(actions, key.typed, &std::pair<std::string_view, Do>::first);
    if (found == actions.end()) return {};
    const bool repeats = found->second == Do::undo_edit || found->second == Do::redo_edit;
    return {.is_taken = true, .action = {key.repeated && !repeats ? Do::nothing : found->second}};
  }
  return {true};
}

void Workbench::release(std::string_view place) {
  if (!steering_direction({place, {}}) && !place.starts_with("Arrow")) ink_.reset();
}

void Workbench::point(const BoardPointer& pointer) {
  using Phase = platform::Pointer::Phase;
  if (pointer.phase == Phase::pressed && pointer.picture) brush_ = *pointer.picture;
  const bool goes_down = pointer.phase == Phase::pressed || pointer.phase == Phase::pressed_other;
  if (pointer.place) {
    const Cell cell = SketchView::cell_at(draft_, *pointer.place);
    if (goes_down) {
      cursor_ = cell;
      ink_ = pointer.phase == Phase::pressed ? draft_.rules().brushes[brush_].symbol : draft_.rules().ground();
      draft_.begin_stroke();
    }
    // A finger that has only come down may be the first of a pinch.
    if (pointer.phase != Phase::pinched && !(goes_down && pointer.is_finger)) move_to(cell);
  }
  if (!goes_down && pointer.phase != Phase::moved) ink_.reset();
}

void Workbench::inspect() {
  if (ink_ && draft_.symbols().size().area() > most_cells_checked_in_a_stroke) return;
  const std::string brush = translate("Brush: {}", {translate(draft_.rules().brushes[brush_].name)});
  const Hash version = Hasher().add(draft_.revision(), std::string_view(brush)).result();
  if (std::exchange(inspected_, version) == version) return;
  inspection_ = draft_.rules().inspect(draft_.symbols());
  notes_ = {{inspection_.verdict, inspection_.is_playable ? view::palette::mint : view::palette::coral},
            {brush, view::palette::quiet}};
  ++notes_revision_;
}

view::Framing Workbench::framing() const {
  return {SketchView::size_of(draft_), SketchView::place_of(draft_, followed_)};
}

void Workbench::draw(view::Scene& scene) {
  view_.draw(draft_, inspection_, scene);
  const GridSize size = draft_.symbols().size();
  if (!size.contains(cursor_)) return;
  const auto mark = [&](Cell cell, view::Colour colour) {
    scene.add(view::plate(SketchView::place_of(draft_, cell), {0.54F, 0.54F}, colour, 0.18F, 0.07F));
  };
  if (is_mirroring_) mark({cursor_.row, size.cols - 1 - cursor_.col}, view::palette::white.faded(0.45F));
  mark(cursor_, view::palette::white);
}

void Workbench::draw_picture(std::size_t index, view::Scene& scene) const {
  scene.set_camera({scene.camera().origin, scene.camera().cell_size * 0.7F});
  scene.add(view::picture_of(draft_.rules().brushes[index].role, {}));
}

ui::Hud Workbench::hud() const {
  ui::Hud hud{.tray = {.pictures = draft_.rules().brushes.size(),
                       .picked = brush_,
                       .notes = &notes_,
                       .revision = notes_revision_},
              .touch_hint = "One finger paints; two move and zoom"};
  hud.stats.add_if_room({"ROWS", draft_.symbols().size().rows});
  hud.stats.add_if_room({"COLUMNS", draft_.symbols().size().cols});
  for (const ui::Tool& tool :
       std::initializer_list<ui::Tool>{{ui::Icon::undo, "U", {Do::undo_edit}, draft_.can_undo()},
                                       {ui::Icon::redo, "I", {Do::redo_edit}, draft_.can_redo()},
                                       {ui::Icon::mirror, "B", {Do::toggle_mirroring}, true, is_mirroring_},
                                       {ui::Icon::play, "E", {Do::test_draft}, inspection_.is_playable},
                                       {ui::Icon::list, "Esc", {Do::show_editor_menu}}}) {
    hud.tray.tools.add_if_room(tool);
  }
  return hud;
}

}  // namespace gridcade::app
