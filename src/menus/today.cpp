#include "menus/today.hpp"

#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "play/daily_games.hpp"
#include "store/history.hpp"
#include "ui/calendar.hpp"

namespace gridcade::menus {
namespace {

ui::Section puzzle_section(Date today) {
  constexpr std::array sentences{N_("Monday's is the easiest of the week."),
                                 N_("Tuesday's is still easy."),
                                 N_("Wednesday's takes some thought."),
                                 N_("Thursday's is tricky."),
                                 N_("Friday's is hard."),
                                 N_("Saturday's is the hardest of the week."),
                                 N_("Sunday's is a gentler one.")};
  return {translate("One short puzzle"), translate(sentences[static_cast<std::size_t>(weekday_of(today))])};
}

void add_daily_game(Page page, Outbox* outbox, screens::GameTab* tab, const play::DailyStanding& game,
                    const std::optional<screens::DailyRank>& rank, Menu& menu) {
  const Phrase unfinished = game.was_tried ? N_("Not won yet. Try again") : N_("Not played yet");
  ui::Item& item = menu.add_item(
      translate(game.series->title), [page, tab, series = game.series] { return play_today(page, tab, series); },
      {translate(game.is_begun ? N_("Go on with it") : unfinished), view::palette::quiet},
      rank ? rank->picture : picture_of(tab->definition().daily(*game.series).emblem));
  if (!game.finished) return;
  const store::Entry& entry = *game.finished;
  item.note = {translate("Done: {0}", {tab->definition().results.describe(entry.number("result").value_or(0))}),
               view::palette::mint};
  if (rank) add_to_list(item.note.text, rank->name, " · ");
  if (entry.has("practice")) add_to_list(item.note.text, translate("Practice"), " · ");
  const Action share = [page, outbox, tab, entry] { return share_result(page, outbox, &tab->definition(), entry); };
  item.more = {menu.button(translate("Share"), share.staying())};
}

Flow<Menu> make_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  const std::int64_t now = page.date_ms();
  const auto [games, days] = co_await page.read([&](store::Transaction& transaction) {
    return std::pair(play::read_daily_games(transaction, navigator->kinds(), utc_date(now)),
                     finished_days(transaction));
  });
  Menu menu{
      {.heading = translate("TODAY"),
       .accent = view::palette::orange,
       .facts = {{N_("DAYS IN A ROW"), store::streak_of(days, now)}},
       .figures = {ui::calendar_of(days, now)},
       .lines = {{format("{}. {}", {ui::time_until_new_games(now),
                                    translate("Everyone gets the same ones, and finishing any keeps your streak.")}),
                  view::palette::quiet}},
       .buttons = {{translate("Close")}}}};
  for (const play::DailyStanding& game : games) {
    screens::GameTab* const tab = &navigator->tab_of(*game.kind);
    std::optional<screens::DailyRank> rank;
    if (game.finished) rank = co_await rank_of(page, game.kind, tab->definition().daily(*game.series), *game.finished);
    add_daily_game(page, outbox, tab, game, rank, menu);
  }
  if (games.size() > 1 && games.front().series->puzzles != nullptr) {
    menu.dialog.items[0].section = puzzle_section(utc_date(now));
    menu.dialog.items[1].section = {translate("Longer games"), ""};
  }
  const auto to_do = std::ranges::find_if(games, [](const play::DailyStanding& game) { return !game.finished; });
  menu.dialog.first_item = static_cast<int>((to_do - games.begin()) % std::ssize(games));
  co_return menu;
}

}  // namespace

Flow<Then> show_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  return run_menu(page, [=] { return make_today(page, outbox, navigator); });
}

}  // namespace gridcade::menus
