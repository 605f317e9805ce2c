#include "menus/stored_items.hpp"

#include "catalog/ranking.hpp"
#include "core/utf8.hpp"
#include "formats/text.hpp"
#include "lesson/names.hpp"
#include "screens/loading.hpp"

namespace gridcade::menus {
namespace {

using screens::find_item;
using screens::GameTab;

void tell_of_missing_item(Page page) { page.tell(translate("That is no longer stored.")); }

Flow<std::optional<std::string>> ask_for_name(Page page, std::string suggested) {
  return lesson::ask_for_name(
      page, {.heading = translate("NAME THE MAP"), .field = ui::Field{translate("Name"), std::move(suggested)}},
      translate("Save"));
}

Flow<> set_title(Page page, store::ItemId map, std::string title) {
  std::optional<store::Item> item = co_await find_item(page, [map](store::Transaction&) { return map; });
  if (!item || play::shown_title(item->entry.text("title")) == title) co_return;
  page.data().save(
      play::Identity(reference_to(*item), page.environment()).next_revision(item->entry.set("title", title)));
}

}  // namespace

Flow<std::optional<store::Item>> fetch_item(Page page, store::ItemId id) {
  std::optional<store::Item> item = co_await find_item(page, [id](store::Transaction&) { return id; });
  if (!item) tell_of_missing_item(page);
  co_return item;
}

Flow<> open_item(Page page, GameTab* tab, store::ItemId id) {
  const std::optional<store::Item> item = co_await fetch_item(page, id);
  if (!item) co_return;
  if (id.kind == store::ItemKind::game) co_return co_await screens::resume_game(page, tab, *item);

  if (id.kind == store::ItemKind::draft) {
    if (tab->editor() != nullptr && tab->editor()->slot().resume(*item)) co_return tab->show_editor();
  } else {
    Setup setup;
    setup.files = {item->entry.body};
    if (const Reading<AnyState> start = tab->kind().start(setup))
      co_return tab->show_play().start_on_files(tab->kind().clean_files(start->value), item->entry.text("title"));
  }
  screens::tell_of_unreadable_data(page);
}

Flow<> watch_game(Page page, GameTab* tab, store::ItemId id) {
  using screens::ReplayScreen;
  const std::optional<store::Item> item = co_await fetch_item(page, id);
  if (!item) co_return;
  const std::optional<play::Game> game = co_await screens::load_game(page, &tab->kind(), item->entry);
  if (!game) co_return;
  const ReplayScreen::Origin origin =
      can_go_on(*game) ? ReplayScreen::Origin(ReplayScreen::Suspended{}) : ReplayScreen::Opened{};
  tab->show_replay(game->playback.recording(), map_name_of(game->mode), origin).toggle(Toward::end);
}

Flow<> continue_last(Page page, GameTab* tab) {
  const std::optional<store::Reference> previous = tab->slot().previous();
  if (!previous) co_return;
  std::optional<store::Item> game = co_await find_item(
      page, [last = *previous](store::Transaction& transaction) { return locate(transaction, last); });
  if (!game) co_return tell_of_missing_item(page);
  co_await screens::resume_game(page, tab, std::move(*game));
}

Flow<> race_best(Page page, GameTab* tab) {
  const Recording& shown = tab->game_screen().playback().recording();
  if (shown.is_for_two()) co_return page.tell(translate("A game for two players cannot be raced."));
  const std::optional<store::Item> best =
      co_await find_item(page, [key = record_key(tab->kind(), shown.setup)](store::Transaction& transaction) {
        const store::BestResult found = best_result(transaction, key);
        return found.result ? std::optional(found.game) : std::nullopt;
      });
  constexpr Phrase no_run = N_("There is no best run to race yet. Finish a game here first, or open a friend's link.");
  if (!best || is_in_task(*best)) co_return page.tell(translate(no_run));
  if (const std::optional<play::Game> rival = co_await screens::load_game(page, &tab->kind(), best->entry))
    tab->show_play().slot().start(play::GameMaker::race(rival->playback.recording(), map_name_of(rival->mode)));
}

Flow<> continue_or_start(Page page, GameTab* tab, play::NewGame next, std::function<bool(const store::Entry&)> fits) {
  std::optional<store::Item> suspended = co_await find_item(page, [&](store::Transaction& transaction) {
    for (const store::Item& game : list_suspended_games(transaction, tab->kind(), next.setup.seed)) {
      if (fits(game.entry) && !is_in_task(game)) return std::optional(game.id);
    }
    return std::optional<store::ItemId>();
  });
  if (!suspended) co_return tab->show_play().slot().start(std::move(next));
  co_await screens::resume_game(page, tab, std::move(*suspended));
}

Flow<> play_daily(Page page, GameTab* tab, DailyGame game, Setup options) {
  Setup setup = co_await page.finish(make_daily_setup(tab->kind(), game, options));
  play::NewGame daily{std::move(setup), play::Daily{game}};
  const Hash key = record_key(tab->kind(), daily.setup);
  co_await continue_or_start(page, tab, std::move(daily), [key](const store::Entry& game) {
    return game.text("mode") == "daily" && game.hash("record") == key;
  });
}

Flow<> play_today(Page page, GameTab* tab, const DailySeries* series) {
  return play_daily(page, tab, {series, utc_date(page.date_ms())}, with_page_defaults(tab->kind(), {}));
}

Flow<Then> rename_map(Page page, store::Item map) {
  if (const std::optional<std::string> name = co_await ask_for_name(page, play::shown_title(map.entry.text("title"))))
    co_await set_title(page, map.id, *name);
  co_return Then::stay;
}

Flow<Then> keep_draft(Page page, GameTab* tab) {
  const std::optional<std::vector<std::string>> files = tab->editor()->playable_files();
  if (!files) co_return Then::stay;
  const std::optional<std::string> name = co_await ask_for_name(page, translate("My map"));
  if (!name) co_return Then::stay;
  tab->keep_map(*files, *name);
  tab->show_play().start_on_files(*files, *name);
  // The same map may be in the list already, by another name.
  co_await set_title(page, store::map_id(files->front()), *name);
  page.tell(our_map_of(tab->kind(), *files) ? translate("This is one of the built-in maps, so it keeps its name.")
                                            : translate("The map is in your list."));
  co_return Then::close;
}

}  // namespace gridcade::menus
