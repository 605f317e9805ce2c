// What this tab has open: it comes back at the start, is remembered for a reload, and follows other tabs' changes.
#pragma once

#include "menus/page_address.hpp"
#include "menus/preferences.hpp"
#include "screens/navigator.hpp"

namespace gridcade::menus {

class Visit {
 public:
  Visit(Page page, const screens::Navigator& navigator, PageAddress& address, Preferences& preferences,
        store::WebStorage& session_storage)
      : page_(page),
        navigator_(&navigator),
        address_(&address),
        preferences_(&preferences),
        session_storage_(&session_storage) {}

  /// Brings back the settings, the games and the drafts. Then it shows what was shown last, unless the address asks for
  /// something else. It reads nothing more.
  Flow<> start(Flow<> follow_address);
  /// From now on, what this tab shows is remembered. This follows a start that was cancelled, too.
  void finish_start();

  /// Stores what this tab has changed, and notes what it shows.
  void save();
  /// Takes in what has been played on, deleted or set elsewhere. What this tab has changed stays.
  void catch_up();
  /// After an import: where this tab has no game or draft of its own, the imported one is shown.
  Flow<> fill_empty_slots();
  Flow<> erase_all();

 private:
  /// What has become of a copy that a tab holds.
  struct Fate {
    screens::GameTab* tab;
    store::Reference copy;
    /// Nothing if it has been deleted.
    std::optional<store::Item> stored = std::nullopt;
  };

  /// `remembered` is what this tab had before a reload, which comes before what any tab had last.
  Flow<> restore(std::vector<store::Named> remembered);
  /// On a reload, the stored game wins over the address that started it, whose options hold again for what follows.
  void keep_link();

  Flow<> look_for_changes(std::vector<Fate> held);
  Flow<> take_changes(std::vector<Fate> fates);
  Flow<> catch_up_game(Fate fate);
  static void catch_up_draft(const Fate& fate);
  [[nodiscard]] store::Entry page_entry() const;
  [[nodiscard]] std::string memory() const;
  void remember(std::string memory);

  Page page_;
  const screens::Navigator* navigator_;
  PageAddress* address_;
  Preferences* preferences_;
  store::WebStorage* session_storage_;
  /// As it is in session storage. Nothing until the visit has started.
  std::optional<std::string> remembered_;
};

}  // namespace gridcade::menus
