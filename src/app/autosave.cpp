
#include "app/autosave.hpp"

namespace gridcade::app {

void Autosave::schedule() {
  constexpr double delay_ms = 1000;
  if (!due_ms_) due_ms_ = host_->steady_ms() + delay_ms;
}

void Autosave::save_at_once() {
  due_ms_.reset();
  visit_->save();
  page_.data().write_journal();
}

void Autosave::update(screens::GameTab& shown) {
  if (due_ms_ && host_->steady_ms() >= *due_ms_) {
    due_ms_.reset();
    visit_->save();
  }
  report(shown);
}

void Autosave::report(screens::GameTab& shown) {
  // Firefox asks the player, so this waits until there is something to keep.
  const bool has_work = shown.slot().game().identity.is_saved() || shown.is_editing();
  if (has_work && !std::exchange(has_asked_for_persistence_, true)) host_->request_persistence();

  if (shown.slot().previous() && toasts_->text().empty() && !std::exchange(has_told_of_suspending_, true))
    page_.tell(translate("Your last game is suspended. You can go on with it from the menu."));

  // While changes are under way, some of the unsaved ones are being tried again.
  if (!page_.data().is_idle()) return;
  const std::string warning = unsaved_warning(page_.data());
  if (std::exchange(told_unsaved_, warning) != warning && !warning.empty()) page_.tell(warning);
}

}  // namespace gridcade::app
