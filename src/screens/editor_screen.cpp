#include "screens/editor_screen.hpp"

#include "catalog/opening.hpp"
#include "view/figures.hpp"

namespace gridcade::screens {
namespace {

using view::SketchView;

constexpr std::size_t most_cells_checked_in_a_stroke = 4096;

constexpr auto editor_hints = std::to_array<ui::Hint>({{control::moves, N_("Move")},
                                                       {{&control::paint}, N_("Paint")},
                                                       {{&control::test}, N_("Test")},
                                                       {{&control::menu}, N_("Size, save, leave")},
                                                       {{&control::next_brush}, N_("Next brush")},
                                                       {{&control::erase}, N_("Erase")},
                                                       {{&control::undo}, N_("Undo")}});

Cell nearest_within(GridSize size, Cell cell) {
  return {std::clamp(cell.row, 0, size.rows - 1), std::clamp(cell.col, 0, size.cols - 1)};
}

}  // namespace

EditorScreen::EditorScreen(const GameDefinition& game, const MapEditor& editor, Page page)
    : game_(&game),
      page_(page),
      slot_(*game.kind, *editor.rules, page.data(), page.environment()),
      cursor_(editor.rules->has_border ? Cell{1, 1} : Cell{}),
      followed_(cursor_),
      view_(*editor.look) {}

void EditorScreen::generate() {
  const GridSize size = draft().symbols().size();
  const Generator& generator = *game_->kind->generator;
  slot_.start(generator.make(Seed{page_.environment().random_bits()},
                             {std::max(size.rows, generator.least.rows), std::max(size.cols, generator.least.cols)}),
              play::DraftSlot::Origin::replaceable);
}

void EditorScreen::clear() {
  const editor::MapEditorRules& rules = draft().rules();
  slot_.start(rules.write(editor::Draft::blank(rules, draft().symbols().size())), play::DraftSlot::Origin::replaceable);
}

std::optional<std::vector<std::string>> EditorScreen::playable_files() {
  const Reading<OpenedMap> map = open_map(draft().text(), std::array{game_->kind});
  if (map) return game_->kind->clean_files(map->value.start);
  page_.tell(draft().rules().inspect(draft().symbols()).verdict);
  return std::nullopt;
}

std::optional<view::Picture> EditorScreen::thumbnail_of(std::string_view text) const {
  constexpr int largest_side = 64;
  std::optional<editor::Symbols> symbols = draft().rules().read(text);
  if (!symbols || std::max(symbols->size().rows, symbols->size().cols) > largest_side) return std::nullopt;
  SketchView sketch(view_.look());
  view::Scene scene;
  scene.begin(view::Rect{}.grown(2 * largest_side));
  sketch.draw(editor::Draft(draft().rules(), std::move(*symbols)), {}, scene);
  return view::thumbnail_of(scene);
}

std::vector<const input::Control*> EditorScreen::controls() const {
  std::vector all{&control::paint,      &control::erase, &control::next_brush,
                  &control::both_sides, &control::undo,  &control::redo};
  all.insert(all.begin(), control::moves.begin(), control::moves.end());
  for (const input::Control& each : std::span(control::brushes).first(draft().rules().brushes.size()))
    all.push_back(&each);
  return all;
}

void EditorScreen::begin_stroke(char symbol) {
  ink_ = symbol;
  slot_.draft().begin_stroke();
}

void EditorScreen::move_to(Cell cell) {
  if (ink_) slot_.draft().paint(cursor_, cell, *ink_, paints_both_sides_);
  cursor_ = cell;
}

void EditorScreen::press(const input::Press& press) {
  const GridSize size = draft().symbols().size();
  cursor_ = nearest_within(size, cursor_);
  if (const std::optional<Direction> way = press.control->direction) {
    move_to(followed_ = nearest_within(size, cursor_ + *way));
  } else if (press.control == &control::paint || press.control == &control::erase) {
    begin_stroke(press.control == &control::paint ? brush().symbol : draft().rules().ground());
    move_to(cursor_);
  }
  if (press.control == &control::undo) slot_.draft().undo();
  if (press.control == &control::redo) slot_.draft().redo();
  if (press.control == &control::both_sides) paints_both_sides_ = !paints_both_sides_;
  if (press.control == &control::next_brush) brush_ = (brush_ + 1) % draft().rules().brushes.size();
  for (std::size_t index = 0; index < draft().rules().brushes.size(); ++index) {
    if (press.control == &control::brushes[index]) brush_ = index;
  }
}

void EditorScreen::release(const input::Control& control) {
  if (&control == &control::paint || &control == &control::erase) ink_.reset();
}

void EditorScreen::point(const BoardPoint& point) {
  using Phase = input::Point::Phase;
  const Phase phase = point.pointer.phase;
  if (phase == Phase::pressed && point.picture) brush_ = *point.picture;
  const bool goes_down = phase == Phase::pressed || phase == Phase::secondary;
  // A stroke that leaves the board is painted up to its edge.
  if ((point.position || (ink_ && !goes_down)) && phase != Phase::cancelled) {
    const Cell cell = SketchView::cell_at(draft(), point.anywhere);
    if (goes_down) {
      cursor_ = cell;
      begin_stroke(phase == Phase::pressed ? brush().symbol : draft().rules().ground());
    }
    // A finger that has only come down may be the first of a pinch.
    if (!goes_down || !point.pointer.is_touch) move_to(cell);
  }
  if (!goes_down && phase != Phase::moved) ink_.reset();
}

bool EditorScreen::advance(const FrameTime& /*time*/) {
  inspect();
  return false;
}

void EditorScreen::inspect() {
  if (ink_ && draft().symbols().size().area() > most_cells_checked_in_a_stroke) return;
  const std::string brush_note = translate("Brush: {0}", {translate(brush().name)});
  const Hash version = Hasher().add(draft().revision(), std::string_view(brush_note)).result();
  if (std::exchange(inspected_, version) == version) return;
  inspection_ = draft().rules().inspect(draft().symbols());
  const view::Colour if_playable = inspection_.is_warning ? view::palette::orange : view::palette::mint;
  notes_ = {{inspection_.verdict, inspection_.is_playable ? if_playable : view::palette::coral},
            {brush_note, view::palette::quiet}};
  ++notes_revision_;
}

void EditorScreen::describe(ui::Hud& hud) {
  hud.title = translate("Editor");
  hud.banner = {translate(inspection_.missing), view::palette::coral};
  hud.tray = {
      .pictures = draft().rules().brushes.size(), .picked = brush_, .notes = &notes_, .revision = notes_revision_};
  hud.tray.tools.add_if_room({view::icon::undo, &control::undo, draft().can_undo()});
  hud.tray.tools.add_if_room({view::icon::redo, &control::redo, draft().can_redo()});
  hud.tray.tools.add_if_room({view::icon::mirror, &control::both_sides, true, paints_both_sides_});
  hud.stats.add_if_room({N_("ROWS"), draft().symbols().size().rows});
  hud.stats.add_if_room({N_("COLUMNS"), draft().symbols().size().cols});
  hud.pause = {view::icon::play, N_("Test"), &control::test};
  for (const ui::Hint& hint : editor_hints) hud.hints.add_if_room(hint);
  hud.touch_hint = N_("One finger paints; two move and zoom");
}

view::Framing EditorScreen::framing() const {
  return {SketchView::size_of(draft()), SketchView::place_of(draft(), followed_)};
}

void EditorScreen::draw(view::Scene& scene) {
  view_.draw(draft(), inspection_, scene);
  const GridSize size = draft().symbols().size();
  if (!size.contains(cursor_)) return;
  const auto mark = [&](Cell cell, view::Colour colour) {
    scene.add(view::plate(SketchView::place_of(draft(), cell), {0.54F, 0.54F}, colour, 0.18F, 0.07F));
  };
  if (paints_both_sides_) mark({cursor_.row, size.cols - 1 - cursor_.col}, view::palette::white.faded(0.45F));
  mark(cursor_, view::palette::white);
}

void EditorScreen::draw_picture(std::size_t index, view::Scene& scene) const {
  scene.set_camera({scene.camera().origin, scene.camera().cell_size * 0.7F});
  scene.add(view_.look().picture_of(draft().rules().brushes[index].role, {}, 0));
}

Phrase EditorScreen::instructions() const {
  return N_(
      "Drag to paint, and with the right button to erase. Crosses mark what cannot be reached, rings dead ends, "
      "and a line the shortest way to win.");
}

SharedFile EditorScreen::shared_file() const {
  return {"map=", format("gridcade-{}-map{}", {game_->kind->name, draft().rules().file_ending}), draft().text()};
}

}  // namespace gridcade::screens
