// The dialogs of Code. Each gives back what was chosen, and changes nothing that is shown.
#pragma once

#include "classroom/gradebook.hpp"
#include "code/course.hpp"
#include "flow/action.hpp"
#include "flow/outbox.hpp"

namespace gridcade::code {

/// What gridcade.py gives, and what a state holds.
ui::Dialog help_dialog();

/// A list of the course's exercises, with their stars. It has no buttons yet.
Flow<Menu> exercises_menu(Page page, Course course, std::function<Action(const exercises::Exercise*)> open);

/// Nothing if the pupil leaves.
Flow<std::optional<Course>> ask_for_pupil(Page page, classroom::ExerciseTask task);
Flow<Then> hand_in(Page page, Outbox* outbox, Course course);

/// The teacher ticks exercises and gives a title. The hand-out is stored.
Flow<std::optional<classroom::Handout>> make_handout(Page page, std::string class_id);

}  // namespace gridcade::code
