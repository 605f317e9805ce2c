// Decides when to store, and tells the player what became of it.
#pragma once

#include "app/host.hpp"
#include "menus/visit.hpp"

namespace gridcade::app {

class Autosave {
 public:
  Autosave(Page page, Host& host, menus::Visit& visit, const Toasts& toasts)
      : page_(page), host_(&host), visit_(&visit), toasts_(&toasts) {}

  /// Something may have changed. It is stored within a second.
  void schedule();
  /// For a page that may be about to close.
  void save_at_once();
  /// After every event.
  void update(screens::GameTab& shown);

  [[nodiscard]] std::optional<double> due_ms() const { return due_ms_; }

 private:
  void report(screens::GameTab& shown);

  Page page_;
  Host* host_;
  menus::Visit* visit_;
  const Toasts* toasts_;
  std::optional<double> due_ms_;
  std::string told_unsaved_;
  bool has_asked_for_persistence_ = false;
  bool has_told_of_suspending_ = false;
};

}  // namespace gridcade::app
