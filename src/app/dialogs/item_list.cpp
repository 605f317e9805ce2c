#include "app/dialogs/item_list.hpp"
#include "formats/options.hpp"

#include "app/autosave.hpp"
#include "play/saved_game.hpp"

namespace gridcade::app {
namespace {

using Section = ItemList::Section;
using Use = ui::UseItem::Use;

/// By `Section`: its name, and what it says when it is empty.
constexpr auto sections = std::to_array<std::pair<Phrase, Phrase>>(
    {{N_("Suspended"), N_("A game that you leave waits here, and goes on where it was.")},
     {N_("Finished"), N_("Games that have ended are kept here, to be watched.")},
     {N_("Records"), N_("Your best game on each map is listed here.")},
     {N_("Maps"), N_("Maps and tile lists that you open or save are kept here.")},
     {N_("Drafts"), N_("What you draw in the editor is kept here.")}});

void append_part(std::string& line, const std::string& part) {
  if (!part.empty()) line += (line.empty() ? "" : " · ") + part;
}

std::string outcome_of(const store::Entry& game, const GameTab& tab) {
  const std::int64_t ticks = game.number("ticks").value_or(0);
  if (const std::optional<std::int64_t> result = game.number("result"))
    return tab.play.presenter().describe_result(*result);
  if (game.has("scores")) return game.text("scores");
  Setup setup;
  read_options(tab.kind(), game.text("options"), setup);
  if (ticks_are_moves(tab.kind(), setup)) return translate_plural("left after {0} move", "left after {0} moves", ticks);
  const bool is_lost = game.text("status") == "lost";
  return translate(is_lost ? N_("lost after {0}") : N_("left after {0}"), {ui::clock_text(ticks / ticks_per_second)});
}

ui::Item row_of(const store::Item& item, Section section, const GameTab* tab) {
  const store::Entry& entry = item.entry;
  const bool is_game = item.id.kind == store::ItemKind::game && tab != nullptr;
  std::string title = tab != nullptr ? translate(tab->kind().title) : entry.text("game");
  append_part(title, is_game ? title_of(tab->kind(), play::read_mode(tab->kind(), entry))
                             : play::shown_title(entry.text("title")));
  if (item.id.kind == store::ItemKind::draft) append_part(title, translate("Your draft"));

  std::string note = is_game ? note_on_game(entry, *tab) : "";
  if (entry.has("rows")) append_part(note, format("{} × {}", {entry.text("rows"), entry.text("cols")}));
  constexpr std::int64_t year_10000_ms = 253'402'300'800'000;
  if (const std::int64_t time = entry.number("time").value_or(0); time > 0 && time < year_10000_ms)
    append_part(note, to_text(utc_date(time)));

  const bool only_watches = is_game && section != Section::suspended;
  ui::Item row{{std::move(title), ui::UseItem{only_watches ? Use::watch : Use::open, item.id}},
               {std::move(note), section == Section::best ? view::palette::mint : view::palette::quiet}};
  if (is_game && !only_watches) row.more.push_back({translate("Watch"), ui::UseItem{Use::watch, item.id}});
  if (section == Section::maps)
    row.more.push_back(ui::link_button(translate("Rename"), ui::UseItem{Use::ask_for_name, item.id}));
  row.more.push_back(ui::link_button(translate("Delete"), ui::AskToErase{item.id}));
  return row;
}

}  // namespace

std::string note_on_game(const store::Entry& game, const GameTab& tab) {
  std::string note = outcome_of(game, tab);
  const std::string mode = game.text("mode");
  if (mode == "tour") append_part(note, translate("Tour"));
  if (mode == "race") append_part(note, translate("Race"));
  if (game.count("parts") > 1) append_part(note, translate("Puzzle {0}", {game.count("part")}));
  if (game.has("practice")) append_part(note, translate("Practice"));
  std::string options;
  const std::string stored = game.text("options");
  const std::vector<Word> words = words_of({1, stored}, stored.size());
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    const auto found = std::ranges::find(tab.kind().options, words[index].text, &Option::name);
    if (found == tab.kind().options.end()) continue;
    const Option& option = **found;
    // What makes a game for two is in its title.
    if (game.has("scores") && option.label.empty()) continue;
    const std::expected<int, std::string> value = read_option(option, words[index + 1].text);
    if (!value) continue;
    options += format(options.empty() ? "{} {}" : " {} {}",
                      {option.short_label.empty() ? std::string(option.name) : translate(option.short_label),
                       label_of(option, *value)});
  }
  append_part(note, options);
  return note;
}

ItemList read_item_list(store::Transaction& transaction, Section section, int page) {
  ItemList list{section, {}, {}};
  switch (section) {
    case Section::suspended:
    case Section::finished:
      list.items = list_items(transaction, store::ItemKind::game);
      std::erase_if(list.items, [section](const store::Item& game) {
        return game.entry.has("suspended") != (section == Section::suspended);
      });
      break;
    case Section::best:
      list.items = list_best_games(transaction);
      break;
    case Section::maps:
    case Section::drafts:
      list.items = list_items(transaction, section == Section::maps ? store::ItemKind::map : store::ItemKind::draft);
      break;
  }
  list.paging = Paging::cut(list.items, page);
  return list;
}

ui::Dialog item_list_dialog(const ItemList& list, const Navigator& navigator, Services& services) {
  const int chosen = std::to_underlying(list.section);
  std::vector<std::string> names;
  names.reserve(sections.size());
  for (const auto& [name, when_empty] : sections) names.push_back(translate(name));
  ui::Dialog dialog{.heading = translate("YOUR GAMES"),
                    .choices = {choice_among(N_("Show"), std::move(names), chosen,
                                             [](int index) { return ui::Show{ui::DialogKind::stored_items, index}; })},
                    .buttons = {ui::back_button(translate("Close")),
                                {translate("Export"), ui::Share::all_data, ui::Then::stay},
                                {translate("Import"), ui::PageAction::choose_file},
                                ui::link_button(translate("Erase all"), ui::Show{ui::DialogKind::erase_question})}};
  list.paging.add_to(dialog, {ui::DialogKind::stored_items, chosen});
  for (const store::Item& item : list.items)
    dialog.items.push_back(row_of(item, list.section, navigator.find_tab(item.entry.text("game"))));

  if (list.items.empty())
    dialog.lines.push_back({translate(sections[static_cast<std::size_t>(chosen)].second), view::palette::text});
  if (std::string warning = unsaved_warning(services.data); !warning.empty()) {
    dialog.lines.push_back({std::move(warning), view::palette::coral});
  } else if (!services.host->is_storage_persistent()) {
    dialog.lines.push_back(
        {translate("This browser has not promised to keep these. Safari erases them after seven days without a visit. "
                   "To be safe, export them, or add the page to your home screen."),
         view::palette::quiet});
  }
  return dialog;
}

}  // namespace gridcade::app
