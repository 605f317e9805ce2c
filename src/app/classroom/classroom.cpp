#include "app/classroom/classroom.hpp"

#include "app/classroom/lesson.hpp"
#include "classroom/task_file.hpp"
#include "replay/heading.hpp"
#include "store/export_file.hpp"

namespace gridcade::app {

Classroom::Classroom(Navigator& navigator, StoredItems& items, Preferences& preferences, Services& services)
    : navigator_(&navigator), items_(&items), preferences_(&preferences), services_(&services) {}

Classroom::~Classroom() = default;

Lesson& Classroom::lesson() {
  if (!lesson_) lesson_ = std::make_unique<Lesson>(*navigator_, *items_, *preferences_, *services_);
  return *lesson_;
}

void Classroom::show(ui::ClassDialog dialog) { lesson().show(dialog); }

void Classroom::perform(ui::ClassAction action) { lesson().perform(action); }

void Classroom::follow_link(std::string_view code, std::string_view escaped_title) {
  lesson().follow_link(code, escaped_title);
}

bool Classroom::is_collecting() const { return services_->dialogs.is_open(show_class(ui::ClassDialog::results)); }

bool Classroom::wants(std::string_view text, bool is_link) const {
  if (store::is_export(text)) return false;
  if (classroom::is_task(text) || is_collecting()) return true;
  // A link to one game opens as any replay does, so that a pupil can check it.
  const Label label = label_in(text);
  return label.parts > 1 || (label.effort && !is_link);
}

void Classroom::open(BroughtFile file, Diagnostics& outcome) { lesson().open(std::move(file), outcome); }

}  // namespace gridcade::app
