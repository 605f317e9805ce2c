#include "app/file_opener.hpp"

#include "app/autosave.hpp"
#include "app/dialog_code.hpp"
#include "app/dialogs/messages.hpp"
#include "app/dialogs/shared_replay.hpp"
#include "app/loading.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"
#include "replay/heading.hpp"

namespace gridcade::app {
namespace {

constexpr std::size_t longest_name = 200;
constexpr std::size_t entries_between_waits = 64;
/// With storage blocked or full, an import is held in memory, which has room for only so much.
constexpr std::size_t most_unsaved_entries = 1000;

std::string report_of(bool ok, const Diagnostics& diagnostics) {
  JsonWriter json;
  write_diagnostics(diagnostics, json.begin_object().boolean("ok", ok));
  return json.end_object().result();
}

}  // namespace

std::size_t FileOpener::byte_limit(std::string_view start) {
  constexpr std::size_t enough = 256;
  const bool is_export = store::is_export(decode_text(start.substr(0, enough), enough).value_or(""));
  return is_export ? limits::export_bytes : limits::recording_bytes;
}

void FileOpener::open_file(std::string_view bytes, std::string_view name, std::size_t files_left) {
  open(bytes, {name.empty() ? play::pasted_title : printable(name.substr(0, longest_name)), Source::file, std::nullopt,
               files_left});
}

void FileOpener::open_link(std::string_view bytes, std::optional<Tick> start) {
  open(bytes, {play::linked_title, Source::link, start});
}

void FileOpener::open(std::string_view bytes, Opening opening) {
  Tasks& tasks = services_->tasks;
  auto text = decode_text(bytes, byte_limit(bytes));
  const bool is_link = opening.source == Source::link;
  const bool is_for_classroom = classroom_->wants(text ? std::string_view(*text) : "", is_link);
  // A teacher may well drop more hand-ins while the first ones are being verified.
  if (tasks.progress() && !is_for_classroom) tasks.cancel();
  // The last task holds it, so it outlives the others.
  const auto shared = std::make_shared<Opening>(std::move(opening));
  if (is_for_classroom) {
    classroom_->open({play::shown_title(shared->title), std::move(text), is_link, shared->files_left},
                     std::shared_ptr<Diagnostics>(shared, &shared->diagnostics));
  } else if (text) {
    tasks.then([this, shared, decoded = std::move(*text)]() mutable { open_text(std::move(decoded), *shared); });
  } else {
    shared->diagnostics = std::move(text.error());
  }
  tasks.then([this, shared] { conclude(*shared); }, [this] { services_->host->report_file(report_of(false, {})); });
}

void FileOpener::open_text(std::string text, Opening& opening) {
  navigator_->screen().interrupt();
  services_->dialogs.close_all();
  // This stands only if the code that the text needs does not come.
  opening.diagnostics.errors = {{{}, translate("This could not be loaded. Check the connection, or reload the page.")}};
  const auto shared = std::make_shared<std::string>(std::move(text));
  const auto open_any = [this, shared, &opening] {
    with_dialog_code(*services_, [this, shared, &opening] { open_any_text(std::move(*shared), opening); });
  };
  if (opening.source != Source::link || !opens_replay(LineReader(*shared).next().value_or(Line{}))) {
    open_any();
    return;
  }
  // A friend's replay is often a first visit, so that code is fetched only to say what is wrong with it.
  verify_replay(*services_, *shared, navigator_->kinds(), [this, open_any, &opening](Reading<VerifiedReplay> replay) {
    replay ? open_replay(std::move(replay), opening) : open_any();
  });
}

void FileOpener::open_any_text(std::string text, Opening& opening) {
  if (store::is_export(text)) {
    visit_->save();
    import_some(std::make_shared<store::Importer>(std::move(text), navigator_->kinds()), opening);
  } else if (is_recording(text)) {
    verify_replay(*services_, std::move(text), navigator_->kinds(),
                  [this, &opening](Reading<VerifiedReplay> replay) { open_replay(std::move(replay), opening); });
  } else {
    open_map(text, opening);
  }
}

void FileOpener::open_replay(Reading<VerifiedReplay> replay, Opening& opening) {
  opening.diagnostics = diagnostics_of(replay);
  if (!replay) return;
  Recording& recording = replay->value.recording;
  const GameKind& kind = *recording.kind;
  play::Mode mode = play::mode_like(kind, recording.setup, opening.title);
  if (opening.start && recording.timeline.length() == 0 && !recording.is_position_log) {
    // A link that was copied before the first move has nothing to watch, and is an invitation to play.
    if (std::holds_alternative<play::FreePlay>(mode)) keep_map(*services_, kind, recording.setup.files, opening.title);
    navigator_->show_play(*navigator_->find_tab(kind.name)).slot().start({recording.setup, std::move(mode)});
    return;
  }
  ReplayScreen& screen = navigator_->show_replay(std::move(recording), opening.source == Source::link
                                                                           ? map_name_of(kind, mode)
                                                                           : play::MapName{.text = opening.title});
  if (!opening.start) return;
  screen.perform(ui::Seek{*opening.start});
  services_->dialogs.open(shared_replay_dialog(screen));
}

void FileOpener::open_map(const std::string& text, Opening& opening) {
  const Reading<OpenedMap> map = gridcade::open_map(text, navigator_->kinds());
  opening.diagnostics = diagnostics_of(map);
  const GameKind* const kind = map ? map->value.kind : kind_of_map(text, navigator_->kinds());
  if (kind == nullptr) return;
  GameTab& tab = *navigator_->find_tab(kind->name);
  if (!map) {
    opening.can_be_mended = tab.editor && tab.editor->draft().rules().read(text);
    if (opening.can_be_mended) refused_ = {&tab, text};
    return;
  }
  std::vector<std::string> files = kind->clean_files(map->value.start);
  const play::Game& own = tab.play.slot().game();
  if (opening.source == Source::link && own.is_in_progress() && own.setup().files == files) {
    keep_map(*services_, *kind, files, opening.title);
    navigator_->show_play(tab);
  } else {
    items_->play_map(tab, std::move(files), opening.title);
  }
}

/// It waits for the database now and then, so that what is read does not pile up.
void FileOpener::import_some(const std::shared_ptr<store::Importer>& importer, Opening& opening) {
  services_->tasks.add([this, importer, &opening, saved = 0UZ]() mutable -> std::optional<float> {
    std::optional<std::vector<store::Named>> entries = importer->advance();
    const bool is_at_end = !entries;
    for (store::Named& named : std::move(entries).value_or(std::vector<store::Named>())) {
      services_->data.save(std::move(named), store::Source::file);
      ++saved;
    }
    if (!is_at_end && saved < entries_between_waits) return importer->progress();
    services_->tasks.wait([this](Tasks::Callback done) { services_->data.after_saving(std::move(done)); });
    services_->tasks.then([this, importer, &opening, is_at_end] {
      opening.diagnostics = importer->faults();
      const bool goes_on = !is_at_end && services_->data.unsaved().size() <= most_unsaved_entries;
      if (goes_on) {
        import_some(importer, opening);
        return;
      }
      if (!is_at_end) {
        opening.diagnostics.errors.push_back(
            {{}, translate("The browser's storage is blocked or full, so only a part was imported. Keep the file.")});
      }
      finish_import(opening);
    });
    return std::nullopt;
  });
}

void FileOpener::finish_import(Opening& opening) {
  if (!opening.diagnostics.errors.empty()) return;
  visit_->fill_empty_slots();
  services_->tasks.then([this] {
    const std::string warning = unsaved_warning(services_->data);
    services_->toasts.show(warning.empty() ? translate("Imported. Your games, results and maps are in their lists.")
                                           : warning);
  });
}

void FileOpener::conclude(const Opening& opening) {
  const Diagnostics& diagnostics = opening.diagnostics;
  if (!diagnostics.errors.empty() || !diagnostics.warnings.empty())
    services_->dialogs.open(file_dialog(play::shown_title(opening.title), diagnostics, opening.can_be_mended));
  services_->host->report_file(report_of(diagnostics.errors.empty(), diagnostics));
}

void FileOpener::mend_refused_map() {
  if (!refused_) return;
  refused_->tab->editor->slot().start(refused_->text, play::DraftSlot::Origin::brought_by_player);
  navigator_->show_editor(*refused_->tab);
}

}  // namespace gridcade::app
