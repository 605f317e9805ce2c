// What has been played of one task in this browser.
#pragma once

#include "classroom/task.hpp"
#include "store/items.hpp"

namespace gridcade::classroom {

struct Work {
  Task task;
  /// Of the pupil who is playing.
  std::string name;
  /// Every pupil's, the newest first. Only the pupil's counted attempts have their bodies.
  std::vector<store::Item> games;
  /// The pupil's, at each part. It includes the attempts that have been deleted.
  std::vector<Label::Effort> efforts;

  /// The names that pupils have corrected: each has the fields `played` and `name`.
  std::vector<store::Named> corrections;
  /// If it is a topic.
  int sums_set = 0;

  /// The name under which someone has played, if that is the typed one in another spelling or before a correction.
  [[nodiscard]] std::optional<std::string> known_name(std::string_view typed) const;
  [[nodiscard]] std::string corrected_name() const;
  // These are of the pupil's own games at one part, counted from 0. They are null if there are none.
  [[nodiscard]] const store::Item* latest(std::size_t part) const;
  /// The one that is handed in. In a topic it is the first with an answer, since a second try repeats known sums.
  /// Otherwise it has the best result, or else the most right answers, or else the most moves.
  [[nodiscard]] const store::Item* counted(std::size_t part) const;
  [[nodiscard]] Label label_for(std::size_t part) const;
};

store::Named correction_of_name(Hash task, const std::string& played, const std::string& name);

/// Nothing if the task is no longer stored.
std::optional<Work> read_work(store::Transaction& transaction, const GameKind& kind, Hash task,
                              const std::string& name);

}  // namespace gridcade::classroom
