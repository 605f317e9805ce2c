// Goes on with, watches, races and deletes what is stored.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

class StoredItems {
 public:
  StoredItems(Navigator& navigator, Services& services) : navigator_(&navigator), services_(&services) {}

  void perform(ui::StoredAction action);
  void perform(ui::UseItem action);

  void play_daily(GameTab& tab, Date date, const Setup& options);
  void play_today(GameTab& tab, const Variant* variant);
  /// Goes on with the latest suspended game of that seed that `fits`, and otherwise starts the new one.
  void continue_or_start(GameTab& tab, play::NewGame next, std::function<bool(const store::Entry&)> fits);
  /// Keeps a map in the player's list, and starts a game on it.
  void play_map(GameTab& tab, std::vector<std::string> files, const std::string& title);

 private:
  using Lookup = std::function<std::optional<store::ItemId>(store::Transaction&)>;
  /// Finds an item and reads it whole.
  void fetch(Lookup find, std::function<void(const store::Item&, GameTab&)> found, Tasks::Callback not_found);
  void open(const store::Item& item, GameTab& tab);
  void watch(const store::Item& game, GameTab& tab);
  void race_best(GameTab& tab);
  void continue_last(GameTab& tab);
  void keep_draft(GameTab& tab);
  /// Nothing if it is blank.
  [[nodiscard]] std::optional<std::string> typed_name() const;
  void rename(store::ItemId map);
  void tell_of_missing_item();

  Navigator* navigator_;
  Services* services_;
};

}  // namespace gridcade::app
