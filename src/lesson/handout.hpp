// A task as the class gets it: a link, a QR code and a code to type.
#pragma once

#include "lesson/results.hpp"

namespace gridcade::lesson {

Flow<Then> show_handout(Page page, Outbox* outbox, const screens::Navigator* navigator, Results* results,
                        classroom::Task task);

/// Nothing unless it is a task of puzzles, in a game that can print them.
std::optional<Action> printing_of(Page page, Outbox& outbox, const screens::GameDefinition& game,
                                  const classroom::Task& task);

}  // namespace gridcade::lesson
