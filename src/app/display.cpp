#include "app/display.hpp"

#include <limits>

namespace gridcade::app {
namespace {

/// ImGui takes a quick tap's move, press and release on a frame each, and shows the outcome on the next.
constexpr int frames_for_an_event = 4;
constexpr float dialog_fade_seconds = 0.15F;
/// ImGui's own lists follow this one, and so are drawn over it.
constexpr std::size_t scores_slot = 0;

}  // namespace

Display::Display() {
  ImGui::CreateContext();
  scores_._Data = ImGui::GetDrawListSharedData();
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
}

void Display::resize(view::Vec2 size, float pixel_ratio) {
  size_ = size;
  pixel_ratio_ = pixel_ratio;
  ImGui::GetIO().DisplaySize = ui::im(size);
  renderer_.resize(size);
  if (painter_.set_unit(ui::unit_for(size, pixel_ratio, chosen_size_)))
    renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_interface();
}

void Display::set_preferences(float size, std::vector<ui::Painter::Cap> caps) {
  chosen_size_ = size;
  painter_.set_caps(std::move(caps));
  if (size_.x > 0) resize(size_, pixel_ratio_);
}

void Display::restore() {
  renderer_ = platform::Renderer();
  renderer_.resize(size_);
  renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_interface();
}

void Display::point(const platform::Pointer& pointer) {
  using Phase = platform::Pointer::Phase;
  ImGuiIO& io = ImGui::GetIO();
  constexpr float nowhere = -std::numeric_limits<float>::max();
  const view::Vec2 place =
      pointer.phase == Phase::left || pointer.phase == Phase::pinched ? view::Vec2{nowhere, nowhere} : pointer.place;
  io.AddMouseSourceEvent(pointer.is_finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(place.x, place.y);
  if (pointer.phase == Phase::scrolled) {
    io.AddMouseWheelEvent(0, pointer.amount);
  } else if (pointer.phase != Phase::moved) {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.phase == Phase::pressed);
  }
  // Each press and release waits its turn in ImGui's queue; moves are merged.
  const bool only_moves = pointer.phase == Phase::moved || pointer.phase == Phase::pinched;
  frames_owed_ = std::max(frames_owed_ + (only_moves ? 0 : 2), frames_for_an_event);
}

view::Rect Display::lay_out(GridSize board, const ui::Hud& hud) {
  // A narrow board gets some room at its sides, to be zoomed into.
  const view::Vec2 extent = view::extent_of(board);
  layout_ = ui::lay_out(size_, unit(),
                        {{std::max(extent.x, extent.y * 0.7F), extent.y},
                         hud.bar.has_value(),
                         hud.tray.pictures,
                         !hud.tray.tools.empty()});
  return layout_.board;
}

view::Scene& Display::begin_scene(view::Camera camera) {
  scene_.begin(layout_.board, camera);
  pictures_.begin({{}, size_});
  return scene_;
}

view::Scene& Display::picture(std::size_t index) {
  pictures_.set_camera({rounded(layout_.picture(index).centre()), layout_.first_picture.size().x});
  return pictures_;
}

std::optional<std::size_t> Display::picture_at(view::Vec2 point) const {
  for (std::size_t index = 0; index < hud_.tray.pictures && !dialog_.card.contains(point); ++index) {
    if (layout_.picture(index).contains(point)) return index;
  }
  return std::nullopt;
}

std::optional<view::Vec2> Display::board_point(view::Vec2 point) const {
  if (!scene_.area().contains(point) || dialog_.card.contains(point)) return std::nullopt;
  return scene_.camera().to_board(point);
}

ui::Action Display::draw_interface(std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                                   const std::optional<ui::Dialog>& dialog) {
  ImGui::NewFrame();
  painter_.begin_frame();
  ui::Action action;
  {
    const ui::BareWindow window("page", {{}, size_}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    painter_.place(scene_);
    action = ui::draw_hud(painter_, layout_, hud_, tabs, hints);
    if (hud_.tray.pictures > 0) painter_.place(pictures_);
    dialog_ = dialog ? ui::draw_dialog(painter_, size_, layout_.board, *dialog, dialog_view_) : ui::DialogOutcome{};
    if (dialog_.action) action = dialog_.action;
  }
  ImGui::Render();
  for (std::size_t slot = scores_slot; const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
    renderer_.load(++slot, *list);
  platform::show_hand_cursor(ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand);
  return action;
}

void Display::make_scores() {
  lives_.begin(scores_area());
  painter_.redirect(&scores_, scores_area());
  ui::draw_scores(painter_, lives_, layout_.scores, hud_.stats);
  painter_.place(lives_);
  painter_.redirect(nullptr);
  renderer_.load(scores_slot, scores_);
}

ui::Action Display::present(const ui::Hud& hud, std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                            const std::optional<ui::Dialog>& dialog, int focus, float seconds) {
  painter_.letter(scene_);
  painter_.letter(pictures_);
  const bool had_dialog = dialog_.card.size().x > 0;
  if (!dialog) dialog_view_ = {};
  dialog_view_.shown = dialog ? std::min(dialog_view_.shown + seconds / dialog_fade_seconds, 1.F) : 0;
  dialog_view_.focus = focus;
  ui::Action action;
  const bool are_scores_stale = std::exchange(hud_.stats, hud.stats) != hud.stats;
  const bool is_interface_stale = dialog || had_dialog || hud != hud_ || layout_ != drawn_layout_ || frames_owed_ > 0;
  if (is_interface_stale) {
    hud_ = hud;
    drawn_layout_ = layout_;
    action = draw_interface(tabs, hints, dialog);
  }
  if (is_interface_stale || are_scores_stale) make_scores();
  frames_owed_ = std::max(frames_owed_ - 1, dialog && dialog_view_.shown < 1 ? 1 : 0);
  const std::optional<view::Rect> damage = scene_damage_.take(scene_);
  // News may reach over the board.
  if (pictures_damage_.take(pictures_) || is_interface_stale || hud.news != nullptr) {
    renderer_.clear({{}, size_});
    renderer_.draw(scores_slot, scores_);
    for (std::size_t slot = scores_slot; const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
      renderer_.draw(++slot, *list);
    return action;
  }
  if (damage) renderer_.redraw(scene_, *damage);
  if (are_scores_stale) {
    renderer_.clear(scores_area());
    renderer_.draw(scores_slot, scores_);
  }
  return action;
}

}  // namespace gridcade::app
