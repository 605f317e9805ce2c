#include "menus/visit.hpp"

#include "screens/loading.hpp"
#include "store/export_file.hpp"
#include "store/pointers.hpp"

namespace gridcade::menus {
namespace {

using screens::GameTab;

constexpr const char* memory_key = "gridcade-visit";
constexpr const char* page_name = "current/page";

}  // namespace

Flow<> Visit::start(Flow<> follow_address) {
  const std::vector<store::Named> remembered = store::read_entries(session_storage_->get(memory_key).value_or(""));
  const Callback<bool> opened = page_.callback<bool>();
  page_.data().open(navigator_->kinds(), [done = opened.function()] { done(true); });
  co_await opened;
  co_await restore(remembered);

  const store::Entry last_page = co_await page_.read(
      [](store::Transaction& transaction) { return transaction.get(page_name).value_or(store::Entry()); });
  const std::optional<store::Entry> own_page = find_entry(remembered, page_name);
  // With session storage blocked, any reload is taken for one of the same address.
  const bool is_same_address = own_page ? own_page->hash("address") == address_->request_today()
                                        : last_page.has("game") && !address_->holds_file();
  // The classroom knows whether to go on with a task, or still to ask for a name.
  if (address_->read().task || (!address_->is_empty() && !(address_->was_reloaded() && is_same_address))) {
    co_await follow_address;
    co_return;
  }

  keep_link();
  const store::Entry& shown = own_page ? *own_page : last_page;
  if (GameTab* const tab = navigator_->find_tab(shown.text("game"))) {
    tab->show_play();
    if (shown.has("editing")) tab->show_editor();
  }
}

void Visit::finish_start() {
  if (page_.data().has_skipped_entries()) screens::tell_of_unreadable_data(page_);
  remember(memory());
}

Flow<> Visit::restore(std::vector<store::Named> remembered) {
  struct OfTab {
    GameTab* tab;
    std::optional<store::Pointed> game;
    std::optional<store::Pointed> draft;
  };
  auto stored = co_await page_.read([&](store::Transaction& transaction) {
    std::vector<OfTab> tabs;
    for (const auto& tab : navigator_->tabs()) {
      tabs.push_back(
          {tab.get(), follow_pointer(transaction, remembered, tab->slot().pointer_name(), store::ItemKind::game), {}});
      screens::EditorScreen* const editor = tab->editor();
      if (editor == nullptr) continue;
      tabs.back().draft =
          follow_pointer(transaction, remembered, editor->slot().pointer_name(), store::ItemKind::draft);
    }
    return std::pair(Preferences::read(transaction), std::move(tabs));
  });

  preferences_->load(std::move(stored.first));
  co_await preferences_->load_language();
  for (const auto& [tab, game, draft] : stored.second) {
    const std::optional<store::Item> last_draft = draft ? draft->item : std::nullopt;
    if (last_draft && !tab->editor()->slot().reference()) tab->editor()->slot().restore(*last_draft);
    if (!game || is_worth_keeping(tab->slot().own_game())) continue;
    const auto& [pointer, item] = *game;
    // A pupil's game comes back only as its own tab is reloaded. Any other visit may be the next pupil's.
    const bool is_reloaded = address_->was_reloaded() && find_entry(remembered, tab->slot().pointer_name());
    if ((item ? item->entry : pointer).text("mode") == "task" && !is_reloaded) {
      tab->slot().restore_options(pointer);
      tab->play().start_built_in(0UZ);
      continue;
    }
    std::optional<play::Game> loaded = co_await screens::load_game(page_, &tab->kind(), item ? item->entry : pointer,
                                                                   item.transform(store::reference_to));
    if (loaded) tab->slot().restore(std::move(*loaded), pointer);
  }
}

void Visit::keep_link() {
  const Address address = address_->take();
  if (address.is_bare || address.daily || address.packed_file) return;
  play::GameSlot& slot = navigator_->tabs()[address.game]->slot();
  play::OwnOptions link = play::options_of(slot.kind(), address);
  const Setup& shown = slot.game().setup();
  const auto is_kept = [&](const Option* option) {
    return !link.options.is_chosen(*option) || shown.is_left_out(*option) ||
           link.options.value_of(*option) == shown.value_of(*option);
  };
  if (slot.game().address == link.address && std::ranges::all_of(slot.kind().options, is_kept))
    slot.set_link(std::move(link));
}

store::Entry Visit::page_entry() const {
  store::Entry page;
  if (navigator_->shown_tab().is_editing()) page.set("editing", 1);
  return page.set("game", navigator_->shown_tab().kind().name);
}

std::string Visit::memory() const {
  std::vector<store::Named> entries{{page_name, page_entry()}};
  // A reload opens a friend's link again, for as long as it is being watched.
  const screens::ReplayScreen* const replay = navigator_->shown_tab().replay();
  if (replay == nullptr || !std::holds_alternative<screens::ReplayScreen::Opened>(replay->origin()) ||
      !address_->holds_file())
    entries.front().entry.set("address", address_->request());
  for (const auto& tab : navigator_->tabs()) {
    if (const std::optional<store::Entry>& pointer = tab->slot().pointer())
      entries.push_back({tab->slot().pointer_name(), *pointer});
    if (const auto draft = tab->draft_reference())
      entries.push_back({tab->editor()->slot().pointer_name(), entry_of(*draft)});
  }
  return store::write_entries(entries);
}

void Visit::remember(std::string memory) {
  session_storage_->set(memory_key, memory);
  remembered_ = std::move(memory);
}

void Visit::save() {
  navigator_->save();
  std::string now = memory();
  if (!remembered_ || now == *remembered_) return;
  remember(std::move(now));
  page_.data().save({page_name, page_entry().set("time", page_.date_ms())});
}

void Visit::catch_up() {
  if (!remembered_) return;
  save();
  page_.data().open_journals();
  std::vector<Fate> held;
  for (const auto& tab : navigator_->tabs()) {
    const play::Identity& game = tab->slot().own_game().identity;
    if (game.is_saved()) held.push_back({tab.get(), game.reference()});
    if (const auto draft = tab->draft_reference()) held.push_back({tab.get(), *draft});
  }
  page_.start_in_background(look_for_changes(std::move(held)));
}

Flow<> Visit::look_for_changes(std::vector<Fate> held) {
  const int revision = preferences_->revision();
  auto found = co_await page_.try_to_read([&](store::Transaction& transaction) {
    std::vector<Fate> changed;
    for (const Fate& each : held) {
      if (is_outdated(transaction, each.copy))
        changed.push_back({each.tab, each.copy, load_item(transaction, locate(transaction, each.copy))});
    }
    return std::pair(changed, Preferences::read(transaction));
  });
  if (!found) co_return;
  if (revision == preferences_->revision()) preferences_->load(std::move(found->second));
  // Even with no fates, since an open list is made again when that flow ends.
  page_.start(take_changes(std::move(found->first)));
}

Flow<> Visit::take_changes(std::vector<Fate> fates) {
  for (const Fate& fate : fates) {
    fate.tab->save();
    if (fate.copy.id.kind == store::ItemKind::game) {
      co_await catch_up_game(fate);
    } else {
      catch_up_draft(fate);
    }
    remember(memory());
  }
  for (const auto& tab : navigator_->tabs()) tab->slot().refresh_record();
}

Flow<> Visit::catch_up_game(Fate fate) {
  play::GameSlot& slot = fate.tab->slot();
  if (slot.own_game().identity.reference() != fate.copy) co_return;  // it has been played on here meanwhile
  if (!fate.stored) {
    if (address_->holds_file()) address_->clear();
    co_return slot.replace_own_game(std::nullopt);
  }
  std::optional<play::Game> newer =
      co_await screens::load_game(page_, &slot.kind(), fate.stored->entry, reference_to(*fate.stored));
  if (newer) slot.replace_own_game(std::move(newer));
}

void Visit::catch_up_draft(const Fate& fate) {
  if (fate.tab->draft_reference() != fate.copy) return;
  if (!fate.stored) {
    if (fate.tab->is_editing()) fate.tab->show_play();
    fate.tab->editor()->slot().forget();
  } else if (!fate.tab->is_editing()) {
    // One that is open stays as its player sees it, and becomes a second draft if it is drawn on.
    fate.tab->editor()->slot().restore(*fate.stored);
  }
}

Flow<> Visit::fill_empty_slots() {
  catch_up();
  return restore({});
}

Flow<> Visit::erase_all() {
  navigator_->shown_tab().show_play();
  for (const auto& tab : navigator_->tabs()) {
    tab->slot().end_test();
    tab->slot().forget_options();
    if (screens::EditorScreen* const editor = tab->editor()) editor->slot().forget();
  }
  page_.data().erase_all();
  for (const auto& tab : navigator_->tabs()) tab->slot().replace_own_game(std::nullopt);
  address_->clear();
  preferences_->load({});
  remember(memory());
  co_await page_.finish_saving();
  page_.tell(translate("Everything that this browser had stored for Gridcade is erased."));
}

}  // namespace gridcade::menus
