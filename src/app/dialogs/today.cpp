#include "app/dialogs/today.hpp"

#include "app/streak.hpp"

namespace gridcade::app {
namespace {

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

ui::Item item_of(const Today::DailyGame& game, const GameTab& tab) {
  ui::Item item{{translate(game.which.variant != nullptr ? game.which.variant->title : tab.kind().title), game.which},
                {translate(game.is_begun ? N_("Go on with it") : N_("Not played yet")), view::palette::quiet},
                picture_of(game.finished ? done_emblem : to_do_emblem)};
  if (!game.finished) return item;
  const store::Entry& entry = game.finished->entry;
  item.note = {translate("Done: {0}", {tab.play.presenter().describe_result(entry.number("result").value_or(0))}),
               view::palette::mint};
  if (entry.has("practice")) item.note.text += " · " + translate("Practice");
  item.more = {{translate("Share"), ui::UseItem{ui::UseItem::Use::share_result, game.finished->id}, ui::Then::stay}};
  return item;
}

}  // namespace

Today read_today(store::Transaction& transaction, std::span<const GameKind* const> kinds, std::int64_t now_ms) {
  Today today{.date = utc_date(now_ms), .games = {}, .streak = read_streak(transaction, now_ms)};
  const std::set<Date> days = finished_days(transaction);
  for (int ago = Today::days_shown; auto& [date, is_finished] : today.days) {
    date = days_before(now_ms, --ago);
    is_finished = days.contains(date);
  }
  const std::vector<store::Item> finished = list_finished_daily_games(transaction, today.date);
  for (std::size_t tab = 0; tab < kinds.size(); ++tab) {
    today.games.insert(today.games.begin() + static_cast<std::ptrdiff_t>(tab), Today::DailyGame{{tab}});
    for (const Variant& variant : kinds[tab]->variants) {
      if (variant.has_daily_game) today.games.push_back({{tab, &variant}});
    }
  }
  for (Today::DailyGame& game : today.games) {
    const GameKind* const kind = kinds[game.which.game];
    const auto is_of_it = [&](const store::Item& each) {
      return each.entry.text("game") == kind->name &&
             each.entry.text("variant") == (game.which.variant != nullptr ? game.which.variant->title.english() : "");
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

ui::Dialog today_dialog(const Today& today, const Navigator& navigator) {
  ui::Dialog dialog{.heading = translate("TODAY"),
                    .accent = view::palette::orange,
                    .facts = {{N_("DAYS IN A ROW"), today.streak}},
                    .figures = {calendar_of(today)},
                    .lines = {{translate("Everyone gets the same games, and new ones at midnight UTC. Finish any one "
                                         "of them to keep your streak."),
                               view::palette::quiet}},
                    .buttons = {ui::back_button(translate("Close"))}};
  for (const Today::DailyGame& game : today.games)
    dialog.items.push_back(item_of(game, *navigator.tabs()[game.which.game]));
  const auto to_do = std::ranges::find_if(today.games, [](const Today::DailyGame& game) { return !game.finished; });
  dialog.first_item = static_cast<int>((to_do - today.games.begin()) % std::ssize(today.games));
  return dialog;
}

}  // namespace gridcade::app
