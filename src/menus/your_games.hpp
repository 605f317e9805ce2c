// All that is stored, to go on with, watch or delete.
#pragma once

#include "menus/visit.hpp"

namespace gridcade::menus {

class YourGames {
 public:
  enum class Section : std::uint8_t { suspended, finished, best, maps, drafts };

  YourGames(Page page, const screens::Navigator& navigator, Visit& visit, Inbox& inbox, Outbox& outbox, System& system)
      : page_(page), navigator_(&navigator), visit_(&visit), inbox_(&inbox), outbox_(&outbox), system_(&system) {}

  Flow<Then> show();

 private:
  struct Place {
    Section section;
    int page = 0;
  };

  Flow<Menu> make_menu(Place* place);
  void add_row(const store::Item& item, Section section, Menu& menu);
  Flow<Then> erase(store::ItemId item, std::string description);
  Flow<Then> erase_all();

  Page page_;
  const screens::Navigator* navigator_;
  Visit* visit_;
  Inbox* inbox_;
  Outbox* outbox_;
  System* system_;
};

}  // namespace gridcade::menus
