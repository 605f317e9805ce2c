// All that is stored, to go on with, watch or delete: the dialog "Your games".
#pragma once

#include "app/dialogs/paging.hpp"
#include "app/navigator.hpp"

namespace gridcade::app {

struct ItemList {
  enum class Section : std::uint8_t { suspended, finished, best, maps, drafts };

  Section section = Section::suspended;
  std::vector<store::Item> items;
  Paging paging;
};

/// Its result or how far it has come, its mode and its options.
std::string note_on_game(const store::Entry& game, const GameTab& tab);

ItemList read_item_list(store::Transaction& transaction, ItemList::Section section, int page);
ui::Dialog item_list_dialog(const ItemList& list, const Navigator& navigator, Services& services);

}  // namespace gridcade::app
