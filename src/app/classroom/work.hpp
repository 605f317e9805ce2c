// What has been played of one task in this browser, and the dialogs that tell a pupil of it.
#pragma once

#include "app/presenter.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

struct Work {
  classroom::Task task;
  /// Of the pupil who is playing.
  std::string name;
  /// Every pupil's, the newest first. Only the pupil's best attempts have their bodies.
  std::vector<store::Item> games;

  /// The latest first.
  [[nodiscard]] std::vector<std::string> names() const;
  // These are of the pupil's own games at one part, counted from 0. They are null if there are none.
  [[nodiscard]] const store::Item* latest(std::size_t part) const;
  /// The one with the best result, or else the longest.
  [[nodiscard]] const store::Item* best(std::size_t part) const;
  [[nodiscard]] Label label_for(std::size_t part) const;
  [[nodiscard]] Label::Effort effort_at(std::size_t part) const;
};

ui::Dialog code_dialog();
ui::Dialog name_dialog(const Work& work);
ui::Dialog welcome_back_dialog(const Work& work);
ui::Dialog task_dialog(const Work& work, const GamePresenter& presenter);
ui::Dialog hand_in_dialog(const Work& work, const GamePresenter& presenter);

}  // namespace gridcade::app
