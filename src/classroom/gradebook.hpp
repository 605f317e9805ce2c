// What a teacher has stored: classes, hand-outs, and the hand-ins of each.
#pragma once

#include "classroom/row.hpp"
#include "classroom/task.hpp"
#include "store/items.hpp"

namespace gridcade::classroom {

struct SchoolClass {
  /// The name of its entry. It is empty for the hand-outs that have no class.
  std::string id = {};
  std::string name = {};
  std::vector<std::string> pupils = {};
};

/// One task, given to one class on one day.
struct Handout {
  /// The name of its entry.
  std::string id;
  std::string class_id = {};
  std::string title = {};
  int number = 0;
  std::int64_t time = 0;
  /// Nothing if it is known only from its hand-ins.
  std::optional<Task> task = std::nullopt;
  /// In place of a task, as `ExerciseTask` has them.
  int exercises = 0;
};

struct Gradebook {
  /// The newest first.
  std::vector<SchoolClass> classes;
  std::vector<Handout> handouts;
  /// Without their bodies, and in the order in which they came. The field `handout` has that hand-out's id.
  std::vector<store::Item> hand_ins;
  bool hides_names = false;

  /// For one that is not stored, it is the one with no id.
  [[nodiscard]] SchoolClass class_with(const std::string& id) const;
  /// Null if it is not stored.
  [[nodiscard]] const Handout* handout_with(const std::string& id) const;
  [[nodiscard]] std::size_t count_hand_ins(const std::string& handout) const;
  /// The one that it belongs to, which may be the `open` one. If there is none, this gives a new one.
  [[nodiscard]] Handout handout_for(const Row& row, const std::string& open, std::int64_t now_ms) const;
  /// The same for a task. One that was known only from its hand-ins gets the task.
  [[nodiscard]] Handout handout_for(const Task& task, std::int64_t now_ms) const;
};

Gradebook read_gradebook(store::Transaction& transaction, std::span<const GameKind* const> kinds);
std::vector<SchoolClass> read_classes(store::Transaction& transaction);

SchoolClass new_class(std::string name, Hash id);
store::Named entry_of(const SchoolClass& school_class, std::int64_t now_ms);
store::Named entry_of(const Handout& handout);
store::Named hiding_of_names(bool hides, std::int64_t now_ms);

}  // namespace gridcade::classroom
