// Code: the view that fills the pane, and the ways from one to another.
#pragma once

#include "code/handout_view.hpp"
#include "code/inspector.hpp"
#include "code/program_view.hpp"
#include "lesson/coding.hpp"

namespace gridcade::code {

struct Browser {
  Host* host;
  Inbox* inbox;
  Outbox* outbox;
  Locale* locale;
  store::WebStorage* session_storage;
};

class Workbench final : public lesson::Coding {
 public:
  Workbench(Page page, const screens::Navigator& navigator, Browser browser)
      : page_(page), navigator_(&navigator), browser_(browser), python_(*browser.host), inspector_(navigator) {}
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench() override { python_.stop(); }

  void show_editor() override { page_.start(open_last_program()); }
  void open_programs(std::vector<File> files) override { page_.start(open_files(std::move(files))); }
  void join(classroom::ExerciseTask task) override { page_.start(choose_pupil(std::move(task))); }
  void set_exercises(std::string class_id) override { page_.start(hand_out(std::move(class_id))); }
  void show_handout(std::string id) override { page_.start(open_handout(std::move(id))); }
  void start() override { page_.start(restore()); }
  void follow_screen() override;

  // What the player does in the pane.
  void press(std::string_view button);
  void take_text(int revision, const std::string& text);

  Python& python() { return python_; }
  [[nodiscard]] Pane pane();

 private:
  Flow<> restore();
  void follow_request(std::span<const store::Named> request);
  /// For a reload.
  void remember();
  void show(std::unique_ptr<View> view);
  Flow<> show_program(StoredProgram program);
  Flow<> open_program(store::ItemId id);
  Flow<> open_last_program();
  Flow<> open_files(std::vector<File> files);
  void open_league(std::vector<Program> programs, const exercises::Exercise* exercise);

  // These are in program_list.cpp.
  Flow<Then> show_programs();
  Flow<Menu> make_program_list(int* wanted_page);
  Flow<Then> rename(store::ItemId id);
  Flow<Then> erase(store::Item program);

  // These are in exercise_flows.cpp.
  Flow<Then> show_exercises();
  Flow<Menu> make_exercise_list();
  Flow<> open_exercise(const exercises::Exercise* exercise);
  Flow<> choose_pupil(classroom::ExerciseTask task);
  Flow<> hand_out(std::string class_id);
  Flow<> open_handout(std::string id);

  Page page_;
  const screens::Navigator* navigator_;
  Browser browser_;
  Python python_;
  Inspector inspector_;
  Course course_;
  /// Null until the start.
  std::unique_ptr<View> view_;
  /// The same view, if it is a program's.
  ProgramView* program_view_ = nullptr;
  /// As `PlayerData` counts them.
  int erasures_ = 0;

  // What the page has been told.
  std::string published_;
  std::optional<Hash> published_text_;
  int text_revision_ = 0;
};

}  // namespace gridcade::code
