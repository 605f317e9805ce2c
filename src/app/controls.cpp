// What keys and the pointer mean.
#include <algorithm>

#include "app/app.hpp"
#include "app/keymap.hpp"
#include "ui/dialog_focus.hpp"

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

constexpr auto page_shortcuts = std::to_array<Shortcut>({{"m", {Do::toggle_mute}},
                                                         {"l", {Do::show_maps}},
                                                         {"o", {Do::ask_for_file}},
                                                         {"?", {Do::show_help}},
                                                         {"+", {Do::zoom_in}},
                                                         {"=", {Do::zoom_in}},
                                                         {"-", {Do::zoom_out}},
                                                         {"0", {Do::zoom_to_fit}},
                                                         {"h", {Do::show_stored_games}},
                                                         {",", {Do::show_settings}},
                                                         {"escape", {Do::show_menu}}});

/// These are off in the editor.
constexpr auto game_shortcuts = std::to_array<Shortcut>({{" ", {Do::toggle_pause}},
                                                         {"r", {Do::restart}},
                                                         {"v", {Do::watch}},
                                                         {"i", {Do::show_last_death}},
                                                         {"c", {Do::copy_link}},
                                                         {"f", {Do::save_replay}},
                                                         {"t", {Do::play_daily}},
                                                         {"k", {Do::race_best}}});

/// For games with maps and ghosts, and for the others.
constexpr auto map_shortcuts =
    std::to_array<Shortcut>({{"e", {Do::open_editor}}, {"p", {Do::show_practice}}, {"x", {Do::toggle_insight}}});
constexpr auto mapless_shortcuts = std::to_array<Shortcut>({{"j", {Do::show_journal}}});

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
                                                             {"enter", {Do::toggle_pause}},
                                                             {"k", {Do::race}},
                                                             {"n", {Do::restart}},
                                                             {"escape", {Do::stop_watching}},
                                                             {"v", {Do::stop_watching}}});

Action look_up(std::span<const Shortcut> table, std::string_view typed) {
  const auto found = std::ranges::find(table, typed, &Shortcut::typed);
  return found == table.end() ? Action{} : found->action;
}

bool repeats_when_held(Do what) { return what == Do::zoom_in || what == Do::zoom_out || what == Do::step; }

}  // namespace

Action App::shortcut_of(const platform::Key& key) const {
  Action action;
  const auto try_table = [&](std::span<const Shortcut> table) {
    if (!action) action = look_up(table, key.typed);
  };
  if (!is_editing_ && table().session().is_watching()) try_table(watching_shortcuts);
  try_table(page_shortcuts);
  if (is_editing_) return action;
  try_table(game_shortcuts);
  try_table(games_[current_].rules != nullptr ? std::span<const Shortcut>(map_shortcuts) : mapless_shortcuts);
  const std::optional<std::size_t> number = number_of(key);
  return !action && number ? Action{Do::switch_game, static_cast<int>(*number)} : action;
}

bool App::press_in_dialog(const platform::Key& key, const ui::Dialog& dialog) {
  if (notice_ && notice_source_.what == Do::ask_for_key && can_be_bound(key)) {
    rebind(settings_, controls[static_cast<std::size_t>(notice_source_.index)], key);
    perform({Do::show_keys, notice_source_.index});
    preferences_changed();
    return true;
  }
  const platform::Key meant = remapped(settings_, key);
  const std::optional<Direction> way = steering_direction(meant);
  const bool is_pause = !notice_ && table().session().is_paused();
  const bool scrolls =
      way && row_step(*way) != 0 && dialog.choices.empty() && dialog.tiles.empty() && display_.can_scroll();
  if (meant.typed == "enter" || meant.typed == " ") {
    if (!key.repeated) perform(part_at(dialog, focus_in(dialog)).action);
  } else if (notice_ && (meant.typed == "escape" || meant.typed == "?")) {
    if (!key.repeated) close_notice();
  } else if (meant.typed == "pageup" || meant.typed == "pagedown" || scrolls) {
    display_.scroll(way ? static_cast<float>(row_step(*way))
                        : (meant.typed == "pageup" ? -4.F : 4.F));  // NOLINT(*-nested-conditional-*)
  } else if (way && count_parts(dialog) > 1 && !is_pause) {
    focus_ = moved_focus(dialog, focus_in(dialog), *way, display_.tiles_in_a_row());
  } else {
    return false;  // so a direction ends a pause, and closes a card that has only one way out
  }
  return true;
}

