#include "app/navigator.hpp"

namespace gridcade::app {

Navigator::Navigator(std::span<const GameDefinition> games, Services& services) : services_(&services) {
  for (const GameDefinition& game : games) {
    tabs_.push_back(std::make_unique<GameTab>(game, services));
    kinds_.push_back(game.kind);
  }
}

GameTab* Navigator::find_tab(std::string_view game_name) const {
  const auto found = std::ranges::find(kinds_, game_name, &GameKind::name);
  return found == kinds_.end() ? nullptr : tabs_[static_cast<std::size_t>(found - kinds_.begin())].get();
}

GameScreen& Navigator::game_screen() { return replay() != nullptr ? static_cast<GameScreen&>(*replay()) : tab().play; }

Screen& Navigator::screen() { return editor() != nullptr ? static_cast<Screen&>(*editor()) : game_screen(); }

void Navigator::leave_for(const GameTab& next) {
  screen().interrupt();
  tab().save();
  current_ = static_cast<std::size_t>(std::ranges::find(kinds_, &next.kind()) - kinds_.begin());
  ++generation_;
}

PlayScreen& Navigator::show_play(GameTab& next) {
  if (&next != &tab() || !std::holds_alternative<Playing>(screen_)) leave_for(next);
  screen_.emplace<Playing>();
  return next.play;
}

ReplayScreen& Navigator::show_replay(Recording recording, play::MapName map, ReplayScreen::Origin origin) {
  leave_for(*find_tab(recording.kind->name));
  return screen_.emplace<ReplayScreen>(tab().play.definition(), *services_, std::move(recording), std::move(map),
                                       origin);
}

ReplayScreen& Navigator::watch() {
  if (ReplayScreen* const watched = replay()) return *watched;
  leave_for(tab());
  PlayScreen& own = tab().play;
  // The player has only looked back, and wants to see the board on coming back.
  if (own.playback().is_paused()) own.slot().set_pause(play::Playback::Pause::awaiting_input);
  ReplayScreen& watched = screen_.emplace<ReplayScreen>(own.definition(), *services_, own.playback().recording(),
                                                        map_name_of(tab().kind(), own.slot().game().mode),
                                                        ReplayScreen::OwnGame{own.slot().generation()});
  watched.viewport() = own.viewport();
  watched.set_overlay(own.shows_overlay());
  return watched;
}

void Navigator::show_editor(GameTab& next) {
  if (!next.editor) return;
  leave_for(next);
  next.play.slot().end_test();
  if (!next.editor->slot().reference()) {
    next.editor->slot().start(next.play.presenter().map_text(next.play.playback().now()),
                              play::DraftSlot::Origin::replaceable);
  }
  screen_.emplace<Editing>();
}

ui::Action Navigator::perform(ui::Navigation action) {
  using enum ui::Navigation;
  switch (action) {
    case to_play:
      show_play(tab());
      break;
    case watch:
      this->watch();
      break;
    case watch_from_start:
      this->watch().perform(ui::ReplayAction::play);
      break;
    case watch_last_death:
      if (replay() != nullptr) return ui::ReplayAction::last_death;
      if (tab().play.playback().last_death()) this->watch().glance_at_last_death();
      break;
    case take_over:
      this->take_over();
      break;
    case race:
      this->race();
      break;
    case new_game_like_replay:
      this->new_game_like_replay();
      break;
    case open_editor:
      if (editor() != nullptr) return ui::Show{ui::DialogKind::menu};
      show_editor(tab());
      break;
    case edit_current_map:
      if (tab().editor) {
        const GameScreen& shown = game_screen();
        tab().editor->slot().start(shown.presenter().map_text(shown.playback().now()),
                                   play::DraftSlot::Origin::replaceable);
      }
      show_editor(tab());
      break;
    case test_draft:
      this->test_draft();
      break;
    case toggle_overlay:
      if (game_screen().shows_overlay()) return hide_overlay;
      return would_overlay_cost_a_record() ? ui::Action(ui::Show{ui::DialogKind::overlay_question}) : show_overlay;
    case show_overlay:
      this->show_overlay();
      break;
    case hide_overlay:
      game_screen().set_overlay(false);
      break;
  }
  return {};
}

bool Navigator::is_watching_own_game() {
  const auto* const own = replay() != nullptr ? std::get_if<ReplayScreen::OwnGame>(&replay()->origin()) : nullptr;
  return own != nullptr && own->generation == tab().play.slot().generation();
}

play::Mode Navigator::adopt_replay(const ReplayScreen& watched) {
  if (is_watching_own_game()) return tab().play.slot().game().mode;
  const Setup& setup = watched.playback().recording().setup;
  play::Mode mode = play::mode_like(tab().kind(), setup, watched.map().text);
  if (std::holds_alternative<play::FreePlay>(mode)) keep_map(*services_, tab().kind(), setup.files, watched.map().text);
  return mode;
}

void Navigator::take_over() {
  ReplayScreen& watched = watch();
  watched.seek_at_once(watched.playback().cursor());
  const play::Playback& shown = watched.playback();
  const bool is_own = is_watching_own_game();
  if (!shown.recording().has_rules()) {
    services_->toasts.show(translate("A position log has no rules behind it, so it can only be watched."));
    return;
  }
  if (!is_own && shown.now().is_last()) {
    services_->toasts.show(translate("The game has ended at this point. Go back a little, and then take over."));
    return;
  }
  if (!is_own || !shown.timeline().is_at_end()) tab().play.slot().take_over(shown, adopt_replay(watched), is_own);
  show_play(tab());
}

void Navigator::race() {
  const ReplayScreen& watched = watch();
  const Recording& rival = watched.playback().recording();
  if (!rival.can_be_raced()) {
    services_->toasts.show(translate(!rival.has_rules()
                                         ? N_("A position log has no rules behind it, so it can only be watched.")
                                         : N_("A game for two players cannot be raced.")));
    return;
  }
  tab().play.slot().start(play::GameMaker::race(rival, map_name_of(tab().kind(), adopt_replay(watched))));
  show_play(tab());
}

void Navigator::new_game_like_replay() {
  const ReplayScreen& watched = watch();
  play::GameSlot& slot = tab().play.slot();
  if (is_watching_own_game()) {
    slot.follow_with(slot.maker().again(slot.game()));
  } else {
    slot.start(slot.maker().like(watched.playback().recording().setup, adopt_replay(watched)));
  }
  show_play(tab());
}

void Navigator::test_draft() {
  std::optional<std::vector<std::string>> files = editor() != nullptr ? editor()->playable_files() : std::nullopt;
  if (!files) return;
  play::GameSlot& slot = show_play(tab()).slot();
  play::NewGame test = slot.maker().on_files(std::move(*files), play::DraftTest{});
  slot.start({without_level(slot.kind(), std::move(test.setup)), test.mode});
}

bool Navigator::would_overlay_cost_a_record() {
  const play::Game& own = tab().play.slot().game();
  return (replay() == nullptr || is_watching_own_game()) && !own.last().is_last() && !own.playback.recording().practice;
}

void Navigator::show_overlay() {
  if (would_overlay_cost_a_record()) {
    tab().play.slot().count_hint();
    if (replay() != nullptr) replay()->mark_as_practice();
  }
  game_screen().set_overlay(true);
}

void keep_map(Services& services, const GameKind& kind, const std::vector<std::string>& files, std::string_view title) {
  if (files.size() != 1 || built_in_index(kind, files)) return;
  store::Entry map;
  map.set("game", kind.name).set("title", title).set("time", services.host->date_ms()).body = files.front();
  services.data.save({store::map_id(map.body).name(), std::move(map)});
}

}  // namespace gridcade::app
