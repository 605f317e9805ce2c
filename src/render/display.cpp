#include "render/display.hpp"

#include <limits>

#include "render/hud.hpp"
#include "render/scores.hpp"
#include "render/widgets.hpp"

namespace gridcade::render {
namespace {

/// ImGui takes a quick tap's move, press and release on a frame each, and shows the outcome on the next.
constexpr int frames_for_an_event = 4;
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

void Display::fit(const ui::Frame& frame) {
  if (std::exchange(size_, frame.size) != frame.size) {
    ImGui::GetIO().DisplaySize = im(size_);
    renderer_.resize(size_);
    redraw_all();
  }
  if (painter_.set_unit(frame.unit)) {
    renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
    redraw_all();
  }
}

void Display::restore() {
  renderer_ = Renderer();
  renderer_.resize(size_);
  renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_all();
}

void Display::point(const input::Point& pointer) {
  using Phase = input::Point::Phase;
  ImGuiIO& io = ImGui::GetIO();
  constexpr float nowhere = -std::numeric_limits<float>::max();
  const Vec2 position = pointer.phase == Phase::cancelled ? Vec2{nowhere, nowhere} : pointer.position;
  io.AddMouseSourceEvent(pointer.is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(position.x, position.y);
  const bool only_moves = pointer.phase == Phase::moved;
  if (!only_moves) io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.phase == Phase::pressed);
  // A finger that has lifted is over nothing.
  if (pointer.is_touch && pointer.phase == Phase::released) io.AddMousePosEvent(nowhere, nowhere);
  // Each press and release waits its turn in ImGui's queue; moves are merged.
  frames_owed_ = std::max(frames_owed_ + (only_moves ? 0 : 2), frames_for_an_event);
}

Action Display::draw_interface(const ui::Frame& frame) {
  ImGui::NewFrame();
  painter_.begin_frame();
  Action action;
  {
    const BareWindow window("page", {{}, size_}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    painter_.place(frame.board);
    action = draw_hud(painter_, frame);
    if (hud_.tray.pictures > 0) painter_.place(frame.pictures);
  }
  ImGui::Render();
  for (std::size_t slot = scores_slot; const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
    renderer_.load(++slot, *list);
  return action;
}

void Display::make_scores() {
  lives_.begin(scores_area());
  painter_.redirect(&scores_, scores_area());
  draw_scores(painter_, lives_, layout_.scores, hud_.stats);
  painter_.place(lives_);
  painter_.redirect(nullptr);
  renderer_.load(scores_slot, scores_);
}

Action Display::present(ui::Frame& frame) {
  fit(frame);
  for (const input::Point& pointer : std::exchange(frame.pointer, {})) point(pointer);
  painter_.letter(frame.board);
  painter_.letter(frame.pictures);
  Action action;
  const bool are_scores_stale = std::exchange(hud_.stats, frame.hud.stats) != frame.hud.stats;
  const bool is_interface_stale = frame.hud != hud_ || frame.layout != layout_ || frames_owed_ > 0;
  if (is_interface_stale) {
    hud_ = frame.hud;
    layout_ = frame.layout;
    action = draw_interface(frame);
  }
  if (is_interface_stale || are_scores_stale) make_scores();
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  const std::optional<Rect> damage = board_damage_.take(frame.board);
  // A toast may reach over the board.
  if (pictures_damage_.take(frame.pictures) || is_interface_stale || !hud_.toast.empty()) {
    renderer_.clear({{}, size_});
    renderer_.draw(scores_slot, scores_);
    for (std::size_t slot = scores_slot; const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
      renderer_.draw(++slot, *list);
    return action;
  }
  if (damage) renderer_.redraw(frame.board, *damage);
  if (are_scores_stale) {
    renderer_.clear(scores_area());
    renderer_.draw(scores_slot, scores_);
  }
  return action;
}

}  // namespace gridcade::render
