#include "screens/game_tab.hpp"
#include "play/saved_game.hpp"
#include "store/history.hpp"

namespace gridcade::screens {

GameTab::GameTab(const GameDefinition& game, Page page, Outbox& outbox, Selection& selection)
    : page_(page),
      selection_(&selection),
      play_(game, page),
      editor_(game.editor ? std::make_unique<EditorScreen>(game, *game.editor, page) : nullptr),
      flows_(game.make_flows != nullptr ? game.make_flows(page, *this, outbox) : std::make_unique<GameFlows>()) {}

GameScreen& GameTab::game_screen() { return replay() != nullptr ? static_cast<GameScreen&>(*replay()) : play_; }

Screen& GameTab::screen() { return is_editing() ? static_cast<Screen&>(*editor_) : game_screen(); }

void GameTab::save() {
  slot().save();
  if (editor_) editor_->slot().save();
}

void GameTab::leave_screen() {
  GameTab& left = *std::exchange(selection_->tab, this);
  left.screen().interrupt();
  left.save();
  left.shown_.emplace<Playing>();
  ++selection_->generation;
  page_.close_dialogs();
}

PlayScreen& GameTab::show_play() {
  if (selection_->tab != this || !is_playing()) leave_screen();
  return play_;
}

void GameTab::choose() {
  const bool is_new = selection_->tab != this && !slot().pointer() && slot().game().is_blank();
  show_play();
  if (is_new) flows_->welcome();
}

ReplayScreen& GameTab::show_replay(Recording recording, play::MapName map, ReplayScreen::Origin origin) {
  leave_screen();
  // A copy of the own game, by a link or from the list, is no less that game.
  const Recording& own = play_.playback().recording();
  const bool could_be_studied = is_against_the_clock(recording) &&
                                !std::holds_alternative<ReplayScreen::HandedIn>(origin) &&
                                (std::holds_alternative<ReplayScreen::Suspended>(origin) ||
                                 (is_against_the_clock(own) && play::study_key(own) == play::study_key(recording)));
  ReplayScreen& watched =
      shown_.emplace<ReplayScreen>(definition(), page_, std::move(recording), std::move(map), origin);
  if (could_be_studied) watched.hide_board();
  return watched;
}

ReplayScreen& GameTab::watch() {
  if (ReplayScreen* const watched = replay()) return *watched;
  play_.interrupt();

  ReplayScreen& watched = show_replay(play_.playback().recording(), map_name_of(slot().game().mode),
                                      ReplayScreen::OwnGame{slot().generation()});
  watched.viewport() = play_.viewport();
  watched.set_overlay(play_.overlay());
  return watched;
}

void GameTab::show_editor() {
  if (!editor_) return;
  leave_screen();
  slot().end_test();
  if (!editor_->slot().reference()) draft_shown_map();
  shown_.emplace<Editing>();
}

void GameTab::edit_shown_map() {
  draft_shown_map();
  show_editor();
}

void GameTab::draft_shown_map() {
  if (const std::optional<MapEditor>& map_editor = definition().editor; map_editor && editor_)
    editor_->slot().start(map_editor->map_text(game_screen().playback().now()), play::DraftSlot::Origin::replaceable);
}

void GameTab::test_draft() {
  if (std::optional<std::vector<std::string>> files = editor_->playable_files())
    show_play().slot().start_on_files(std::move(*files), play::DraftTest{});
}

bool GameTab::is_watching_own_game() {
  const auto* const own = replay() != nullptr ? std::get_if<ReplayScreen::OwnGame>(&replay()->origin()) : nullptr;
  return own != nullptr && own->generation == slot().generation();
}

play::Mode GameTab::adopt_replay(const ReplayScreen& watched) {
  if (is_watching_own_game()) return slot().game().mode;
  const Setup& setup = watched.playback().recording().setup;
  play::Mode mode = play::mode_like(kind(), setup, watched.map().text);
  if (std::holds_alternative<play::FreePlay>(mode)) keep_map(setup.files, watched.map().text);
  return mode;
}

void GameTab::take_over() {
  ReplayScreen& watched = watch();
  watched.seek_at_once(watched.playback().cursor());
  const play::Playback& shown = watched.playback();
  const bool is_own = is_watching_own_game();
  if (!shown.recording().has_rules()) {
    page_.tell(translate("A position log has no rules behind it, so it can only be watched."));
  } else if (!is_own && shown.now().is_last()) {
    page_.tell(translate("The game has ended at this point. Go back a little, and then take over."));
  } else if (is_own && shown.timeline().is_at_end()) {
    show_play();
  } else if (const auto permit = play_.ask_for_help(play::HelpKind::undo, shown.recording())) {
    slot().take_over(shown, adopt_replay(watched), is_own, *permit);
    if (is_against_the_clock(play_.playback().recording())) slot().set_pause(play::Playback::Pause::none);
    show_play();
  }
}

void GameTab::race() {
  const ReplayScreen& watched = watch();
  const Recording& rival = watched.playback().recording();
  if (!rival.can_be_raced()) {
    page_.tell(rival.has_rules() ? translate("A game for two players cannot be raced.")
                                 : translate("A position log has no rules behind it, so it can only be watched."));
    return;
  }
  slot().start(play::GameMaker::race(rival, map_name_of(adopt_replay(watched))));
  show_play();
}

void GameTab::play_like_replay() {
  const ReplayScreen& watched = watch();
  if (is_watching_own_game()) {
    slot().follow_with(slot().successor_maker().again(slot().game()));
  } else {
    slot().start(slot().maker().like(watched.playback().recording().setup, adopt_replay(watched)));
  }
  show_play();
}

std::optional<play::HelpPermit> GameTab::ask_for_help(play::HelpKind kind) {
  if (replay() != nullptr && std::holds_alternative<ReplayScreen::HandedIn>(replay()->origin()))
    return play::HelpPermit::for_teacher();
  const std::optional<play::HelpPermit> permit = play_.ask_for_help(kind, game_screen().playback().recording());
  if (is_watching_own_game() && play_.playback().recording().practice) replay()->mark_as_practice();
  return permit;
}

void GameTab::keep_map(const std::vector<std::string>& files, std::string_view title) {
  if (files.size() != 1 || our_map_of(kind(), files)) return;
  store::Entry map;
  map.set("game", kind().name).set("title", title).set("time", page_.date_ms()).body = files.front();
  page_.data().save({store::map_id(map.body).name(), std::move(map)});
}

Flow<> GameTab::judge_daily_game(DailyGame daily) {
  const Hash judged = slot().game().last().hash();
  DailyVerdict verdict{
      .rank = co_await rank_of(page_, &kind(), definition().daily(*daily.series), play::entry_of(slot().game(), 0))};
  verdict.streak = store::streak_of(co_await page_.read(store::finished_days), page_.date_ms());
  if (slot().game().last().hash() == judged) daily_verdict_ = std::move(verdict);
}

bool GameTab::advance(const FrameTime& time) {
  const bool is_moving = screen().advance(time);
  if (is_playing()) flows_->follow_play();
  const bool has_ended = slot().game().last().is_last();
  const std::optional<int> ended = has_ended ? std::optional(slot().generation()) : std::nullopt;
  if (std::exchange(ended_, ended) != ended && has_ended) {
    flows_->follow_ending();
    daily_verdict_.reset();
    if (const std::optional<DailyGame> daily = daily_game_of(slot().game()))
      page_.start_in_background(judge_daily_game(*daily));
  }
  if (replay() != nullptr && replay()->is_finished()) show_play();
  return is_moving;
}

}  // namespace gridcade::screens
