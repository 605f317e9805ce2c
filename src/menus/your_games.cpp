#include "menus/your_games.hpp"

#include "flow/paging.hpp"
#include "lesson/names.hpp"
#include "menus/exports.hpp"
#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "screens/loading.hpp"
#include "ui/game_note.hpp"

namespace gridcade::menus {
namespace {

using Section = YourGames::Section;

/// By `Section`: its name, and what it says when it is empty.
constexpr auto sections = std::to_array<std::pair<Phrase, Phrase>>(
    {{N_("Suspended"), N_("A game that you leave waits here, and goes on where it was.")},
     {N_("Finished"), N_("Games that have ended are kept here, to be watched.")},
     {N_("Records"), N_("Your best game on each map is listed here.")},
     {N_("Maps"), N_("Maps and tile lists that you open or save are kept here.")},
     {N_("Drafts"), N_("What you draw in the editor is kept here.")}});

/// `work` is the task that is being played, if one is. That pupil sees their own attempts at it.
std::vector<store::Item> read_section(store::Transaction& transaction, Section section, const play::Assignment* work) {
  if (section == Section::best) return list_best_games(transaction);
  if (section == Section::maps) return list_items(transaction, store::ItemKind::map);
  if (section == Section::drafts) return list_items(transaction, store::ItemKind::draft);
  std::vector<store::Item> games = list_items(transaction, store::ItemKind::game);
  std::erase_if(games, [=](const store::Item& game) {
    const bool is_own =
        work != nullptr && game.entry.hash("task") == work->task && game.entry.text("name") == work->label.name;
    return (is_in_task(game) && !is_own) || game.entry.has("suspended") != (section == Section::suspended);
  });
  return games;
}

}  // namespace

Flow<Then> YourGames::show() {
  Place place{Section::suspended};
  co_return co_await run_menu(page_, [&] { return make_menu(&place); });
}

void YourGames::add_row(const store::Item& item, Section section, Menu& menu) {
  const store::Entry& entry = item.entry;
  screens::GameTab* const tab = navigator_->find_tab(entry.text("game"));
  const bool is_game = item.id.kind == store::ItemKind::game && tab != nullptr;
  std::string title = tab != nullptr ? translate(tab->kind().title) : entry.text("game");
  add_to_list(title, is_game ? play::title_of(tab->kind(), entry) : play::shown_title(entry.text("title")), " · ");
  if (item.id.kind == store::ItemKind::draft) add_to_list(title, translate("Your draft"), " · ");

  std::string note = is_game ? ui::note_on_game(entry, tab->kind(), tab->definition().results.describe) : "";
  if (entry.has("rows")) add_to_list(note, format("{} × {}", {entry.text("rows"), entry.text("cols")}), " · ");
  add_to_list(note, ui::note_on_age(entry, page_.date_ms()), " · ");

  Action open = [this] { screens::tell_of_unreadable_data(page_); };
  if (tab != nullptr) open = [this, tab, id = item.id] { return open_item(page_, tab, id); };
  const Action watch = [this, tab, id = item.id] { return watch_game(page_, tab, id); };
  const bool only_watches = is_game && section != Section::suspended;
  ui::Item& row = menu.add_item(title, only_watches ? watch : open,
                                {note, section == Section::best ? view::palette::mint : view::palette::quiet});
  row.id = item.id.name();
  if (tab != nullptr && tab->editor() != nullptr && section == Section::drafts)
    row.picture = tab->editor()->thumbnail_of(entry.body);
  if (is_game && !only_watches) row.more.push_back(menu.button(translate("Watch"), watch));
  if (section == Section::maps)
    row.more.push_back(menu.button(translate("Rename"), [this, item] { return rename_map(page_, item); }));
  // The first attempt at a topic is the one that is marked.
  if (is_in_task(item) && entry.has("right")) return;
  add_to_list(title, note, " · ");
  row.more.push_back(menu.button(translate("Delete"), [this, id = item.id, title] { return erase(id, title); }));
}

Flow<Menu> YourGames::make_menu(Place* place) {
  const Section section = place->section;
  const auto [items, paging] = co_await page_.read([&](store::Transaction& transaction) {
    std::vector<store::Item> listed =
        read_section(transaction, section, navigator_->shown_tab().slot().game().assignment());
    const Paging pages = Paging::cut(listed, place->page);
    // A draft has no name, and is told by its picture.
    for (store::Item& item : listed) {
      if (section == Section::drafts) item = load_item(transaction, item.id).value_or(item);
    }
    return std::pair(std::move(listed), pages);
  });

  Menu menu{{.heading = translate("YOUR GAMES"), .buttons = {{translate("Close")}}}};
  std::vector<std::string> names;
  names.reserve(sections.size());
  for (const auto& [name, when_empty] : sections) names.push_back(translate(name));
  menu.dialog.choices.push_back(
      menu.choice(translate("Show"), std::move(names), std::to_underlying(section),
                  [place](int index) { return setting_of(*place, {static_cast<Section>(index)}); }));
  paging.add_to(menu, place->page);
  for (const store::Item& item : items) add_row(item, section, menu);

  std::vector<ui::Note>& lines = menu.dialog.lines;
  if (items.empty()) lines.push_back({translate(sections[std::to_underlying(section)].second), view::palette::text});
  if (std::string warning = unsaved_warning(page_.data()); !warning.empty()) {
    lines.push_back({std::move(warning), view::palette::coral});
  } else if (!system_->is_storage_persistent()) {
    lines.push_back({translate("This browser has not promised to keep these. Safari erases them after seven days "
                               "without a visit. To be safe, export them. An app on the home screen of an iPhone "
                               "starts empty, so export, install, and then import."),
                     view::palette::quiet});
  }

  menu.add_button(translate("Export"),
                  Action([this] { return export_all(page_, outbox_, ExportTarget::download); }).staying());
  menu.add_button(translate("Import"), [this] { inbox_->choose_file(); });
  menu.add_button(translate("Erase all"), [this] { return erase_all(); });
  co_return menu;
}

Flow<Then> YourGames::erase(store::ItemId item, std::string description) {
  if (co_await lesson::confirm_deletion(page_, std::move(description))) {
    navigator_->save();
    page_.data().erase(item.name());
    visit_->catch_up();
  }
  co_return Then::stay;
}

Flow<Then> YourGames::erase_all() {
  const ui::Dialog question{
      .heading = translate("ERASE EVERYTHING?"),
      .accent = view::palette::coral,
      .paragraphs = {translate(
          "All results, games and maps that this browser has stored for Gridcade will be gone for good.")},
      .buttons = {{translate("Keep them")}}};
  if (!co_await page_.confirm(question, translate("Erase all"))) co_return Then::stay;
  co_await visit_->erase_all();
  co_return Then::close;
}

}  // namespace gridcade::menus
