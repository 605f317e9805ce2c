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

struct Shortcut {
  /// The character that the key types, or its name.
  std::string_view typed;
  Action action;
};

constexpr auto shortcuts = std::to_array<Shortcut>({{" ", {Do::toggle_pause}},
                                                    {"r", {Do::restart}},
                                                    {"m", {Do::toggle_mute}},
                                                    {"l", {Do::show_maps}},
                                                    {"o", {Do::ask_for_file}},
                                                    {"?", {Do::show_help}},
                                                    {"+", {Do::zoom_in}},
                                                    {"=", {Do::zoom_in}},
                                                    {"-", {Do::zoom_out}},
                                                    {"0", {Do::zoom_to_fit}},
                                                    {"v", {Do::watch}},
                                                    {"i", {Do::show_last_death}},
                                                    {"c", {Do::copy_link}},
                                                    {"f", {Do::save_replay}},
                                                    {"h", {Do::show_stored_games}}});

/// These come first while a game is being watched.
constexpr auto watching_shortcuts = std::to_array<Shortcut>({{"arrowleft", {Do::step, -1}},
                                                             {"arrowright", {Do::step, 1}},
                                                             {"arrowup", {Do::change_speed, 1}},
                                                             {"arrowdown", {Do::change_speed, -1}},
                                                             {"home", {Do::go_to_tick, 0}},
                                                             {"end", {Do::go_to_tick, tick_limit}},
                                                             {"pageup", {Do::go_to_mark, -1}},
                                                             {"pagedown", {Do::go_to_mark, 1}},
                                                             {"b", {Do::play, -1}},
                                                             {"t", {Do::take_over}},
                                                             {"n", {Do::restart}},
                                                             {"escape", {Do::stop_watching}},
                                                             {"v", {Do::stop_watching}}});

Action look_up(std::span<const Shortcut> table, std::string_view typed) {
  const auto found = std::ranges::find(table, typed, &Shortcut::typed);
  return found == table.end() ? Action{} : found->action;
}

bool repeats_when_held(Do what) { return what == Do::zoom_in || what == Do::zoom_out || what == Do::step; }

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
  const Action watching = table().session().is_watching() ? look_up(watching_shortcuts, key.typed) : Action{};
  return watching ? watching : look_up(shortcuts, key.typed);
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
  if (jobs_.progress()) {
    if (key.typed == "escape" || key.typed == "enter") perform({Do::cancel_work});
    return false;
  }
  if (move_cursor(key)) return true;
  if (key.typed == "backspace" && !key.repeated && !notice_ && table().lives() != 0) {
    rewind_key_ = key.place;
    table().feedback().effects.clear();
    table().session().start_rewinding();
  }
  const std::optional<Command> command = table().screen().command_for(key);
  if (command && !table().session().is_watching()) {
    if (key.repeated) return true;
    if (const std::optional<Direction> way = direction_of(*command)) held_.press(key.place, *way);
    send(*command);
    return true;
  }
  const Action action = action_of(key);
  if (!key.repeated || repeats_when_held(action.what)) perform(action);
  return static_cast<bool>(action);
}

void App::key_released(std::string_view place) {
  held_.release(place);
  if (place == rewind_key_) table().session().stop_rewinding();
}

void App::click_board(view::Vec2 place) {
  const Screen& screen = table().screen();
  const Session& session = table().session();
  for (std::size_t ghost = 0; const std::optional<view::Vec2> figure = screen.ghost_place(session, ghost); ++ghost) {
    if (length(*figure - place) > ghost_reach) continue;
    perform({Do::show_ghost, static_cast<int>(ghost)});
    return;
  }
  if (notice_) {
    close_notice();
  } else if (session.is_live() && !session.now().is_last()) {
    if (const std::optional<Command> command = screen.click(session.now(), place, table().feedback())) send(*command);
  }
}

void App::pointer_changed(const platform::Pointer& pointer) {
  using Phase = platform::Pointer::Phase;
  by_touch_ = pointer.is_finger;
  display_.point(pointer);
  if (jobs_.progress()) return;
  const bool tapped = pointer.phase == Phase::released && swipe_.is_tap();
  const std::optional<Direction> way = swipe_.follow(pointer, swipe_points * display_.unit());
  if (way && !notice_) send(steer(*way));

  const std::optional<view::Vec2> place = display_.board_point(pointer.place);
  if (!place) return;
  // A mouse acts as it goes down, while a ghost is still under it. A finger may yet be starting a swipe.
  if (tapped || (pointer.phase == Phase::pressed && !pointer.is_finger)) click_board(*place);
  if (pointer.phase == Phase::scrolled && !notice_)
    table().viewport().zoom_by(1 + 0.2F * std::clamp(pointer.notches, -1.F, 1.25F));
}

}  // namespace gridcade::app
