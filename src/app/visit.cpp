#include "app/visit.hpp"

#include "app/loading.hpp"
#include "store/export_file.hpp"

namespace gridcade::app {
namespace {

constexpr const char* memory_key = "gridcade-visit";
constexpr const char* page_name = "current/page";

std::optional<store::Entry> find_entry(const std::vector<store::Named>& entries, const std::string& name) {
  const auto found = std::ranges::find(entries, name, &store::Named::name);
  return found == entries.end() ? std::nullopt : std::optional(found->entry);
}

struct Pointed {
  store::Entry pointer;
  /// Nothing for a game that is stored in its pointer.
  std::optional<store::Item> item;
};

/// The first of the tab's and the database's pointers that leads to something.
std::optional<Pointed> follow_pointer(store::Transaction& transaction, const std::vector<store::Named>& remembered,
                                      const std::string& name, store::ItemKind kind) {
  for (const std::optional<store::Entry>& pointer : {find_entry(remembered, name), transaction.get(name)}) {
    if (!pointer) continue;
    const std::optional<store::Reference> reference = read_reference(*pointer, kind);
    if (!reference) return Pointed{*pointer, std::nullopt};
    if (auto item = load_item(transaction, locate(transaction, *reference))) return Pointed{*pointer, std::move(item)};
  }
  return std::nullopt;
}

/// What has become of a copy that a tab holds.
struct Fate {
  GameTab* tab;
  store::Reference copy;
  /// Nothing if it has been deleted.
  std::optional<store::Item> stored = std::nullopt;
};

/// Leaves out the copies that are still the newest.
std::vector<Fate> find_fates(store::Transaction& transaction, const std::vector<Fate>& held) {
  std::vector<Fate> changed;
  for (const Fate& each : held) {
    const store::ItemId id = locate(transaction, each.copy);
    const std::optional<store::Entry> stored = transaction.get(id.name());
    if (!stored || !each.copy.revision.includes(store::Revision(stored->text("revision"))))
      changed.push_back({each.tab, each.copy, load_item(transaction, id)});
  }
  return changed;
}

}  // namespace

void Visit::start() {
  Services& services = *services_;
  const std::vector<store::Named> remembered =
      store::read_entries(services.host->session_storage().get(memory_key).value_or(""));
  services.tasks.wait([this](const Tasks::Callback& done) { services_->data.open(navigator_->kinds(), done); });
  restore(remembered);
  const auto page = std::make_shared<store::Entry>();
  services.tasks.query([](store::Transaction& transaction) { return transaction.get(page_name); },
                       [page](const std::optional<store::Entry>& stored) { *page = stored.value_or(store::Entry()); });
  services.tasks.then([this, page, own = find_entry(remembered, page_name)] { show_first_screen(*page, own); });
  const auto report = [this] {
    if (services_->data.has_skipped_entries()) tell_of_unreadable_data(*services_);
    remember(memory());
    services_->host->report_started();
  };
  services.tasks.then(report, report);
  // On a weak machine the first frames alone take long enough to flash a dialog.
  services.tasks.delay_progress(1000);
}

void Visit::restore(std::vector<store::Named> remembered) {
  struct Found {
    std::vector<store::Named> settings;
    /// By tab.
    std::vector<std::optional<Pointed>> games;
    std::vector<std::optional<Pointed>> drafts;
  };
  const auto ask = [this, remembered = std::move(remembered)](store::Transaction& transaction) {
    Found found{Preferences::read(transaction), {}, {}};
    for (const auto& tab : navigator_->tabs()) {
      const std::string name = tab->play.slot().pointer_name();
      found.games.push_back(follow_pointer(transaction, remembered, name, store::ItemKind::game));
      found.drafts.push_back(tab->editor ? follow_pointer(transaction, remembered, tab->editor->slot().pointer_name(),
                                                          store::ItemKind::draft)
                                         : std::nullopt);
    }
    return found;
  };
  services_->tasks.query(ask, [this](Found found) {
    preferences_->load(std::move(found.settings));
    for (std::size_t index = 0; const auto& tab : navigator_->tabs()) {
      const std::optional<Pointed>& draft = found.drafts[index];
      const std::optional<Pointed>& game = found.games[index++];
      if (draft && draft->item && !tab->editor->slot().reference()) tab->editor->slot().restore(*draft->item);
      play::GameSlot& slot = tab->play.slot();
      if (!game || is_worth_keeping(slot.own_game())) continue;
      load_game(*services_, tab->kind(), game->item ? game->item->entry : game->pointer,
                game->item.transform(store::reference_to),
                [&slot, pointer = game->pointer](play::Game loaded) { slot.restore(std::move(loaded), pointer); });
    }
  });
}

void Visit::show_first_screen(const store::Entry& page, const std::optional<store::Entry>& own_page) {
  Host& host = *services_->host;
  // With session storage blocked, any reload is taken for one of the same address.
  const bool is_same_address =
      own_page ? own_page->hash("address") == router_->request_today() : page.has("game") && !router_->holds_file();
  // The classroom knows whether to go on with a task, or still to ask for a name.
  if (router_->holds_task() || (!host.address().empty() && !(host.was_reloaded() && is_same_address))) {
    router_->follow();
    return;
  }
  router_->keep_games();
  const store::Entry& shown = own_page ? *own_page : page;
  GameTab* const tab = navigator_->find_tab(shown.text("game"));
  if (tab != nullptr) navigator_->show_play(*tab);
  if (tab != nullptr && shown.has("editing")) navigator_->show_editor(*tab);
}

store::Entry Visit::page_entry() const {
  store::Entry page;
  if (navigator_->editor() != nullptr) page.set("editing", 1);
  return page.set("game", navigator_->tab().kind().name);
}

std::string Visit::memory() const {
  std::vector<store::Named> entries{{page_name, page_entry()}};
  // A reload opens a friend's link again, for as long as it is being watched.
  const ReplayScreen* const replay = navigator_->replay();
  if (replay == nullptr || !std::holds_alternative<ReplayScreen::Opened>(replay->origin()) || !router_->holds_file())
    entries.front().entry.set("address", router_->request());
  for (const auto& tab : navigator_->tabs()) {
    const play::GameSlot& slot = tab->play.slot();
    if (const std::optional<store::Entry>& pointer = slot.pointer()) entries.push_back({slot.pointer_name(), *pointer});
    if (const auto draft = tab->editor ? tab->editor->slot().reference() : std::nullopt)
      entries.push_back({tab->editor->slot().pointer_name(), entry_of(*draft)});
  }
  return store::write_entries(entries);
}

void Visit::remember(std::string memory) {
  services_->host->session_storage().set(memory_key, memory);
  remembered_ = std::move(memory);
}

void Visit::save() {
  for (const auto& tab : navigator_->tabs()) tab->save();
  std::string now = memory();
  if (!remembered_ || now == *remembered_) return;
  remember(std::move(now));
  services_->data.save({page_name, page_entry().set("time", services_->host->date_ms())});
}

void Visit::catch_up() {
  if (!remembered_) return;
  save();
  services_->data.open_journals();
  std::vector<Fate> held;
  for (const auto& tab : navigator_->tabs()) {
    const play::Identity& game = tab->play.slot().own_game().identity;
    if (game.is_saved()) held.push_back({tab.get(), game.reference()});
    if (const auto draft = tab->editor ? tab->editor->slot().reference() : std::nullopt)
      held.push_back({tab.get(), *draft});
  }
  const auto found = std::make_shared<std::pair<std::vector<Fate>, std::vector<store::Named>>>();
  const auto ask = [held, found](store::Transaction& transaction) {
    *found = {find_fates(transaction, held), Preferences::read(transaction)};
  };
  // It is no task, since input need not wait for it.
  services_->data.read(ask, [this, found, revision = preferences_->revision()](bool succeeded) {
    if (!succeeded) return;
    if (revision == preferences_->revision()) preferences_->load(std::move(found->second));
    for (const Fate& fate : found->first) {
      services_->tasks.then([this, fate] {
        fate.tab->save();
        fate.copy.id.kind == store::ItemKind::game ? catch_up_game(*fate.tab, fate.copy, fate.stored)
                                                   : catch_up_draft(*fate.tab, fate.copy, fate.stored);
      });
    }
    if (found->first.empty()) navigator_->tab().play.slot().refresh_record();
  });
}

void Visit::catch_up_game(GameTab& tab, const store::Reference& copy, const std::optional<store::Item>& stored) {
  const auto replace = [this, &slot = tab.play.slot(), copy](std::optional<play::Game> newer) {
    slot.save();
    if (slot.own_game().identity.reference() != copy) return;  // it has been played on here meanwhile
    if (!newer && router_->holds_file()) services_->host->clear_address();
    slot.replace_own_game(std::move(newer));
    remember(memory());
  };
  stored ? load_game(*services_, tab.kind(), stored->entry, reference_to(*stored), replace) : replace(std::nullopt);
}

void Visit::catch_up_draft(GameTab& tab, const store::Reference& copy, const std::optional<store::Item>& stored) {
  play::DraftSlot& slot = tab.editor->slot();
  if (slot.reference() != copy) return;
  const bool is_shown = navigator_->editor() == tab.editor.get();
  if (!stored) {
    if (is_shown) navigator_->show_play(tab);
    slot.forget();
  } else if (!is_shown) {
    // One that is open stays as its player sees it, and becomes a second draft if it is drawn on.
    slot.restore(*stored);
  }
  remember(memory());
}

void Visit::fill_empty_slots() {
  catch_up();
  restore({});
}

void Visit::erase_all() {
  navigator_->show_play(navigator_->tab());
  for (const auto& tab : navigator_->tabs()) {
    play::GameSlot& slot = tab->play.slot();
    slot.end_test();
    slot.set_own_options(play::usual_options(tab->kind()));
    if (tab->editor) tab->editor->slot().forget();
  }
  services_->data.erase_all();
  for (const auto& tab : navigator_->tabs()) tab->play.slot().replace_own_game(std::nullopt);
  services_->host->clear_address();
  preferences_->load({});
  remember(memory());
  services_->tasks.wait([this](Tasks::Callback done) { services_->data.after_saving(std::move(done)); });
  services_->tasks.then(
      [this] { services_->toasts.show(translate("Everything that this browser had stored for Gridcade is erased.")); });
}

}  // namespace gridcade::app
