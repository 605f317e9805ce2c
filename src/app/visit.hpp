// What this tab has open: it comes back at the start, is remembered for a reload, and follows other tabs' changes.
#pragma once

#include "app/preferences.hpp"
#include "app/router.hpp"

namespace gridcade::app {

class Visit {
 public:
  Visit(Navigator& navigator, Router& router, Preferences& preferences, Services& services)
      : navigator_(&navigator), router_(&router), preferences_(&preferences), services_(&services) {}

  /// Brings back the settings, the games and the drafts, and follows the address. It reads nothing else.
  void start();
  /// Stores what this tab has changed, and notes what it shows.
  void save();
  /// Takes in what has been played on, deleted or set elsewhere. What this tab has changed stays.
  void catch_up();
  /// After an import: where this tab has no game or draft of its own, the imported one is shown.
  void fill_empty_slots();
  void erase_all();

 private:
  /// `remembered` is what this tab had before a reload, which comes before what any tab had last.
  void restore(std::vector<store::Named> remembered);
  void show_first_screen(const store::Entry& page, const std::optional<store::Entry>& own_page);
  void catch_up_game(GameTab& tab, const store::Reference& copy, const std::optional<store::Item>& stored);
  void catch_up_draft(GameTab& tab, const store::Reference& copy, const std::optional<store::Item>& stored);
  [[nodiscard]] store::Entry page_entry() const;
  [[nodiscard]] std::string memory() const;
  void remember(std::string memory);

  Navigator* navigator_;
  Router* router_;
  Preferences* preferences_;
  Services* services_;
  /// As it is in session storage. Nothing until the visit has started.
  std::optional<std::string> remembered_;
};

}  // namespace gridcade::app
