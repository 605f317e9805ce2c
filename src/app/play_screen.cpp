#include "app/play_screen.hpp"

#include "view/sounds.hpp"

namespace gridcade::app {

using Pause = play::Playback::Pause;

PlayScreen::PlayScreen(const GameDefinition& game, Services& services)
    : GameScreen(game),
      services_(&services),
      slot_(*game.kind, services.data, *services.host),
      shown_map_(map_hash_of(slot_.game().setup())) {}

ui::Action PlayScreen::perform(ui::PlayAction action) {
  const play::Game& game = slot_.game();
  switch (action) {
    case ui::PlayAction::toggle_pause:
      slot_.set_pause(playback().is_paused() ? Pause::none : Pause::by_player);
      slot_.save();
      break;
    case ui::PlayAction::restart:
      if (slot_.kind().has_moves && game.is_in_progress())
        services_->toasts.show(translate("This is a new game. Undo brings the last one back."));
      slot_.follow_with(slot_.maker().again(game));
      break;
    case ui::PlayAction::next_map:
      if (!has_next_map(game)) break;
      slot_.follow_with(slot_.maker().next_map(game));
      introduce_chapter();
      break;
    case ui::PlayAction::start_endless:
      return ui::ChooseMap{slot_.kind().built_in.size()};
    case ui::PlayAction::undo:
      if (game.is_blank() && !playback().undone() && slot_.previous()) return ui::StoredAction::continue_last;
      undo();
      break;
    case ui::PlayAction::redo:
      if (const std::optional<Command> move = playback().undone()) respond(*move);
      break;
  }
  return {};
}

void PlayScreen::undo() {
  if (!allows_undo(slot_.kind(), slot_.game().setup())) {
    services_->toasts.show(translate("Hints and undo are off in this game."));
    return;
  }
  cut_off_feedback();
  slot_.undo();
  // The bot would only make its move again.
  if (presenter().is_bots_turn(playback().now())) slot_.undo();
}

void PlayScreen::reset_own_level() {
  play::OwnOptions own = slot_.own_options();
  own.options = without_level(slot_.kind(), own.options);
  slot_.set_own_options(std::move(own));
}

void PlayScreen::perform(ui::ChooseMap action) {
  reset_own_level();
  play::OwnOptions own = slot_.own_options();
  choose(action.options, own.options);
  const std::span built_in = slot_.kind().built_in;
  // Where the seed is all that there is to a choice, choosing it asks for another. A puzzle brings its own.
  const TourPlan* const tour = slot_.kind().tour;
  if (action.index < built_in.size() &&
      (built_in[action.index].files.empty() || (tour != nullptr && tour->seed_of(action.index))))
    own = {own.options};
  slot_.start(slot_.choose(std::move(own), action.index));
}

void PlayScreen::perform(ui::StartTour action) {
  slot_.start(slot_.maker().tour(action.chapter));
  introduce_chapter();
}

void PlayScreen::introduce_chapter() {
  const TourPlan* const tour = slot_.kind().tour;
  const std::optional<std::size_t> map = map_name_of(slot_.kind(), slot_.game().mode).built_in;
  for (std::size_t chapter = 0; tour != nullptr && chapter < tour->chapters.size(); ++chapter) {
    if (tour->stops_in(chapter).front().map() != map) continue;
    services_->toasts.show(translate(tour->chapters[chapter].idea));
  }
}

void PlayScreen::perform(ui::SetOption action) {
  Setup changed = slot_.game().setup();
  changed.choose(*action.option, action.value);
  const std::optional<Conflict> conflict = conflict_of(slot_.kind(), changed);
  conflict ? services_->toasts.show(translate(conflict->cause)) : slot_.set_option(*action.option, action.value);
}

void PlayScreen::play_files(std::vector<std::string> files, std::string title) {
  reset_own_level();
  const play::MapName map{built_in_index(slot_.kind(), files), std::move(title)};
  slot_.start(slot_.maker().on_files(std::move(files), play::FreePlay{map}));
}

void PlayScreen::add_shortcuts(Shortcuts& shortcuts, std::size_t game_count) const {
  if (status_kind() == StatusKind::question) shortcuts.add_for_question(definition());
  shortcuts.add_for_play(definition(), game_count);
}

void PlayScreen::respond(const Response& response) {
  notice_new_game();
  if (std::holds_alternative<Helped>(response)) slot_.count_hint();
  const Command* const command = std::get_if<Command>(&response);
  if (command == nullptr) return;
  slot_.send(*command);
  // At once, so that the next move is judged on the board that this one leaves.
  if (playback().recording().ticks_are_moves()) slot_.advance(0, *this, 1);
}

void PlayScreen::press(const input::Press& press) {
  if (press.control == &control::rewind) {
    cut_off_feedback();
    slot_.start_rewinding();
  } else if (is_players_turn()) {
    if (slot_.kind().has_moves) slot_.set_pause(Pause::none);
    respond(presenter().press(press, playback(), feedback()));
  }
}

void PlayScreen::release(const input::Control& control) {
  if (&control == &control::rewind) slot_.stop_rewinding();
}

ui::Action PlayScreen::point(const BoardPoint& point) {
  const ui::Action on_ghost = GameScreen::point(point);
  if (!ui::is_something(on_ghost) && is_players_turn()) respond(presenter().point(point, playback(), feedback()));
  return on_ghost;
}

void PlayScreen::interrupt() {
  slot_.stop_rewinding();
  if (playback().is_running()) slot_.set_pause(Pause::by_player);
}

std::optional<Command> PlayScreen::default_command(const AnyState& state) {
  return held_ && presenter().repeats(state, *held_) ? std::optional(steer(*held_)) : std::nullopt;
}

void PlayScreen::notice_new_game() {
  if (std::exchange(shown_generation_, slot_.generation()) == slot_.generation()) return;
  cut_off_feedback();
  was_ending_shown_ = slot_.game().last().is_last();
  const Hash map = map_hash_of(slot_.game().setup());
  if (std::exchange(shown_map_, map) != map) viewport() = {};
  // It was switched on for a game that was practice already.
  if (!playback().recording().practice) set_overlay(false);
}

bool PlayScreen::let_bot_move(const FrameTime& time) {
  // The player's own move is seen to its end first.
  constexpr float thinking_seconds = 0.5F;
  const bool is_on_turn = presenter().is_bots_turn(playback().now()) && !services_->dialogs.is_modal() &&
                          playback().pause() != Pause::by_player;
  bot_waited_seconds_ = is_on_turn && are_effects_settled() ? bot_waited_seconds_ + TickClock::capped(time.seconds) : 0;
  if (bot_waited_seconds_ >= thinking_seconds) respond(presenter().bots_move(playback().now()));
  return is_on_turn;
}

bool PlayScreen::advance(const FrameTime& time) {
  notice_new_game();
  held_ = time.held;
  advance_effects(time);
  slot_.advance(time.seconds, *this, time.game_speed);
  const bool is_bot_thinking = let_bot_move(time);
  const bool is_ending_shown = status_kind() == StatusKind::ending;
  if (!std::exchange(was_ending_shown_, is_ending_shown) && is_ending_shown && has_set_record() &&
      !presenter().own_ending(playback().now()))
    feedback().cues.push_back({view::sounds::fanfare, 1.5F});
  const bool is_following_up = presenter().follow_up(slot_.game(), *services_);
  return finish_frame(time) || is_bot_thinking || is_following_up;
}

bool PlayScreen::has_set_record() const {
  const play::Game& game = slot_.game();
  return game.last().is_last() && !playback().recording().practice &&
         slot_.kind().result(game.last()) > slot_.best().result;
}

std::optional<std::int64_t> PlayScreen::lead() const {
  const play::Rival* const rival = slot_.game().rival();
  if (rival == nullptr) return std::nullopt;
  const AnyState& own = playback().now();
  return own.is_last() ? presenter().final_lead(own, rival->last()) : presenter().lead(own, rival->now());
}

void PlayScreen::add_mode_stats(ui::Hud& hud) const {
  const play::Game& game = slot_.game();
  if (const std::optional<int> lives = lives_left(game.mode, playback().now().status()))
    hud.stats.add_if_room({N_("LIVES"), *lives, ui::Stat::Form::lives, play::full_lives});
  if (const std::optional<std::int64_t> ahead = lead())
    hud.stats.add_if_room({N_("LEAD"), *ahead, ui::Stat::Form::lead});
  if (const std::optional<std::int64_t> result = game.result_to_beat())
    hud.stats.add_if_room({N_("TO BEAT"), presenter().headline_of(*result)});
}

void PlayScreen::describe(ui::Hud& hud) {
  hud.touch_hint = definition().touch_hint;
  for (const ui::Hint& hint : definition().hints) hud.hints.add_if_room(hint);
  describe_game(slot_.best(), hud);
  // The mode's come straight after the headline, where even a narrow window shows them.
  for (const ui::Stat& stat : std::exchange(hud.stats, {})) {
    hud.stats.add_if_room(stat);
    if (hud.stats.size() == 1) add_mode_stats(hud);
  }
  if (const auto* const tour = std::get_if<play::Tour>(&slot_.game().mode)) {
    hud.stats.add_if_room({N_("MAP"), static_cast<std::int64_t>(slot_.kind().tour->stop_of(tour->map)) + 1,
                           ui::Stat::Form::ratio, static_cast<int>(slot_.kind().built_in.size())});
  }
  // A game with no clock has nothing to pause.
  if (playback().recording().ticks_are_moves()) hud.pause = {ui::Icon::undo, N_("Undo"), ui::PlayAction::undo};
  if (std::holds_alternative<play::DraftTest>(slot_.game().mode))
    hud.modes = {ui::Icon::pencil, N_("Editor"), ui::Navigation::open_editor};
  if (slot_.game().assignment() != nullptr) hud.modes = {ui::Icon::maps, N_("Task"), show_class(ui::ClassDialog::task)};

  if (!playback().is_live()) hud.prompt.reset();
  if (playback().pause() == Pause::awaiting_input && !playback().recording().ticks_are_moves())
    hud.prompt = {control::moves, N_("Press one to go on")};
  if (hud.prompt && hud.prompt->controls == control::moves) hud.touch_hint = N_("Swipe to start");
  const std::optional<Tick> death = playback().last_death();
  // Two players need their keys shown as they change roles.
  if (playback().is_live() && death && !playback().now().digest().scores &&
      playback().now().tick() - *death < 4 * ticks_per_second)
    hud.prompt = {{&control::last_death}, N_("See that again")};
  const StatusKind status = status_kind();
  if (!is_beside_board(status)) return;
  hud.hints.clear();
  hud.touch_hint = {};
  if (status == StatusKind::question) {
    for (const Shortcut& shortcut : definition().question_shortcuts.first(2))
      hud.hints.add_if_room({{shortcut.control}, shortcut.control->label});
    return;
  }
  hud.hints.add_if_room({{&control::restart}, N_("Play again")});
  hud.hints.add_if_room(hud.prompt.value_or(ui::Hint{{&control::watch}, N_("Watch")}));
  hud.prompt.reset();
}

void PlayScreen::draw_beneath(view::Scene& scene) {
  if (const play::Rival* const rival = slot_.game().rival())
    presenter().draw_rival(playback(), rival->before(), rival->now(), scene);
}

StatusKind PlayScreen::status_kind() const {
  if (!playback().is_live()) return StatusKind::none;
  if (playback().pause() != Pause::by_player && presenter().question(playback().now())) return StatusKind::question;
  // A move's chain is seen to its end first.
  const bool is_playing_out = playback().is_settling() || (slot_.kind().has_moves && !are_effects_settled());
  if (playback().now().is_last() || slot_.game().lives() == 0)
    return is_playing_out ? StatusKind::none : StatusKind::ending;
  return playback().pause() == Pause::by_player ? StatusKind::pause : StatusKind::none;
}

}  // namespace gridcade::app
