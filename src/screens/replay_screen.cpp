#include "screens/replay_screen.hpp"
#include "screens/shown_notes.hpp"

namespace gridcade::screens {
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

ReplayScreen::ReplayScreen(const GameDefinition& game, Page page, Recording recording, play::MapName map, Origin origin)
    : GameScreen(game), playback_(std::move(recording), page.environment()), map_(std::move(map)), origin_(origin) {
  playback_.play(std::nullopt);
  const Hash key = record_key(*game.kind, playback_.recording().setup);
  page.data().query([key](store::Transaction& transaction) { return best_result(transaction, key); },
                    [best = best_](const store::BestResult& answer) { *best = answer; });
}

input::ActiveControls ReplayScreen::controls() {
  static constexpr std::array all{&control::play,      &control::play_backward, &control::step_back,
                                  &control::step_on,   &control::faster,        &control::slower,
                                  &control::to_start,  &control::to_end,        &control::previous_mark,
                                  &control::next_mark, &control::stop_or_play};
  return all;
}

void ReplayScreen::press(const input::Press& press) {
  const auto is = [&](const input::Control& one) { return press.control == &one; };
  is_glance_ = false;
  if (is(control::faster) || is(control::slower)) {
    playback_.change_speed(is(control::faster) ? 1 : -1);
    return;
  }
  cut_off_feedback();
  if (is(control::play)) toggle(Toward::end);
  if (is(control::play_backward)) toggle(Toward::start);
  if (is(control::stop_or_play)) toggle(playback_.motion().value_or(Toward::end));
  if (is(control::step_back)) playback_.step(Toward::start);
  if (is(control::step_on)) playback_.step(Toward::end);
  if (is(control::to_start)) seek(0);
  if (is(control::to_end)) seek(tick_limit);
  if (is(control::previous_mark)) seek(playback_.timeline().next_mark(playback_.cursor(), Toward::start));
  if (is(control::next_mark)) seek(playback_.timeline().next_mark(playback_.cursor(), Toward::end));
}

void ReplayScreen::toggle(Toward way) { playback_.play(playback_.motion() == way ? std::nullopt : std::optional(way)); }

void ReplayScreen::seek(Tick tick) {
  is_glance_ = false;
  cut_off_feedback();
  playback_.go_to(tick);
}

void ReplayScreen::seek_at_once(Tick tick) {
  seek(tick);
  playback_.go_to_at_once(tick);
}

void ReplayScreen::play_last_death() {
  is_glance_ = false;
  cut_off_feedback();
  if (const std::optional<Tick> death = playback_.last_death())
    playback_.play_between(*death - lead_up_ticks, *death + aftermath_ticks);
}

void ReplayScreen::glance_at_last_death() {
  play_last_death();
  is_glance_ = true;
}

void ReplayScreen::point(const BoardPoint& point) {
  GameScreen::point(point);
  if (point.position) pointed_ = point.position;
}

void ReplayScreen::draw(view::Scene& scene) {
  GameScreen::draw(scene);
  if (!hides_board_)
    draw_notes(playback_.recording().notes, playback_.now().tick(), definition().cells, framing().board, scene);
}

void ReplayScreen::interrupt() {
  if (!playback_.motion()) return;
  is_glance_ = false;
  playback_.play(std::nullopt);
}

bool ReplayScreen::advance(const FrameTime& time) {
  playback_.advance(advance_effects(time), *this);
  return finish_frame(time);
}

void ReplayScreen::describe(ui::Hud& hud) {
  describe_game(*best_, hud);
  hud.banner = {translate("Replay"), view::palette::cyan};
  if (hides_board_) {
    hidden_note_ = {
        {translate("The board is hidden while its clock stands. Finish the game to watch it."), view::palette::gold}};
    hud.tray.notes = &hidden_note_;
  }
  const Recording& recording = playback_.recording();
  const bool are_moves = recording.ticks_are_moves();
  const Tick cursor = playback_.cursor();
  if (std::string text = text_in(recording.notes.at(PlayerId::first, cursor), " · ");
      !text.empty() && !playback_.motion())
    hud.banner = {std::move(text), view::palette::mint};
  hud.bar = {.tick = playback_.motion() && !are_moves ? cursor - cursor % bar_grain_ticks : cursor,
             .length = recording.timeline.length(),
             .motion = playback_.motion(),
             .speed = playback_.speed(),
             .is_counted = recording.ticks_are_counted(),
             .can_race = recording.can_be_raced(),
             .can_take_over = recording.has_rules() &&
                              (cursor < recording.timeline.length() || !recording.timeline.last().is_last()),
             .timeline = &recording.timeline};
  hud.pause.control = &control::stop_or_play;
  if (std::holds_alternative<HandedIn>(origin_)) hud.modes = {view::icon::grid, N_("Results"), &control::results};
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

}  // namespace gridcade::screens
