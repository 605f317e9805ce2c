#include "app/autosave.hpp"

namespace gridcade::app {

void Autosave::schedule() {
  constexpr double delay_ms = 1000;
  if (!due_ms_) due_ms_ = services_->host->steady_ms() + delay_ms;
}

void Autosave::save_at_once() {
  due_ms_.reset();
  visit_->save();
  services_->data.write_journal();
}

void Autosave::update() {
  if (due_ms_ && services_->host->steady_ms() >= *due_ms_) {
    due_ms_.reset();
    visit_->save();
  }
  report();
}

void Autosave::report() {
  const GameTab& tab = navigator_->tab();
  // Firefox asks the player, so this waits until there is something to keep.
  const bool has_work = tab.play.slot().game().identity.is_saved() || navigator_->editor() != nullptr;
  if (has_work && !std::exchange(has_asked_for_persistence_, true)) services_->host->request_persistence();

  if (tab.play.slot().previous() && services_->toasts.text().empty() && !std::exchange(has_told_of_suspending_, true))
    services_->toasts.show(translate("Your last game is suspended. You can go on with it from the menu."));

  // While changes are under way, some of the unsaved ones are being tried again.
  if (!services_->data.is_idle()) return;
  const std::string warning = unsaved_warning(services_->data);
  if (std::exchange(told_unsaved_, warning) != warning && !warning.empty()) services_->toasts.show(warning);
}

std::string unsaved_warning(const store::PlayerData& data) {
  constexpr auto kinds = std::to_array<std::pair<std::string_view, Phrase>>({{"game/", N_("your games")},
                                                                             {"draft/", N_("your drafts")},
                                                                             {"map/", N_("your maps")},
                                                                             {"setting/", N_("your settings")},
                                                                             {"hand-in/", N_("your class's results")}});
  std::string list;
  for (const auto& kind : kinds) {
    const auto is_such = [&](const store::Change& change) { return change.named.name.starts_with(kind.first); };
    if (std::ranges::any_of(data.unsaved(), is_such)) list += (list.empty() ? "" : ", ") + translate(kind.second);
  }
  return list.empty() ? "" : translate("Not saved, as the browser's storage is blocked or full: {0}.", {list});
}

}  // namespace gridcade::app
