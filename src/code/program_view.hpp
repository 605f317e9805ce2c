// A program in the editor. Run plays the game on the board, or checks the program's exercise.
#pragma once

#include "code/course.hpp"
#include "code/program.hpp"
#include "code/view.hpp"
#include "flow/outbox.hpp"

namespace gridcade::code {

class ProgramView final : public View {
 public:
  struct Parts {
    Page page;
    const screens::Navigator* navigator;
    Outbox* outbox;
    Python* python;
  };
  /// Where an exercise stands.
  struct Standing {
    Course course = {};
    int stars = 0;
    /// It leads to the next exercise, or at the end to their list.
    std::optional<Action> go_on = std::nullopt;
  };

  ProgramView(Parts parts, StoredProgram program, Standing standing)
      : parts_(parts), stored_(std::move(program)), standing_(std::move(standing)) {}

  void describe(Pane& pane) override;
  void take_text(const std::string& text) override;

  StoredProgram& stored() { return stored_; }

 private:
  [[nodiscard]] const Program& program() const { return stored_.program(); }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] Agent agent() const { return {stored_.reference().id.hash, program().text}; }

  void run();
  Flow<> play_game(Recording game);
  Flow<> check_exercise();
  void show(std::size_t game);
  Flow<Then> share();
  Flow<> start_again();
  void describe_games(Pane& pane);

  Parts parts_;
  StoredProgram stored_;
  Standing standing_;
  /// Of the last run. Outside an exercise, it has one game and no grade.
  Check check_;
  std::optional<std::size_t> shown_game_;
  /// Why the program was not run.
  std::optional<std::string> objection_;
  /// The line of a failure is marked only in the text that has failed.
  bool is_edited_ = false;
  /// Counts the times that the text has been replaced.
  int restarts_ = 0;
};

}  // namespace gridcade::code
