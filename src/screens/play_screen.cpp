#include "screens/play_screen.hpp"

#include "view/sounds.hpp"

namespace gridcade::screens {

using Pause = play::Playback::Pause;

PlayScreen::PlayScreen(const GameDefinition& game, Page page)
    : GameScreen(game),
      page_(page),
      slot_(*game.kind, page.data(), page.environment()),
      shown_map_(map_hash_of(slot_.game().setup())) {}

void PlayScreen::toggle_pause() {
  slot_.set_pause(playback().is_paused() ? Pause::none : Pause::by_player);
  slot_.save();
}

void PlayScreen::restart() {
  if (slot_.kind().has_moves && slot_.game().is_in_progress())
    page_.tell(translate("This is a new game. Undo brings the last one back."));
  slot_.follow_with(slot_.successor_maker().again(slot_.game()));
}

void PlayScreen::next_map() {
  slot_.follow_with(slot_.successor_maker().next_map(slot_.game()));
  introduce_chapter();
}

std::optional<play::HelpPermit> PlayScreen::ask_for_help(play::HelpKind kind, const Recording& shown) {
  const std::optional<play::HelpPermit> permit = slot_.ask_for_help(kind, shown);
  if (!permit) page_.tell(translate("Hints and undo are off in this game."));
  return permit;
}

void PlayScreen::undo() {
  const std::optional<play::HelpPermit> permit = ask_for_help(play::HelpKind::undo, playback().recording());
  if (!permit) return;
  cut_off_feedback();
  slot_.undo(*permit);
  // The bot would only make its move again.
  if (is_bots_turn()) slot_.undo(*permit);
  if (is_against_the_clock(playback().recording())) slot_.set_pause(Pause::none);
}

void PlayScreen::redo() { send(playback().undone()); }

void PlayScreen::give_hint() {
  auto* const hinting = presenter().as<Hinting>();
  if (hinting == nullptr || !is_players_turn() || playback().now().is_last() || status_kind() == StatusKind::question)
    return;
  slot_.set_pause(Pause::none);
  if (const auto permit = ask_for_help(play::HelpKind::hint, playback().recording()))
    hinting->give_hint(playback(), *permit);
}

void PlayScreen::show_hint(view::Sprite mark, play::HelpPermit /*permit*/) { hint_ = {playback().now().hash(), mark}; }

void PlayScreen::set_callout(std::optional<view::Callout> callout) {
  callout_ = std::move(callout);
  callout_since_ms_ = page_.environment().steady_ms();
}

void PlayScreen::dismiss_read_callout() {
  constexpr double reading_ms = 5000;
  if (callout_ && page_.environment().steady_ms() > callout_since_ms_ + reading_ms) callout_.reset();
}

void PlayScreen::start_built_in(OurMap map, const play::OptionSet& of_mode) {
  slot_.forget_level();
  slot_.start(slot_.maker().built_in(map, of_mode));
}

void PlayScreen::start_tour(std::size_t chapter) {
  slot_.start(slot_.maker().tour(chapter));
  introduce_chapter();
}

void PlayScreen::introduce_chapter() {
  const TourPlan* const tour = slot_.kind().tour;
  const std::optional<std::size_t> map = map_name_of(slot_.game().mode).built_in();
  for (std::size_t chapter = 0; tour != nullptr && chapter < tour->chapters.size(); ++chapter) {
    if (tour->stops_in(chapter).front().map() == map) page_.tell(translate(tour->chapters[chapter].idea));
  }
}

void PlayScreen::set_options(const play::OptionSet& options) {
  Setup changed = slot_.game().setup();
  choose(options, changed);
  // Any other option leads to a game that can have it, but one for practice is meant for this game.
  const std::optional<Conflict> conflict = conflict_of(slot_.kind(), changed);
  if (conflict && options.front().option->is_for_practice) {
    page_.tell(translate(conflict->cause));
  } else {
    slot_.set_options(options);
  }
}

void PlayScreen::start_on_files(std::vector<std::string> files, std::string title) {
  slot_.forget_level();
  const play::MapName map{our_map_of(slot_.kind(), files), std::move(title)};
  slot_.start_on_files(std::move(files), play::FreePlay{map});
}

input::ActiveControls PlayScreen::first_controls() const {
  const Pressing* const pressing = presenter().as<Pressing>();
  if (pressing == nullptr || status_kind() == StatusKind::ending) return {};
  return pressing->first_controls(playback().now());
}

bool PlayScreen::is_bots_turn() const {
  const BotOpponent* const bot = presenter().as<BotOpponent>();
  return bot != nullptr && bot->is_bots_turn(playback().now());
}

bool PlayScreen::hides_board() const { return playback().is_paused() && is_against_the_clock(playback().recording()); }

void PlayScreen::send(std::optional<Command> command) {
  notice_new_game();
  dismiss_read_callout();
  if (!command) return;
  slot_.send(*command);
  // At once, so that the next move is judged on the board that this one leaves.
  if (playback().recording().ticks_are_moves()) slot_.advance(0, *this, 1);
}

input::Press PlayScreen::on_board(input::Press press) {
  const std::optional<Direction> seen = press.control->direction;
  if (!seen || viewport().on_board(*seen) == *seen) return press;
  press.control = *std::ranges::find(control::moves, viewport().on_board(*seen), &input::Control::direction);
  return press;
}

void PlayScreen::press(const input::Press& press) {
  if (press.control == &control::rewind) {
    cut_off_feedback();
    slot_.start_rewinding();
  } else if (is_players_turn()) {
    if (slot_.kind().has_moves) slot_.set_pause(Pause::none);
    auto* const pressing = presenter().as<Pressing>();
    const input::Press meant = on_board(press);
    send(pressing != nullptr ? pressing->press(meant, playback(), feedback()) : steering(meant));
  }
}

void PlayScreen::release(const input::Control& control) {
  if (&control == &control::rewind) slot_.stop_rewinding();
}

void PlayScreen::point(const BoardPoint& point) {
  if (hides_board()) return;
  GameScreen::point(point);
  auto* const pointing = presenter().as<Pointing>();
  if (pointing != nullptr && is_players_turn()) send(pointing->point(point, playback(), feedback()));
}

void PlayScreen::interrupt() {
  slot_.stop_rewinding();
  if (playback().is_running()) slot_.set_pause(Pause::by_player);
}

std::optional<Command> PlayScreen::default_command(const AnyState& state) {
  const Repeating* const repeating = presenter().as<Repeating>();
  return held_ && repeating != nullptr && repeating->repeats(state, *held_) ? std::optional(steer(*held_))
                                                                            : std::nullopt;
}

void PlayScreen::notice_new_game() {
  if (std::exchange(shown_generation_, slot_.generation()) == slot_.generation()) return;
  cut_off_feedback();
  was_ending_shown_ = slot_.game().last().is_last();
  const Hash map = map_hash_of(slot_.game().setup());
  if (std::exchange(shown_map_, map) != map) viewport() = {};
  hint_.reset();
  // The overlay stays on only for a game that is practice already, in which it is counted anew.
  const Recording& recording = playback().recording();
  if (overlay())
    set_overlay(recording.practice ? slot_.ask_for_help(play::HelpKind::overlay, recording) : std::nullopt);
}

bool PlayScreen::let_bot_move(const FrameTime& time) {
  // The player's own move is seen to its end first.
  constexpr float thinking_seconds = 0.5F;
  const bool is_on_turn = is_bots_turn() && !time.is_interrupted && playback().pause() != Pause::by_player;
  bot_waited_seconds_ = is_on_turn && are_effects_settled() ? bot_waited_seconds_ + TickClock::capped(time.seconds) : 0;
  if (bot_waited_seconds_ >= thinking_seconds) send(presenter().as<BotOpponent>()->bots_move(playback().now()));
  return is_on_turn;
}

bool PlayScreen::advance(const FrameTime& time) {
  notice_new_game();
  held_ = time.held;
  slot_.advance(advance_effects(time), *this, time.game_speed);
  const bool is_bot_thinking = let_bot_move(time);
  const bool is_ending_shown = status_kind() == StatusKind::ending;
  if (!std::exchange(was_ending_shown_, is_ending_shown) && is_ending_shown && has_set_record() &&
      !presenter()->ending(playback().now()).is_complete)
    feedback().cues.push_back({view::sounds::fanfare, 1.5F});
  return finish_frame(time) || is_bot_thinking;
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
  const AnyState& other = own.is_last() ? rival->last() : rival->now();
  auto* const judge = presenter().as<JudgingRaces>();
  if (judge == nullptr) return own.digest().score - other.digest().score;
  return own.is_last() ? judge->final_lead(own, other) : judge->lead(own, other);
}

void PlayScreen::add_mode_stats(ui::Hud& hud) const {
  const play::Game& game = slot_.game();
  if (const std::optional<int> lives = lives_left(game.mode, playback().now().status()))
    hud.stats.add_if_room({N_("LIVES"), *lives, ui::Stat::Form::lives, play::full_lives});
  if (const std::optional<std::int64_t> ahead = lead())
    hud.stats.add_if_room({N_("LEAD"), *ahead, ui::Stat::Form::lead});
  if (const std::optional<std::int64_t> result = game.result_to_beat())
    hud.stats.add_if_room({N_("TO BEAT"), definition().results.headline(*result)});
}

void PlayScreen::describe_pause(ui::Hud& hud) const {
  hud.banner = {translate(hides_board() ? N_("Paused, with the board hidden") : N_("Paused")), view::palette::cyan};
  hud.prompt = {control::moves, N_("Press one to go on")};
  for (ui::Hint& hint : hud.hints) {
    if (hint.controls.front() == &control::pause) hint.meaning = N_("Play");
  }
  hud.touch_hint = dragging() == input::Dragging::swipes ? N_("Swipe to go on") : N_("Tap Play to go on");
}

void PlayScreen::describe(ui::Hud& hud) {
  hud.touch_hint = definition().touch_hint;
  for (const ui::Hint& hint : definition().hints) hud.hints.add_if_room(hint);
  describe_game(slot_.best(), hud);
  if (callout_) hud.explanation = callout_->text;
  // The mode's come straight after the headline, where even a narrow window shows them.
  for (const ui::Stat& stat : std::exchange(hud.stats, {})) {
    hud.stats.add_if_room(stat);
    if (hud.stats.size() == 1) add_mode_stats(hud);
  }
  if (const auto* const tour = std::get_if<play::Tour>(&slot_.game().mode)) {
    hud.stats.add_if_room({N_("MAP"), static_cast<std::int64_t>(slot_.kind().tour->stop_of(tour->map)) + 1,
                           ui::Stat::Form::ratio, static_cast<int>(slot_.kind().built_in.size())});
  }
  // A game with no clock has nothing to pause. With a clock, the undo has to be elsewhere.
  if (slot_.kind().has_moves && !playback().recording().ticks_are_moves())
    hud.tray.tools.add_if_room({view::icon::undo, &control::undo, !slot_.game().is_blank()});
  if (playback().recording().ticks_are_moves()) hud.pause = {view::icon::undo, N_("Undo"), &control::undo};
  if (std::holds_alternative<play::DraftTest>(slot_.game().mode))
    hud.modes = {view::icon::pencil, N_("Editor"), &control::editor};
  if (slot_.game().assignment() != nullptr) hud.modes = {view::icon::grid, N_("Task"), &control::task};

  if (!playback().is_live()) hud.prompt.reset();
  if (hud.prompt && hud.prompt->controls == control::moves) hud.touch_hint = N_("Swipe to start");
  if (playback().is_live() && playback().is_paused() && !playback().recording().ticks_are_moves()) describe_pause(hud);
  const std::optional<Tick> death = playback().last_death();
  // Two players need their keys shown as they change roles.
  if (playback().is_live() && !playback().is_paused() && death && !playback().recording().is_for_two() &&
      playback().now().tick() - *death < 4 * ticks_per_second)
    hud.prompt = {{&control::last_death}, N_("See that again")};
  const StatusKind status = status_kind();
  if (status == StatusKind::none) return;
  hud.hints.clear();
  hud.touch_hint = {};
  if (status == StatusKind::question) {
    for (const input::Control* each : first_controls().first(2)) hud.hints.add_if_room({{each}, each->label});
    return;
  }
  hud.banner = {};
  hud.hints.add_if_room({{&control::confirm}, N_("Go on")});
  hud.hints.add_if_room({{&control::restart}, N_("Restart")});
  hud.hints.add_if_room(hud.prompt.value_or(ui::Hint{{&control::watch}, N_("Watch")}));
  hud.prompt.reset();
}

void PlayScreen::draw_beneath(view::Scene& scene) {
  const ShowingRival* const showing = presenter().as<ShowingRival>();
  const play::Rival* const rival = slot_.game().rival();
  if (showing != nullptr && rival != nullptr) showing->add_rival(playback(), rival->before(), rival->now(), scene);
}

void PlayScreen::draw(view::Scene& scene) {
  GameScreen::draw(scene);
  if (hint_ && hint_->first == playback().now().hash()) scene.add(hint_->second);
  if (callout_ && !hides_board()) scene.add(*callout_);
}

StatusKind PlayScreen::status_kind() const {
  if (!playback().is_live()) return StatusKind::none;
  const Asking* const asking = presenter().as<Asking>();
  if (playback().pause() != Pause::by_player && asking != nullptr && asking->is_asking(playback().now()))
    return StatusKind::question;
  // A move's chain is seen to its end first.
  const bool is_playing_out = playback().is_settling() || (slot_.kind().has_moves && !are_effects_settled());
  if (playback().now().is_last() || slot_.game().lives() == 0)
    return is_playing_out ? StatusKind::none : StatusKind::ending;
  return StatusKind::none;
}

}  // namespace gridcade::screens
