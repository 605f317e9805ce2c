// The classroom's dialogs, and what their buttons ask for.
#pragma once

#include <cstdint>

namespace gridcade::ui {

enum class ClassDialog : std::uint8_t {
  home,
  guide,
  // The teacher's, before the lesson.
  setter,
  title,
  handout,
  // The pupil's.
  code,
  name,
  welcome_back,
  task,
  hand_in,
  // The teacher's, after it.
  results,
  parts,
  erase_results,
};

enum class ClassStep : std::uint8_t {
  // Setting a task.
  choose_subject,
  choose_chapter,
  toggle_map,
  set_option,
  set_seed,
  set_own_deals,
  try_task,
  print_puzzles,
  hand_out,
  hand_out_again,
  copy_task,
  save_task,
  // Doing it.
  enter_code,
  enter_name,
  choose_pupil,
  play_part,
  leave_task,
  copy_hand_in,
  save_hand_in,
  // Results.
  expect_task,
  hide_names,
  sort_by,
  turn_page,
  show_row,
  show_part,
  save_table,
  erase_results,
};

struct ClassAction {
  ClassStep step;
  /// Which one of the dialog's tasks, maps, options, pupils, rows or columns.
  int index = 0;
  int value = 0;
  bool operator==(const ClassAction&) const = default;
};

}  // namespace gridcade::ui
