#include "menus/today.hpp"

#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "play/daily_games.hpp"
#include "store/history.hpp"
#include "ui/calendar.hpp"

namespace gridcade::menus {
namespace {

constexpr view::Emblem done_emblem{view::icon::done, view::palette::mint};
constexpr view::Emblem to_do_emblem{view::icon::play, view::palette::gold};

void add_daily_game(Page page, Outbox* outbox, screens::GameTab* tab, const play::DailyStanding& game, Menu& menu) {
  const Phrase unfinished = game.was_tried ? N_("Not won yet. Try again") : N_("Not played yet");
  ui::Item& item = menu.add_item(
      translate(game.series->title), [page, tab, series = game.series] { return play_today(page, tab, series); },
      {translate(game.is_begun ? N_("Go on with it") : unfinished), view::palette::quiet},
      picture_of(game.finished ? done_emblem : to_do_emblem));
  if (!game.finished) return;
  const store::Entry& entry = *game.finished;
  item.note = {translate("Done: {0}", {tab->definition().results.describe(entry.number("result").value_or(0))}),
               view::palette::mint};
  if (entry.has("practice")) item.note.text += " · " + translate("Practice");
  const Action share = [page, outbox, tab, entry] { return share_result(page, outbox, &tab->definition(), entry); };
  item.more = {menu.button(translate("Share"), share.staying())};
}

Flow<Menu> make_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  const std::int64_t now = page.date_ms();
  const auto [games, days] = co_await page.read([&](store::Transaction& transaction) {
    return std::pair(play::read_daily_games(transaction, navigator->kinds(), utc_date(now)),
                     finished_days(transaction));
  });
  Menu menu{{.heading = translate("TODAY"),
             .accent = view::palette::orange,
             .facts = {{N_("DAYS IN A ROW"), store::streak_of(days, now)}},
             .figures = {ui::calendar_of(days, now)},
             .lines = {{translate("Everyone gets the same games, and new ones at midnight UTC. Finish any one of them "
                                  "to keep your streak."),
                        view::palette::quiet}},
             .buttons = {{translate("Close")}}}};
  for (const play::DailyStanding& game : games)
    add_daily_game(page, outbox, &navigator->tab_of(*game.kind), game, menu);
  const auto to_do = std::ranges::find_if(games, [](const play::DailyStanding& game) { return !game.finished; });
  menu.dialog.first_item = static_cast<int>((to_do - games.begin()) % std::ssize(games));
  co_return menu;
}

}  // namespace

Flow<Then> show_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  return run_menu(page, [=] { return make_today(page, outbox, navigator); });
}

}  // namespace gridcade::menus
