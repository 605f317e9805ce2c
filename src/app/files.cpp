// What comes into the page and goes out of it: files, links, and what the browser stores.
#include <algorithm>

#include "app/app.hpp"
#include "app/dialogs.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade::app {
namespace {

constexpr std::size_t longest_name = 200;
constexpr int effort_between_looks_at_the_clock = 32;
/// Most stored games are back within this, and so before the first frame.
constexpr double start_up_ms = 150;

void reply_to_page(bool ok, const Diagnostics& diagnostics) {
  JsonWriter json;
  write_diagnostics(diagnostics, json.begin_object().boolean("ok", ok));
  platform::report_file(json.end_object().result());
}

std::string address_hash() { return to_text(Hasher().add(std::string_view(platform::address_fragment())).result()); }

std::string file_name_for(const Recording& recording, const char* ending) {
  return format("gridcade-{}-{}{}", {recording.kind->name, std::to_underlying(recording.setup.seed), ending});
}

}  // namespace

std::size_t App::index_of(const GameKind& kind) const {
  return static_cast<std::size_t>(std::ranges::find(kinds_, &kind) - kinds_.begin());
}

void App::play_through(std::string text, std::function<void(Reading<VerifiedReplay>)> finished,
                       std::function<void()> cancelled) {
  const auto reader = std::make_shared<ReplayVerifier>(std::move(text), kinds_);
  const auto work = [reader, finished = std::move(finished)]() -> std::optional<float> {
    if (reader->advance(effort_between_looks_at_the_clock)) return reader->progress();
    finished(reader->finish());
    return std::nullopt;
  };
  jobs_.add({work, std::move(cancelled)});
}

void App::conclude_opening(std::string_view title, const Diagnostics& diagnostics) {
  if (!diagnostics.errors.empty() || !diagnostics.warnings.empty()) show(file_card(title, diagnostics));
  reply_to_page(diagnostics.errors.empty(), diagnostics);
}

void App::open_recording(std::string text, const std::string& title, bool plays_at_once) {
  const auto finished = [this, title, plays_at_once](Reading<VerifiedReplay> played) {
    if (played) {
      switch_to(index_of(*played->value.recording.kind));
      table().watch(std::move(played->value.recording), title);
      // It rests on its last state, which shows how the game ended; Play starts it from the beginning.
      if (plays_at_once) table().session().play(Toward::end);
    }
    conclude_opening(title, diagnostics_of(played));
  };
  play_through(std::move(text), finished, [] { reply_to_page(false, {}); });
  pause_if_running();
  jobs_.run();
}

void App::file_opened(std::string_view bytes, std::string_view name) {
  jobs_.cancel();
  std::string title = printable(name.substr(0, longest_name));
  if (name.empty() || name == "From a link") title = translate(name.empty() ? "Pasted text" : "From a link");
  auto text = decode_text(bytes, limits::recording_bytes);
  if (!text) {
    conclude_opening(title, text.error());
  } else if (store::Archive::is_export(*text)) {
    const Reading<std::size_t> imported = archive_.import_all(*text);
    if (imported) {
      notice_.reset();
      tell(translate("Imported. Your games, results and maps are in their lists."));
      resume_stored_games();
      jobs_.run();
      table().refresh_record();
      settings_ = store::Settings(archive_);
      preferences_changed();
    }
    conclude_opening(title, diagnostics_of(imported));
  } else if (is_recording(*text)) {
    open_recording(std::move(*text), title, /*plays_at_once=*/false);
  } else {
    const Reading<OpenedMap> map = open_map(bytes, kinds_);
    if (map) {
      switch_to(index_of(*map->value.kind));
      table().open_map(title, table().kind().clean_files(map->value.start));
    }
    conclude_opening(title, diagnostics_of(map));
    if (!map) offer_to_mend(bytes);
  }
}

void App::offer_to_mend(std::string_view bytes) {
  const GameKind* const kind = kind_of_map(bytes, kinds_);
  const editor::MapEditorRules* const rules = kind != nullptr ? games_[index_of(*kind)].rules : nullptr;
  if (rules == nullptr || !rules->read(bytes) || !notice_) return;
  refused_map_ = bytes;
  notice_->buttons.push_back({"Mend in the editor", {ui::Do::mend_refused_map, static_cast<int>(index_of(*kind))}});
}

void App::race_best() {
  const GameKind& kind = table().kind();
  const std::optional<store::Entry> best =
      archive_.best_game(store::old_record_key(kind, table().session().recording().setup));
  const auto finished = [this, &kind, title = table().title()](Reading<VerifiedReplay> played) {
    if (!played || played->value.recording.kind != &kind || played->value.recording.is_position_log) {
      tell(translate("There is no best run to race yet. Finish a game here first, or open a friend's link."));
      return;
    }
    switch_to(index_of(kind));
    table().race(std::move(played->value.recording), title);
  };
  close_notice();
  play_through(best.value_or(store::Entry()).body, finished, [] {});
  jobs_.run();
}

void App::resume_stored_games() {
  for (const GameKind* kind : kinds_) resume_stored_game(*kind);
}

