#include "app/file_opener.hpp"

#include "app/dialogs/messages.hpp"
#include "app/dialogs/shared_replay.hpp"
#include "app/importing.hpp"
#include "app/link_unpacker.hpp"
#include "app/loading.hpp"
#include "core/utf8.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "replay/heading.hpp"

namespace gridcade::app {
namespace {

constexpr std::size_t longest_name = 200;

std::string report_of(bool ok, const Diagnostics& diagnostics) {
  JsonWriter json;
  write_diagnostics(diagnostics, json.begin_object().boolean("ok", ok));
  return json.end_object().result();
}

}  // namespace

std::size_t FileOpener::byte_limit(std::string_view start) {
  constexpr std::size_t enough = 256;
  const bool is_export = store::is_export(check_text(start.substr(0, enough), enough).value_or(""));
  return is_export ? limits::export_bytes : limits::recording_bytes;
}

void FileOpener::open_file(std::string_view text, std::string_view name, std::size_t files_left) {
  const auto checked = check_text(text, byte_limit(text));
  const auto file = std::make_shared<Reading<std::string>>(
      checked ? Reading<std::string>(Accepted{std::string(*checked)}) : std::unexpected(checked.error()));
  const std::string title =
      name.empty() ? std::string(play::pasted_title.english()) : printable(name.substr(0, longest_name));
  begin({title, Source::file, std::nullopt, files_left},
        [this, file](Opening& opening) { open_brought(std::move(*file), opening); });
}

void FileOpener::open_link(classroom::Unpacked link, std::optional<Tick> start) {
  const auto shared = std::make_shared<classroom::Unpacked>(std::move(link));
  begin({std::string(play::linked_title.english()), Source::link, start},
        [this, shared](Opening& opening) { open_content(classroom::file_in(std::move(*shared)), opening); });
}

void FileOpener::begin(Opening opening, std::function<void(Opening&)> open) {
  Tasks& tasks = services_->tasks;
  // A teacher may well drop more hand-ins while the first ones are being verified.
  if (tasks.progress() && !classroom_->is_collecting()) tasks.cancel();
  // The last task holds it, so it outlives the others.
  const auto shared = std::make_shared<Opening>(std::move(opening));
  tasks.then([this, shared, open = std::move(open)] {
    navigator_->screen().interrupt();
    open(*shared);
  });
  tasks.then([this, shared] { conclude(*shared); }, [this] { services_->host->report_file(report_of(false, {})); });
}

void FileOpener::open_brought(Reading<std::string> file, Opening& opening) {
  if (!file || classroom_->is_collecting()) {
    open_content(file ? find_record(std::move(file->value)) : std::move(file), opening);
    return;
  }
  const Reading<FoundMap> found = find_map(file->value);
  const Reading<OpenedMap> map = open_found_map(found, navigator_->kinds());
  if (!map) file = find_record(std::move(file->value));
  if (!map && record_in(file->value)) {
    open_content(std::move(file), opening);
  } else if (map || !follow_link_in(file->value, opening)) {
    open_map(map, found ? found->value.text : "", opening);
  }
}

bool FileOpener::follow_link_in(const std::string& text, Opening& opening) {
  std::vector<classroom::FoundLink> links = classroom::find_file_links(text);
  const std::optional<std::string_view> fragment = classroom::find_fragment(text);
  const bool has_replays = !classroom::find_links(text, "replay", 1).empty();
  const bool has_task = links.empty() && !classroom::find_links(text, "#task", 1).empty();
  if ((has_replays && (links.size() != 1 || opening.files_left > 0)) || has_task) {
    classroom_->open({play::shown_title(opening.title), Accepted{text}, false, opening.files_left},
                     opening.diagnostics);
  } else if (links.size() > 1) {
    opening.diagnostics = classroom::refusal_of_several_links().error();
  } else if (links.size() == 1) {
    opening = {std::string(play::linked_title.english()), Source::link, router_->read(fragment.value_or("")).at};
    unpack_link(*services_, std::make_shared<classroom::LinkUnpacking>(std::move(links.front())),
                [this, &opening](Reading<std::string> file) { open_content(std::move(file), opening); });
  } else if (fragment) {
    Address address = router_->read(*fragment);
    if (address.packed_file) return false;
    router_->follow(std::move(address));
  }
  return has_replays || !links.empty() || fragment || has_task;
}

void FileOpener::open_content(Reading<std::string> file, Opening& opening) {
  const bool is_link = opening.source == Source::link;
  if (classroom_->wants(file ? std::string_view(file->value) : "", is_link)) {
    classroom_->open({play::shown_title(opening.title), std::move(file), is_link, opening.files_left},
                     opening.diagnostics);
    return;
  }
  if (!file) {
    opening.diagnostics = std::move(file.error());
    return;
  }
  opening.notes = std::move(file->warnings);
  if (store::is_export(file->value)) {
    services_->dialogs.close_all();
    import_data(std::make_shared<store::Importer>(std::move(file->value), navigator_->kinds()), *visit_, *services_,
                opening.diagnostics);
  } else if (is_recording(file->value)) {
    verify_replay(*services_, std::move(file->value), navigator_->kinds(),
                  [this, &opening](Reading<VerifiedReplay> replay) { open_replay(std::move(replay), opening); });
  } else {
    open_map(gridcade::open_map(file->value, navigator_->kinds()), file->value, opening);
  }
}

void FileOpener::open_replay(Reading<VerifiedReplay> replay, Opening& opening) {
  services_->dialogs.close_all();
  opening.diagnostics = diagnostics_of(replay);
  if (!replay) return;
  Recording& recording = replay->value.recording;
  const GameKind& kind = *recording.kind;
  play::Mode mode = play::mode_like(kind, recording.setup, opening.title);
  if (opening.start && recording.timeline.length() == 0 && recording.has_rules()) {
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

void FileOpener::open_map(const Reading<OpenedMap>& map, const std::string& text, Opening& opening) {
  services_->dialogs.close_all();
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

void FileOpener::conclude(const Opening& opening) {
  Diagnostics diagnostics = opening.diagnostics;
  for (const Diagnostic& note : opening.notes) diagnostics.warnings.push_back(note);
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
