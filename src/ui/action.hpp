// What a button or a key asks of the program, as opposed to a command within a game.
#pragma once

#include <cstdint>

namespace gridcade::ui {

enum class Do : std::uint8_t {
  nothing,

  // With the game. Where there are several of something, `index` says which, and `choice` which value.
  toggle_pause,
  restart,
  switch_game,
  play_map,
  next_map,
  start_tour,
  play_daily,
  set_option,
  toggle_insight,
  race_best,
  zoom_in,
  zoom_out,
  zoom_to_fit,
  /// One that is the screen's own, from the tray.
  use_tool,

  // Cards.
  show_menu,
  show_help,
  show_rules,
  show_journal,
  show_maps,
  show_practice,
  show_ghost,
  show_stored_games,
  show_sharing,
  show_settings,
  show_keys,
  show_editor_menu,
  ask_for_key,
  ask_to_erase,
  close_dialog,

  // With the page.
  toggle_mute,
  toggle_full_screen,
  set_setting,
  reset_keys,
  ask_for_file,
  watch_stored_game,
  copy_link,
  copy_result,
  save_replay,
  save_position_log,
  export_all,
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
  race,
  undo,
  redo,
  stop_watching,

  // In the editor.
  open_editor,
  edit_current_map,
  mend_refused_map,
  start_blank,
  start_generated,
  resize_draft,
  mirror_draft,
  toggle_mirroring,
  undo_edit,
  redo_edit,
  test_draft,
  keep_draft,
  download_draft,
  copy_draft_link,
  leave_editor,
};

struct Action {
  Do what = Do::nothing;
  int index = 0;
  int choice = 0;

  explicit operator bool() const { return what != Do::nothing; }
  bool operator==(const Action&) const = default;
};

}  // namespace gridcade::ui
