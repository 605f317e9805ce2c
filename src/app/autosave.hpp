// Decides when to store, and tells the player what became of it.
#pragma once

#include "app/visit.hpp"

namespace gridcade::app {

class Autosave {
 public:
  Autosave(Visit& visit, Navigator& navigator, Services& services)
      : visit_(&visit), navigator_(&navigator), services_(&services) {}

  /// Something may have changed. It is stored within a second.
  void schedule();
  /// For a page that may be about to close.
  void save_at_once();
  /// After every event.
  void update();

  [[nodiscard]] std::optional<double> due_ms() const { return due_ms_; }

 private:
  void report();

  Visit* visit_;
  Navigator* navigator_;
  Services* services_;
  std::optional<double> due_ms_;
  std::string told_unsaved_;
  bool has_asked_for_persistence_ = false;
  bool has_told_of_suspending_ = false;
};

/// A sentence that names what the browser has refused to store. Empty if there is nothing.
std::string unsaved_warning(const store::PlayerData& data);

}  // namespace gridcade::app
