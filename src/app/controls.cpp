// What keys and the pointer mean.
#include <array>
#include <utility>

#include "app/app.hpp"

namespace gridcade::app {
namespace {

using ui::Action;
using ui::Do;

constexpr float swipe_points = 18;
/// In cells: a click this near a ghost's middle is on the ghost.
constexpr float ghost_reach = 0.5F;

/// By the character that a key types.
constexpr std::array<std::pair<std::string_view, Do>, 10> shortcuts{{{" ", Do::toggle_pause},
                                                                     {"r", Do::restart},
                                                                     {"m", Do::toggle_mute},
                                                                     {"l", Do::show_maps},
                                                                     {"o", Do::ask_for_file},
                                                                     {"?", Do::show_help},
                                                                     {"+", Do::zoom_in},
                                                                     {"=", Do::zoom_in},
                                                                     {"-", Do::zoom_out},
                                                                     {"0", Do::zoom_to_fit}}};

Action main_action_of(const ui::Dialog& dialog) {
  return dialog.tiles.empty() ? dialog.buttons.front().action
                              : dialog.tiles[static_cast<std::size_t>(dialog.cursor)].action;
}

}  // namespace

Action App::action_of(const platform::Key& key) const {
  if (key.typed == "enter" || key.typed == " ") {
    if (const std::optional<ui::Dialog> open = dialog()) return main_action_of(*open);
  }
  if (notice_ && (key.typed == "escape" || key.typed == "?")) return {Do::close_dialog};
  if (key.typed.size() == 1 && key.typed >= "1" && key.typed <= "9") return {Do::switch_game, key.typed.front() - '1'};
  const auto* const shortcut = std::ranges::find(shortcuts, key.typed, &std::pair<std::string_view, Do>::first);
  return shortcut == shortcuts.end() ? Action{} : Action{shortcut->second};
}

bool App::move_cursor(const platform::Key& key) {
  const std::optional<Direction> way = steering_direction(key);
  if (!way || !notice_ || notice_->tiles.empty()) return false;
  const int moved = notice_->cursor + col_step(*way) + row_step(*way) * display_.tiles_in_a_row();
  notice_->cursor = std::clamp(moved, 0, static_cast<int>(notice_->tiles.size()) - 1);
  return true;
}

void App::send(Command command) {
  notice_.reset();
  table().send(command);
}

bool App::key_pressed(const platform::Key& key) {
  by_touch_ = false;
  if (move_cursor(key)) return true;
  if (const std::optional<Command> command = table().screen->command_for(key)) {
    if (key.repeated) return true;
    if (const std::optional<Direction> way = direction_of(*command)) held_.press(key.place, *way);
    send(*command);
    return true;
  }
  const Action action = action_of(key);
  if (!key.repeated || action.what == Do::zoom_in || action.what == Do::zoom_out) perform(action);
  return static_cast<bool>(action);
}

void App::click_board(view::Vec2 place) {
  const Screen& screen = *table().screen;
  const Session& session = table().session;
  for (std::size_t ghost = 0; const std::optional<view::Vec2> figure = screen.ghost_place(session, ghost); ++ghost) {
    if (length(*figure - place) > ghost_reach) continue;
    perform({Do::show_ghost, static_cast<int>(ghost)});
    return;
  }
  if (notice_) {
    close_notice();
  } else if (!session.now().is_last()) {
    if (const std::optional<Command> command = screen.click(session.now(), place, table().feedback)) send(*command);
  }
}

void App::pointer_changed(const platform::Pointer& pointer) {
  using Phase = platform::Pointer::Phase;
  by_touch_ = pointer.is_finger;
  display_.point(pointer);
  const bool tapped = pointer.phase == Phase::released && swipe_.is_tap();
  const std::optional<Direction> way = swipe_.follow(pointer, swipe_points * display_.unit());
  if (way && !notice_) send(steer(*way));

  const std::optional<view::Vec2> place = display_.board_point(pointer.place);
  if (!place) return;
  // A mouse acts as it goes down, while a ghost is still under it. A finger may yet be starting a swipe.
  if (tapped || (pointer.phase == Phase::pressed && !pointer.is_finger)) click_board(*place);
  if (pointer.phase == Phase::scrolled && !notice_)
    table().viewport.zoom_by(1 + 0.2F * std::clamp(pointer.notches, -1.F, 1.25F));
}

}  // namespace gridcade::app
