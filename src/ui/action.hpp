// What a button or a key asks of the program, as opposed to a command within a game.
#pragma once

#include <cstdint>

namespace gridcade::ui {

enum class Do : std::uint8_t {
  nothing,
  toggle_pause,
  restart,
  toggle_mute,
  zoom_in,
  zoom_out,
  zoom_to_fit,
  show_help,
  show_maps,
  close_dialog,
  ask_for_file,
  start_tour,
  show_stored_games,
  show_sharing,
  copy_link,
  save_replay,
  save_position_log,
  export_all,
  ask_to_erase,
  erase_all,
  cancel_work,
  // On the timeline. For the first four, `index` is −1 or 1.
  play,
  step,
  go_to_mark,
  change_speed,
  go_to_tick,
  watch,
  show_last_death,
  take_over,
  stop_watching,
  // These say which one by `index`.
  switch_game,
  show_ghost,
  play_map,
  watch_stored_game,
  /// This says which value by `choice`, too.
  set_option,
};

struct Action {
  Do what = Do::nothing;
  int index = 0;
  int choice = 0;

  explicit operator bool() const { return what != Do::nothing; }
  bool operator==(const Action&) const = default;
};

}  // namespace gridcade::ui
