#include "app/replay_screen.hpp"

namespace gridcade::app {
namespace {

constexpr Tick lead_up_ticks = 5 * ticks_per_second;
constexpr Tick aftermath_ticks = ticks_per_second / 2;
/// While a replay plays, the bar moves on only this often, which spares most frames the interface.
constexpr Tick bar_grain_ticks = 4;

constexpr auto replay_hints = std::to_array<ui::Hint>({{{&control::play}, N_("Play or stop")},
                                                       {{&control::step_back, &control::step_on}, N_("Step")},
                                                       {{&control::leave_replay}, N_("Back to your game")},
                                                       {{&control::take_over}, N_("Take over")},
                                                       {{&control::race}, N_("Race")},
                                                       {{&control::play_backward}, N_("Backward")},
                                                       {{&control::faster, &control::slower}, N_("Speed")},
                                                       {{&control::copy_link}, N_("Copy link")}});

}  // namespace

ReplayScreen::ReplayScreen(const GameDefinition& game, Services& services, Recording recording, play::MapName map,
                           Origin origin)
    : GameScreen(game), playback_(std::move(recording), *services.host), map_(std::move(map)), origin_(origin) {
  playback_.play(std::nullopt);
  const Hash key = record_key(*game.kind, playback_.recording().setup);
  services.data.query([key](store::Transaction& transaction) { return best_result(transaction, key); },
                      [best = best_](const store::BestResult& answer) { *best = answer; });
}

void ReplayScreen::perform(ui::ReplayAction action) {
  using enum ui::ReplayAction;
  is_glance_ = false;
  if (action != slower && action != faster) cut_off_feedback();
  const auto toggle = [this](Toward way) {
    playback_.play(playback_.motion() == way ? std::nullopt : std::optional(way));
  };
  switch (action) {
    case play:
      toggle(Toward::end);
      break;
    case play_backward:
      toggle(Toward::start);
      break;
    case step_back:
    case step_on:
      playback_.step(action == step_on ? Toward::end : Toward::start);
      break;
    case previous_mark:
    case next_mark:
      playback_.go_to(
          playback_.timeline().next_mark(playback_.cursor(), action == next_mark ? Toward::end : Toward::start));
      break;
    case slower:
    case faster:
      playback_.change_speed(action == faster ? 1 : -1);
      break;
    case pause:
      playback_.play(playback_.motion() ? std::nullopt : std::optional(Toward::end));
      break;
    case last_death:
      play_last_death();
      break;
  }
}

void ReplayScreen::perform(ui::Seek action) {
  is_glance_ = false;
  cut_off_feedback();
  playback_.go_to(action.tick);
}

void ReplayScreen::seek_at_once(Tick tick) {
  perform(ui::Seek{tick});
  playback_.go_to_at_once(tick);
}

void ReplayScreen::play_last_death() {
  if (const std::optional<Tick> death = playback_.last_death())
    playback_.play_between(*death - lead_up_ticks, *death + aftermath_ticks);
}

void ReplayScreen::glance_at_last_death() {
  play_last_death();
  is_glance_ = true;
}

void ReplayScreen::add_shortcuts(Shortcuts& shortcuts, std::size_t game_count) const {
  shortcuts.add_for_replay(definition(), game_count);
}

void ReplayScreen::interrupt() {
  if (!playback_.motion()) return;
  is_glance_ = false;
  playback_.play(std::nullopt);
}

bool ReplayScreen::advance(const FrameTime& time) {
  advance_effects(time);
  playback_.advance(time.seconds, *this);
  return finish_frame(time);
}

void ReplayScreen::describe(ui::Hud& hud) {
  describe_game(*best_, hud);
  const Recording& recording = playback_.recording();
  const bool are_moves = recording.ticks_are_moves();
  const Tick cursor = playback_.cursor();
  hud.bar = {.tick = playback_.motion() && !are_moves ? cursor - cursor % bar_grain_ticks : cursor,
             .length = recording.timeline.length(),
             .motion = playback_.motion(),
             .speed = playback_.speed(),
             .is_counted = recording.ticks_are_counted(),
             .can_race = recording.can_be_raced(),
             .can_take_over = recording.has_rules() &&
                              (cursor < recording.timeline.length() || !recording.timeline.last().is_last()),
             .timeline = &recording.timeline};
  hud.pause.action = ui::ReplayAction::pause;
  if (std::holds_alternative<HandedIn>(origin_))
    hud.modes = {ui::Icon::maps, N_("Results"), show_class(ui::ClassDialog::results)};
  for (const ui::Hint& hint : replay_hints) hud.hints.add_if_room(hint);
  hud.prompt = playback_.is_paused() ? std::optional(ui::Hint{{&control::play}, N_("Play")}) : std::nullopt;
  hud.touch_hint = N_("Drag along the line to seek");
}

Phrase ReplayScreen::instructions() const {
  return N_(
      "On the line under the board, a red bar is a death, a gold dot a pellet, a key or a chain, and a square a "
      "cleared board "
      "or a golden vortex.");
}

}  // namespace gridcade::app
