// What the rest of the page can ask of Code, where agents are written. Code is a page of its own, so that a player
// fetches none of it. On any other page, each of these leads there.
#pragma once

#include "classroom/task.hpp"
#include "flow/inbox.hpp"

namespace gridcade::lesson {

class Coding {
 public:
  virtual ~Coding() = default;

  virtual void show_editor() = 0;
  /// One opens in the editor, and several make a league.
  virtual void open_programs(std::vector<File> files) = 0;
  virtual void join(classroom::ExerciseTask task) = 0;
  virtual void set_exercises(std::string class_id) = 0;
  virtual void show_handout(std::string id) = 0;

  /// A flow that it starts comes after the stored games are back.
  virtual void start() {}
  /// On every frame.
  virtual void follow_screen() {}
};

/// What a link to a program begins with.
inline constexpr std::string_view program_heading = "Gridcade program";

/// A hand-in or an export may hold programs too, and names its kind.
inline bool is_program(std::string_view file_name, std::string_view text) {
  return file_name.ends_with(".py") || text.starts_with(program_heading) ||
         (text.contains("gridcade.play(") && !text.contains("Gridcade replay") && !text.contains("Gridcade data"));
}

/// A request waits in session storage under this key while Code's page loads. It is a list of entries, each named after
/// the function of `Coding` that it is for.
inline constexpr const char* code_request_key = "gridcade-code-request";

}  // namespace gridcade::lesson
