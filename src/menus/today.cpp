#include "menus/today.hpp"

#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "menus/streak.hpp"

namespace gridcade::menus {
namespace {

struct Today {
  static constexpr int days_shown = 28;

  struct DailyGame {
    screens::GameTab* tab;
    /// Null for the main game's.
    const Variant* variant = nullptr;
    /// The best of those that were finished, if any was.
    std::optional<store::Item> finished = std::nullopt;
    bool is_begun = false;
  };

  Date date = {};
  /// Each tab's, and then those of the variants.
  std::vector<DailyGame> games;
  int streak = 0;
  /// Whether a daily game was finished on each day. Today comes last.
  std::array<std::pair<Date, bool>, days_shown> days = {};
};

constexpr ui::Emblem done_emblem{"M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M7 12l4 4 6-8", view::palette::mint};

constexpr ui::Emblem to_do_emblem{"M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M10 8l6 4-6 4z", view::palette::gold};

/// A game that was not practice comes before any that was.
auto rank_of(const store::Item& game) { return std::pair(!game.entry.has("practice"), game.entry.number("result")); }

/// A week to a row.
ui::Figure calendar_of(const Today& today) {
  constexpr int pitch = 24;
  ui::Picture picture{7 * pitch, Today::days_shown / 7 * pitch, {}};
  int finished = 0;
  for (int index = 0; const auto& [date, is_finished] : today.days) {
    const int x = index % 7 * pitch + pitch / 2;
    const int y = index++ / 7 * pitch + pitch / 2;
    const std::string dot = format("M{} {}h0", {x, y});
    if (date == today.date) picture.paths.push_back({dot, view::palette::gold, pitch});
    picture.paths.push_back({dot, is_finished ? view::palette::mint : view::palette::raised, pitch - 4});
    picture.texts.push_back({std::to_string(std::to_underlying(date) % 100),
                             {static_cast<float>(x), static_cast<float>(y)},
                             is_finished ? view::palette::night : view::palette::quiet,
                             10});
    finished += is_finished ? 1 : 0;
  }
  return {std::move(picture),
          translate("You finished a daily game on {0} of the last {1} days.", {finished, Today::days_shown})};
}

Today read_today(store::Transaction& transaction, const screens::Navigator& navigator, std::int64_t now_ms) {
  Today today{.date = utc_date(now_ms), .games = {}, .streak = read_streak(transaction, now_ms)};
  const std::set<Date> days = finished_days(transaction);
  for (int ago = Today::days_shown; auto& [date, is_finished] : today.days) {
    date = days_before(now_ms, --ago);
    is_finished = days.contains(date);
  }
  const std::vector<store::Item> finished = list_finished_daily_games(transaction, today.date);
  for (const auto& tab : navigator.tabs()) today.games.push_back({tab.get()});
  for (const auto& tab : navigator.tabs()) {
    for (const Variant& variant : tab->kind().variants) {
      if (variant.has_daily_game) today.games.push_back({tab.get(), &variant});
    }
  }
  for (Today::DailyGame& game : today.games) {
    const GameKind* const kind = &game.tab->kind();
    const auto is_of_it = [&](const store::Item& each) {
      return each.entry.text("game") == kind->name &&
             each.entry.text("variant") == (game.variant != nullptr ? game.variant->title.english() : "");
    };
    const store::Item* best = nullptr;
    for (const store::Item& each : finished) {
      if (is_of_it(each) && (best == nullptr || rank_of(each) > rank_of(*best))) best = &each;
    }
    if (best != nullptr) game.finished = *best;
    game.is_begun = std::ranges::any_of(
        list_suspended_games(transaction, *kind, Seed{std::to_underlying(today.date)}),
        [&](const store::Item& each) { return is_of_it(each) && each.entry.text("mode") == "daily"; });
  }
  return today;
}

void add_daily_game(Page page, Outbox* outbox, const Today::DailyGame& game, Menu& menu) {
  screens::GameTab* const tab = game.tab;
  ui::Item& item = menu.add_item(
      translate(game.variant != nullptr ? game.variant->title : tab->kind().title),
      [page, tab, variant = game.variant] { return play_today(page, tab, variant); },
      {game.is_begun ? translate("Go on with it") : translate("Not played yet"), view::palette::quiet},
      picture_of(game.finished ? done_emblem : to_do_emblem));
  if (!game.finished) return;
  const store::Entry& entry = game.finished->entry;
  item.note = {translate("Done: {0}", {tab->definition().results.describe(entry.number("result").value_or(0))}),
               view::palette::mint};
  if (entry.has("practice")) item.note.text += " · " + translate("Practice");
  const Action share = [page, outbox, tab, entry] { return share_result(page, outbox, &tab->definition(), entry); };
  item.more = {menu.button(translate("Share"), share.staying())};
}

Flow<Menu> make_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  const Today today = co_await page.read(
      [&, now = page.date_ms()](store::Transaction& transaction) { return read_today(transaction, *navigator, now); });
  Menu menu{{.heading = translate("TODAY"),
             .accent = view::palette::orange,
             .facts = {{N_("DAYS IN A ROW"), today.streak}},
             .figures = {calendar_of(today)},
             .lines = {{translate("Everyone gets the same games, and new ones at midnight UTC. Finish any one of them "
                                  "to keep your streak."),
                        view::palette::quiet}},
             .buttons = {{translate("Close")}}}};
  for (const Today::DailyGame& game : today.games) add_daily_game(page, outbox, game, menu);
  const auto to_do = std::ranges::find_if(today.games, [](const Today::DailyGame& game) { return !game.finished; });
  menu.dialog.first_item = static_cast<int>((to_do - today.games.begin()) % std::ssize(today.games));
  co_return menu;
}

}  // namespace

Flow<Then> show_today(Page page, Outbox* outbox, const screens::Navigator* navigator) {
  return run_menu(page, [=] { return make_today(page, outbox, navigator); });
}

}  // namespace gridcade::menus
