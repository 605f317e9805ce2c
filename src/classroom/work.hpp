// What has been played of one task in this browser.
#pragma once

#include "classroom/task.hpp"
#include "store/items.hpp"

namespace gridcade::classroom {

struct Work {
  Task task;
  /// Of the pupil who is playing.
  std::string name;
  /// Every pupil's, the newest first. Only the pupil's best attempts have their bodies.
  std::vector<store::Item> games;
  /// The pupil's, at each part. It includes the attempts that have been deleted.
  std::vector<Label::Effort> efforts;

  /// The latest first.
  [[nodiscard]] std::vector<std::string> names() const;
  // These are of the pupil's own games at one part, counted from 0. They are null if there are none.
  [[nodiscard]] const store::Item* latest(std::size_t part) const;
  /// The one with the best result, or else the longest.
  [[nodiscard]] const store::Item* best(std::size_t part) const;
  [[nodiscard]] Label label_for(std::size_t part) const;
};

/// Nothing if the task is no longer stored.
std::optional<Work> read_work(store::Transaction& transaction, const GameKind& kind, Hash task,
                              const std::string& name);

}  // namespace gridcade::classroom
