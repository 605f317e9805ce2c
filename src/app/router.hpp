// Follows the page's address.
#pragma once

#include "app/classroom/classroom.hpp"

namespace gridcade::app {

class Router {
 public:
  Router(Navigator& navigator, StoredItems& items, Classroom& classroom, Services& services)
      : navigator_(&navigator), items_(&items), classroom_(&classroom), services_(&services) {}

  /// A suspended game that the address describes goes on. Otherwise its game starts.
  void follow();
  /// The same for a link that has been pasted. The page's own address stays as it is.
  void follow(Address address);
  [[nodiscard]] Address read(std::string_view fragment) const;
  /// On a reload, the stored games win over the address that started them. It only holds for new games again.
  void keep_games();

  /// Stands for what the address asks for. That of `daily=today` changes at midnight, once it is read again.
  [[nodiscard]] Hash request() const;
  [[nodiscard]] Hash request_today() const;
  /// Whether it holds a replay or a map.
  [[nodiscard]] bool holds_file() const { return read().packed_file.has_value(); }
  [[nodiscard]] bool holds_task() const { return read().task.has_value(); }
  /// Where the replay that it holds is to open, if not at its end.
  [[nodiscard]] std::optional<Tick> replay_start() const { return read().at; }

 private:
  [[nodiscard]] Address read() const;
  [[nodiscard]] Hash request_on(std::optional<Date> daily) const;
  void open_game(GameTab& tab, const Address& address);

  Navigator* navigator_;
  StoredItems* items_;
  Classroom* classroom_;
  Services* services_;
  /// As the address was last followed.
  std::optional<Date> daily_;
};

}  // namespace gridcade::app
