#include "menus/opener.hpp"

#include "catalog/ranking.hpp"
#include "formats/finding/records.hpp"
#include "menus/exports.hpp"
#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "screens/loading.hpp"
#include "store/export_file.hpp"

namespace gridcade::menus {
namespace {

Flow<> complain_of_link(Page page, std::vector<std::string> complaints) {
  return page.show({.heading = translate("CHECK THE LINK"),
                    .accent = view::palette::orange,
                    .paragraphs = std::move(complaints),
                    .buttons = {{translate("Play anyway")}}});
}

std::string title_for(const GameKind& kind, const AnyState& start, const std::string& of_source) {
  const std::string own = kind.own_title(start);
  return own.empty() ? of_source : own;
}

Flow<> report_on(FileBatch batch, Diagnostics diagnostics) {
  batch.report(diagnostics.errors.empty(), diagnostics);
  co_return;
}

Flow<> open_planned_game(Page page, screens::GameTab* tab, Address address) {
  play::GameSlot& slot = tab->slot();
  if (address.daily) {
    co_await play_daily(page, tab, *address.daily, address.plan.options);
    if (address.to_beat) slot.set_result_to_beat(*address.to_beat);
    co_return;
  }

  const play::OwnOptions link = play::options_of(tab->kind(), address);
  play::NewGame next = play::GameMaker(tab->kind(), link, page.environment()).built_in(address.plan.map);
  // As it is recorded, since a variant may leave the map aside.
  Setup described = new_recording(tab->kind(), next.setup).setup;
  if (link.address) {
    // An attempt that has passed its lives on is no longer the game that the address began.
    const bool needs_lives = lives_left(next.mode, Status::ready).has_value();
    const auto fits = [&, key = record_key(tab->kind(), described)](const store::Entry& game) {
      return (game.hash("address") == link.address || game.hash("record") == key) &&
             (game.has("lives") || !needs_lives);
    };
    co_await continue_or_start(page, tab, std::move(next), fits);
  } else {
    // With no seed, the address asks for any game on that map, and the one in progress is such a game.
    described.seed = slot.game().setup().seed;
    const bool is_described = record_key(tab->kind(), described) == record_key(tab->kind(), slot.game().setup());
    if (!is_described || slot.game().last().is_last() || !can_go_on(slot.game())) slot.start(std::move(next));
  }
  slot.set_link(link);
}

}  // namespace

Flow<> Opener::follow_address() {
  Address address = address_->take();
  if (address_->is_empty()) address.game = navigator_->shown_index();
  co_await follow(std::move(address), Source::address);
}

Flow<> Opener::follow(Address address, Source source) {
  if (address.packed_file) {
    Opening opening{std::string(play::linked_title.english()), source, address.at};
    co_await open_content(co_await unpack_link(page_, inbox_, {.payloads = {*address.packed_file}}), &opening);
    page_.start(show_diagnostics(page_, std::move(opening)));
  } else if (address.task) {
    if (const auto complaint = lesson_->follow_link(*address.task, address.task_title, source))
      page_.start(complain_of_link(page_, {*complaint}));
  } else {
    screens::GameTab& tab = *navigator_->tabs()[address.game];
    page_.close_dialogs();
    tab.show_play();
    if (!address.is_bare) co_await open_planned_game(page_, &tab, address);
    if (!address.remark.empty()) page_.tell(std::move(address.remark));
    if (!address.complaints.empty()) page_.start(complain_of_link(page_, std::move(address.complaints)));
  }
}

Flow<> Opener::open_files(FileBatch batch) {
  std::vector<Opening> openings;
  // Each refusal is a dialog, so a folder of photos must not be gone through to its end.
  constexpr int most_refusals = 3;
  for (int refusals = 0; batch.files_left() > 0;) {
    BroughtFile file = co_await batch.read_next(page_);
    Opening opening{.title = std::move(file.title), .rest = &batch};
    co_await open_brought(std::move(file.text), &opening);
    std::vector<Diagnostic>& errors = opening.diagnostics.errors;
    if (!errors.empty() && ++refusals == most_refusals && batch.files_left() > 0) {
      errors.push_back({{},
                        translate_plural("{0} more file was not tried.", "{0} more files were not tried.",
                                         static_cast<std::int64_t>(batch.files_left()))});
      batch.skip_rest();
    }
    openings.push_back(std::move(opening));
  }
  const Diagnostics outcome = openings.empty() ? Diagnostics() : openings.back().diagnostics;
  page_.start(show_all_diagnostics(page_, std::move(openings)));
  // A script that has opened a file hears of it once all that follows from it is on the screen.
  page_.start(report_on(std::move(batch), outcome));
}

Flow<> Opener::open_brought(Reading<std::string> file, Opening* opening) {
  if (!file) co_return co_await open_content(std::move(file), opening);
  if (lesson::is_program(opening->title, file->value)) co_return co_await open_content(std::move(file), opening);
  if (lesson_->results().is_shown()) co_return co_await open_content(find_record(std::move(file->value)), opening);

  const Reading<FoundMap> found = find_map(file->value);
  const Reading<OpenedMap> map = open_found_map(found, navigator_->kinds());
  if (!map) {
    file = find_record(std::move(file->value));
    if (record_in(file->value)) co_return co_await open_content(std::move(file), opening);
    if (co_await follow_link_in(file->value, opening)) co_return;
  }
  open_map(map, found ? found->value.text : "", *opening);
}

Flow<bool> Opener::follow_link_in(std::string text, Opening* opening) {
  std::vector<classroom::FoundLink> links = classroom::find_file_links(text);
  const std::optional<std::string_view> fragment = classroom::find_fragment(text);
  const bool has_replays = !classroom::find_links(text, "replay", 1).empty();
  const bool has_task = links.empty() && !classroom::find_links(text, "#task", 1).empty();

  if ((has_replays && (links.size() != 1 || opening->rest->files_left() > 0)) || has_task) {
    opening->diagnostics = co_await lesson_->open({opening->title, Accepted{text}}, Source::file, opening->rest);
  } else if (links.size() > 1) {
    opening->diagnostics = classroom::refusal_of_several_links().error();
  } else if (links.size() == 1) {
    *opening = {std::string(play::linked_title.english()), Source::pasted_link,
                address_->read(fragment.value_or("")).at};
    co_await open_content(co_await unpack_link(page_, inbox_, std::move(links.front())), opening);
  } else {
    if (!fragment || address_->read(*fragment).packed_file) co_return false;
    co_await follow(address_->read(*fragment), Source::pasted_link);
  }
  co_return true;
}

Flow<> Opener::open_content(Reading<std::string> file, Opening* opening) {
  if (file && lesson::is_program(opening->title, file->value)) {
    std::vector<File> programs{{opening->title, std::move(file->value)}};
    while (opening->rest != nullptr && opening->rest->files_left() > 0) {
      BroughtFile next = co_await opening->rest->read_next(page_);
      programs.push_back({std::move(next.title), next.text ? std::move(next.text->value) : ""});
    }
    lesson_->coding().open_programs(std::move(programs));
    co_return;
  }
  if (lesson_->wants(file ? std::string_view(file->value) : "", opening->source)) {
    opening->diagnostics = co_await lesson_->open({opening->title, std::move(file)}, opening->source, opening->rest);
    co_return;
  }
  if (!file) {
    opening->diagnostics = std::move(file.error());
    co_return;
  }

  page_.close_dialogs();
  if (store::is_export(file->value)) {
    opening->diagnostics =
        co_await import_data(page_, visit_, std::move(file->value), opening->rest, navigator_->kinds());
  } else if (is_recording(file->value)) {
    open_replay(co_await screens::verify_replay(page_, std::move(file->value), navigator_->kinds()), *opening);
  } else {
    open_map(gridcade::open_map(file->value, navigator_->kinds()), file->value, *opening);
  }
  // These are on what was left out around the content.
  std::ranges::move(file->warnings, std::back_inserter(opening->diagnostics.warnings));
}

void Opener::open_replay(Reading<VerifiedReplay> replay, Opening& opening) {
  opening.diagnostics = diagnostics_of(replay);
  if (!replay) return;
  Recording& recording = replay->value.recording;
  screens::GameTab& tab = navigator_->tab_of(*recording.kind);
  const std::string title = title_for(tab.kind(), recording.timeline.start(), opening.title);
  play::Mode mode = play::mode_like(tab.kind(), recording.setup, title);
  if (opening.start && recording.timeline.length() == 0 && recording.has_rules()) {
    // A link that was copied before the first move has nothing to watch, and is an invitation to play.
    if (std::holds_alternative<play::FreePlay>(mode)) tab.keep_map(recording.setup.files, title);
    tab.show_play().slot().start({recording.setup, std::move(mode)});
    return;
  }
  screens::ReplayScreen& screen = tab.show_replay(
      std::move(recording), opening.source == Source::file ? play::MapName{.text = opening.title} : map_name_of(mode));
  if (!opening.start) return;
  screen.seek(*opening.start);
  page_.start(introduce_replay(page_, &tab));
}

void Opener::open_map(const Reading<OpenedMap>& map, const std::string& text, Opening& opening) {
  page_.close_dialogs();
  opening.diagnostics = diagnostics_of(map);
  const GameKind* const kind = map ? map->value.kind : kind_of_map(text, navigator_->kinds());
  if (kind == nullptr) return;
  screens::GameTab& tab = navigator_->tab_of(*kind);
  if (!map) {
    if (tab.editor() != nullptr && tab.editor()->draft().rules().read(text)) opening.to_mend = {&tab, text};
    return;
  }

  std::vector<std::string> files = kind->clean_files(map->value.start);
  if (tab.editor() != nullptr) {
    if (std::optional<Diagnostic> fault = tab.editor()->draft().rules().why_unwinnable(text)) {
      opening.diagnostics.warnings.push_back(std::move(*fault));
      opening.to_mend = {&tab, text};
    }
  }
  const std::string title = title_for(*kind, map->value.start, opening.title);
  tab.keep_map(files, title);
  screens::PlayScreen& screen = tab.show_play();
  // A game in progress on a link's map goes on.
  const play::Game& own = tab.slot().game();
  if (opening.source == Source::file || !own.is_in_progress() || own.setup().files != files)
    screen.start_on_files(std::move(files), title);
}

Flow<> Opener::show_all_diagnostics(Page page, std::vector<Opening> openings) {
  for (Opening& opening : openings) co_await show_diagnostics(page, std::move(opening));
}

/// A refusal shows the warnings too, since they say what was left out.
Flow<> Opener::show_diagnostics(Page page, Opening opening) {
  const auto& [errors, warnings] = opening.diagnostics;
  if (errors.empty() && warnings.empty()) co_return;
  const bool is_refused = !errors.empty();
  std::vector<Diagnostic> all = errors;
  for (const Diagnostic& warning : warnings) all.push_back(warning);
  Question<bool> question{{.heading = is_refused ? translate("NOT OPENED") : translate("OPENED, WITH NOTES"),
                           .accent = is_refused ? view::palette::coral : view::palette::orange,
                           .paragraphs = {play::shown_title(opening.title)},
                           .diagnostics = std::move(all),
                           .buttons = {{is_refused ? translate("Close") : translate("Go on")}}}};
  if (opening.to_mend) question.add_button(translate("Mend in the editor"), true);
  if (!co_await page.ask(std::move(question)) || !opening.to_mend) co_return;
  const auto& [tab, text] = *opening.to_mend;
  tab->editor()->slot().start(text, play::DraftSlot::Origin::brought_by_player);
  tab->show_editor();
}

}  // namespace gridcade::menus