void App::respond(const Response& response) {
  if (!response.is_taken) return;
  if (!response.action) notice_.reset();
  if (!is_editing_ && table().kind().ticks_are_moves) table().session().set_paused(false);
  if (response.command) table().send(*response.command);
  if (response.is_help) table().session().mark_as_practice();
}

bool App::key_pressed(const platform::Key& pressed) {
  by_touch_ = is_away_ = false;
  news_seconds_ -= 1;  // where no frames run, nothing else would make news pass
  if (jobs_.progress()) {
    if (pressed.typed == "escape" || pressed.typed == "enter") perform({Do::cancel_work});
    return false;
  }
  const std::optional<ui::Dialog> open = dialog();
  if (open && press_in_dialog(pressed, *open)) return true;

  const platform::Key key = remapped(settings_, pressed);
  Response response;
  if (is_editing_) {
    response = workbench().press(key);
  } else if (!table().session().is_watching()) {
    response = table().screen().press(key, table().session(), table().feedback());
    if (response.command && key.repeated) return true;
    if (const std::optional<Direction> way = response.command.and_then(direction_of)) held_.press(key.place, *way);
  }
  if (response.is_taken) {
    respond(response);
    perform(response.action);
    return true;
  }
  if (key.typed == "backspace" && !key.repeated && !notice_ && table().lives() != 0) {
    rewind_key_ = key.place;
    table().feedback().effects.clear();
    table().session().start_rewinding();
  }
  const Action action = shortcut_of(key);
  if (!key.repeated || repeats_when_held(action.what)) perform(action);
  return static_cast<bool>(action);
}

void App::key_released(std::string_view place) {
  place = remapped(settings_, {place, {}}).place;
  held_.release(place);
  if (is_editing_) workbench().release(place);
  if (place == rewind_key_) table().session().stop_rewinding();
}

bool App::click_ghost(view::Vec2 place) {
  for (std::size_t ghost = 0;
       const std::optional<view::Vec2> figure = table().screen().ghost_place(table().session(), ghost); ++ghost) {
    if (length(*figure - place) > ghost_reach) continue;
    perform({Do::show_ghost, static_cast<int>(ghost)});
    return true;
  }
  return false;
}

void App::pointer_changed(const platform::Pointer& pointer) {
  using Phase = platform::Pointer::Phase;
  by_touch_ = pointer.is_finger;
  is_away_ = is_away_ && pointer.phase != Phase::pressed;
  display_.point(pointer);
  if (jobs_.progress()) return;

  // A mouse acts as it goes down, while a ghost is still under it. A finger may yet be starting a swipe.
  const bool clicks =
      pointer.is_finger ? pointer.phase == Phase::released && swipe_.is_tap() : pointer.phase == Phase::pressed;
  const std::optional<Direction> swiped = swipe_.follow(pointer, swipe_points * display_.unit());
  const BoardPointer on_board{pointer.phase,
                              pointer.is_finger,
                              pointer.amount,
                              display_.board_point(pointer.place),
                              display_.picture_at(pointer.place),
                              clicks};
  const bool is_click = clicks && on_board.place;
  if (is_click && !is_editing_ && click_ghost(*on_board.place)) return;
  if (notice_) {
    if (is_click) close_notice();
    return;
  }

  Response response;
  if (is_editing_) {
    workbench().point(on_board);
  } else if (table().session().is_live() && !table().screen().card(table().session().now())) {
    const bool steers = swiped && !table().kind().ticks_are_moves;
    response =
        steers ? Response::of(steer(*swiped)) : table().screen().point(on_board, table().session(), table().feedback());
  }
  respond(response);

  if (pointer.phase == Phase::pinched && pointer.amount > 0) {
    viewport().pan(pointer.place - pinched_at_);
    viewport().zoom_by(pointer.amount);
  } else if (pointer.phase == Phase::scrolled && on_board.place && !response.is_taken) {
    viewport().zoom_by(1 + 0.2F * std::clamp(pointer.amount, -1.F, 1.25F));
  }
  pinched_at_ = pointer.place;
}

}  // namespace gridcade::app
