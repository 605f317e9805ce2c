// What a teacher can set in one game.
#pragma once

#include "classroom/task.hpp"
#include "flow/action.hpp"
#include "flow/outbox.hpp"

namespace gridcade::screens {

struct TaskSubject {
  /// In the order in which the teacher is offered them.
  enum class Form : std::uint8_t {
    /// One game, made from a seed, that is marked by its answers.
    topic,
    /// One game, made from a seed.
    deal,
    /// Several maps, in an order.
    puzzles,
    map,
  };
  /// Some built-in maps, and what they are about.
  struct Chapter {
    std::vector<std::size_t> maps;
    Phrase idea = {};
  };

  Form form;
  Phrase title;
  /// Those that the teacher may choose.
  bool (*has_option)(const Option& option) = [](const Option& option) {
    return !option.label.empty() && !option.is_for_practice;
  };
  /// With only one, the teacher's own maps follow its maps. Otherwise they are a chapter of their own.
  std::vector<Chapter> (*chapters)() = nullptr;
  /// Puts the task's puzzles and their answers on paper.
  Flow<> (*print)(Page page, Outbox* outbox, classroom::Task task) = nullptr;
  /// For what is taught, which comes before all options. Their buttons change the setup.
  void (*add_rows)(Menu& menu, Setup& setup) = nullptr;
};

}  // namespace gridcade::screens