void App::resume_stored_game(const GameKind& kind) {
  const std::optional<store::Entry> stored = archive_.game_in_progress(kind);
  if (!stored) return;
  const auto finished = [this, &kind, entry = *stored](Reading<VerifiedReplay> played) {
    if (!played || !played->value.whole || played->value.recording.kind != &kind ||
        played->value.recording.is_position_log) {
      archive_.set_aside_game_in_progress(kind);
      resume_stored_game(kind);  // a later game may have been stored beside it
    } else if (Table& home = table_of(index_of(kind)); home.is_untouched()) {
      home.resume(std::move(played->value.recording), entry);
      const auto rejoin = [this, &kind](Reading<VerifiedReplay> rival) {
        if (rival && rival->value.recording.kind == &kind)
          table_of(index_of(kind)).rejoin_race(std::move(rival->value.recording));
      };
      if (entry.number("racing")) play_through(archive_.rival(kind).value_or(store::Entry()).body, rejoin, [] {});
    }
  };
  play_through(stored->body, finished, [] {});
}

void App::start_up() {
  resume_stored_games();
  const auto follow_address = [this] {
    const store::Entry visit = archive_.visit().value_or(store::Entry());
    const std::string fragment = platform::address_fragment();
    Address address = read_address(fragment, kinds_, utc_date(platform::date_ms()));
    // On a reload, the stored games win over the address that started them.
    const bool reloaded = platform::was_reloaded();
    const bool same_visit = fragment.empty() || (reloaded && visit.text("address") == address_hash());
    const bool has_game = archive_.game_in_progress(*kinds_[address.game]).has_value();
    if (!same_visit || !address.packed_file) follow(std::move(address), reloaded && has_game);
    const auto shown = std::ranges::find(kinds_, visit.text("game"), &GameKind::name);
    if (same_visit && shown != kinds_.end() && *shown != &table().kind()) switch_to(index_of(**shown));
    if (same_visit && visit.number("editing") && games_[current_].rules != nullptr) set_editing(true);
    platform::report_started();
  };
  add_last_job(follow_address);
  jobs_.run(platform::TimeSlice(start_up_ms));
}

void App::add_last_job(const std::function<void()>& action) {
  const auto work = [this, action]() -> std::optional<float> {
    if (jobs_.progress()) {
      add_last_job(action);
    } else {
      action();
    }
    return std::nullopt;
  };
  jobs_.add({work, action});
}

void App::navigated(std::string_view fragment) {
  Address address = read_address(fragment, kinds_, utc_date(platform::date_ms()));
  if (fragment.empty()) address.game = current_;
  follow(std::move(address), /*keep_game=*/false);
}

void App::follow(Address address, bool keep_game) {
  if (address.packed_file) {
    platform::unpack_link(*address.packed_file, limits::link_bytes);
    return;
  }
  switch_to(address.game);
  table().follow(address, keep_game || address.is_bare);
  if (!address.complaints.empty()) show(link_card(std::move(address.complaints)));
}

void App::link_finished(platform::LinkOutcome outcome) {
  using enum platform::LinkOutcome;
  if (outcome == copied || outcome == not_copied) {
    tell(translate(outcome == copied ? "The link is copied." : "The link is in the address bar. Copy it from there."));
    save();
    save_visit();
  } else {
    show(link_card({translate(outcome == too_large
                                  ? "The link holds more than the limit of 1 MB. Ask for the replay as a file instead."
                                  : "The link is damaged, and holds nothing that can be opened. Ask for it again.")}));
  }
}

void App::save(bool leaving) {
  for (const std::unique_ptr<Table>& each : tables_) {
    if (each && each->save(leaving)) save_visit();
  }
  for (std::size_t game = 0; game < games_.size(); ++game) {
    if (!workbenches_[game] || !workbenches_[game]->take_changes()) continue;
    store::Entry draft;
    draft.body = workbenches_[game]->draft().text();
    archive_.keep_draft(*kinds_[game], draft);
  }
  unsaved_seconds_ = 0;
}

void App::save_visit() {
  store::Entry visit;
  if (is_editing_) visit.set("editing", 1);
  archive_.keep_visit(visit.set("game", table().kind().name).set("address", address_hash()));
}

void App::share(const char* name, const std::string& text, const std::string& preface) {
  if (text.size() > limits::link_bytes) {
    tell(translate("This game is past a link's limit of 1 MB. Save it as a file instead."));
  } else {
    platform::share_link(name, text, preface);
  }
}

void App::save_replay() {
  const Recording& recording = table().session().recording();
  platform::download(file_name_for(recording, recording.is_position_log ? ".log" : ".txt"), write_recording(recording));
}

void App::save_position_log() {
  const Recording& recording = table().session().recording();
  const auto work = [this, name = file_name_for(recording, ".log"), writer = LogWriter(recording.timeline),
                     log = std::string()]() mutable -> std::optional<float> {
    const bool more = writer.append_next(log);
    if (log.size() > limits::recording_bytes) {
      tell(translate("This game's position log would pass the limit of 32 MB. Save its replay instead."));
    } else if (more) {
      return writer.progress();
    } else {
      platform::download(name, log);
    }
    return std::nullopt;
  };
  jobs_.add({work});
  jobs_.run();
}

void App::erase_everything() {
  archive_.erase_all();
  for (std::unique_ptr<Table>& each : tables_) each.reset();
  for (std::unique_ptr<Workbench>& each : workbenches_) each.reset();
  settings_ = store::Settings(archive_);
  switch_to(current_);
  preferences_changed();
  tell(translate("Everything that this browser had stored for Gridcade is erased."));
}

}  // namespace gridcade::app
