#include "menus/sharing.hpp"

#include "catalog/option_list.hpp"
#include "formats/limits.hpp"
#include "replay/log_writer.hpp"
#include "store/history.hpp"
#include "ui/calendar.hpp"

namespace gridcade::menus {
namespace {

Flow<> save_position_log(Page page, Outbox* outbox, Recording recording) {
  const std::string name = screens::file_name_for(recording, ".log");
  LogWriter writer(std::move(recording));
  std::string log;
  while (writer.append_next(log) && log.size() <= limits::recording_bytes) co_await page.yield(writer.progress());
  if (log.size() > limits::recording_bytes)
    co_return page.tell(translate("This game's position log would pass the limit of 32 MB. Save its replay instead."));
  outbox->download(name, log);
}

/// A rainbow, as far as it is earned.
std::string row_of_squares(int coloured) {
  constexpr std::array<const char*, screens::DailyRank::most_squares> colours{"🟥", "🟧", "🟨", "🟩", "🟦", "🟪"};
  std::string row;
  for (int index = 0; const char* square : colours) row += index++ < coloured ? square : "⬜";
  return row;
}

}  // namespace

void copy_shown_link(Page page, Outbox& outbox, screens::GameTab& tab) {
  screens::SharedFile file = tab.screen().shared_file();
  copy_link(page, outbox,
            {.fragment = std::move(file.link_start), .text = std::move(file.text), .becomes_address = true});
}

void save_shown_file(Outbox& outbox, screens::GameTab& tab) {
  const screens::SharedFile file = tab.screen().shared_file();
  outbox.download(file.file_name, file.text);
}

Flow<Then> show_sharing(Page page, Outbox* outbox, screens::GameTab* tab) {
  return run_menu(page, [=] {
    Menu menu{{.heading = translate("SHARE"),
               .paragraphs = {translate(tab->is_editing()
                                            ? N_("The link holds the whole map, and no server ever sees it.")
                                            : N_("The link holds the whole game, and no server ever sees it."))}}};
    menu.add_button(translate("Copy link"), [=] { copy_shown_link(page, *outbox, *tab); });
    menu.add_button(translate("Save file"), [=] { save_shown_file(*outbox, *tab); });
    const auto shown = [tab]() -> const Recording& { return tab->game_screen().playback().recording(); };
    if (!tab->is_editing() && LogWriter::can_write(shown()) && shown().has_rules())
      menu.add_button(translate("Save log"), [=] { return save_position_log(page, outbox, shown()); });
    screens::Shortcuts own;
    tab->flows().add_viewing_shortcuts(own);
    for (const screens::MenuItem& item : tab->definition().sharing) {
      if (const Action* const action = own.action_of(*item.control)) menu.add_button(translate(item.title), *action);
    }
    menu.add_close_button(translate("Close"));
    return menu;
  });
}

Flow<> introduce_replay(Page page, screens::GameTab* tab) {
  const Recording& recording = tab->game_screen().playback().recording();
  const Tick length = recording.timeline.length();
  Menu menu{
      {.heading = translate("A FRIEND'S GAME"),
       .facts = {recording.ticks_are_moves() ? ui::Stat{N_("MOVES"), recording.moves_made()}
                                             : ui::Stat{N_("TIME"), length / ticks_per_second, ui::Stat::Form::time}},
       .paragraphs = {format("{} · {}", {translate(tab->kind().title), tab->game_screen().title()})}}};
  if (const std::optional<std::int64_t> result = tab->kind().result(recording.timeline.last()))
    menu.dialog.paragraphs.push_back(translate("Their result: {0}.", {tab->definition().results.describe(*result)}));
  if (recording.timeline.last().status() == Status::lost)
    menu.dialog.paragraphs.push_back(translate("They were caught in the end."));
  if (recording.practice) menu.dialog.paragraphs.push_back(translate("It was played as practice."));
  menu.add_button(translate("Watch"), [tab] { tab->watch().toggle(Toward::end); });
  if (recording.can_be_raced()) menu.add_button(translate("Play this game"), [tab] { tab->race(); });
  menu.add_close_button(translate("Close"));
  if (const std::optional<Action> action = co_await page.ask(std::move(menu))) co_await (*action)();
}

Flow<> share_result(Page page, Outbox* outbox, const screens::GameDefinition* game, store::Entry played) {
  const GameKind& kind = *game->kind;
  const std::optional<DailyGame> daily = play::daily_game_of(kind, played);
  if (!daily) co_return;
  const Route route = outbox->begin_share();
  const std::optional<screens::DailyRank> rank = co_await rank_of(page, &kind, game->daily(*daily->series), played);
  const auto [days, best] = co_await page.read([&](store::Transaction& transaction) {
    return std::pair(finished_days(transaction), best_result(transaction, played.hash("record").value_or(Hash{})));
  });

  const std::optional<std::int64_t> result = played.number("result");
  std::string outcome = result ? game->results.describe(*result) : translate("no result");
  if (rank) add_to_list(outcome, rank->name, " · ");
  if (played.has("practice")) add_to_list(outcome, translate("Practice"), " · ");
  std::string effort = translate_plural("{0} try", "{0} tries", std::max<std::int64_t>(best.attempts, 1));
  if (const int streak = store::streak_of(days, page.date_ms()); streak > 1)
    add_to_list(effort, ui::describe_streak(streak), " · ");
  std::string lines = format("Gridcade · {}\n{}\n{}\n{}\n",
                             {title_of(*daily), row_of_squares(rank ? rank->squares : 0), outcome, effort});

  Setup options;
  read_options(kind, played.text("options"), options);
  finish_copy(page, *outbox, {.fragment = daily_fragment(kind, *daily, options, result), .lines = std::move(lines)},
              route);
}

}  // namespace gridcade::menus
