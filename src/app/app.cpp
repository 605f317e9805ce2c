#include "app/app.hpp"

#include <array>
#include <utility>

namespace gridcade::app {
namespace {

using ui::Action;

constexpr float swipe_points = 18;
/// Effects slow down with the game when frames are rare, rather than vanish unseen.
constexpr float longest_frame_seconds = float{TickClock::most_ticks_a_frame} / ticks_per_second;

constexpr std::array<ui::KeyHint, 6> common_keys{{{"Space", "Pause, or go on"},
                                                  {"R", "Restart"},
                                                  {"M", "Sound on or off"},
                                                  {"?", "This help"},
                                                  {"Enter", "Press the yellow button"},
                                                  {"Esc", "Close this card"}}};

}  // namespace

App::App(std::unique_ptr<Screen> screen, std::string_view fragment)
    : screen_(std::move(screen)), address_(read_address(fragment, screen_->kind())), session_(new_session()) {
  show_complaints();
}

Session App::new_session() const {
  Setup setup = address_.setup;
  if (!address_.fixes_seed) setup.seed = platform::fresh_seed();
  // The tests prove that the built-in maps are accepted.
  AnyState start = std::move(screen_->kind().start(setup)->value);
  return {std::move(setup), std::move(start)};
}

void App::navigated(std::string_view fragment) {
  address_ = read_address(fragment, screen_->kind());
  perform(Action::restart);
  show_complaints();
}

void App::show_complaints() {
  if (address_.complaints.empty()) return;
  show({.heading = "CHECK THE LINK",
        .accent = view::palette::orange,
        .paragraphs = address_.complaints,
        .buttons = {{"Play anyway", Action::close_dialog}}});
}

void App::show(ui::Dialog notice) {
  notice_ = std::move(notice);
  pause_if_running();
}

void App::pause_if_running() {
  if (session_.is_running()) session_.set_paused(true);
  // A hidden tab gets no more frames, so this cannot wait for one.
  speaker_.set_paused(session_.is_paused());
}

void App::interrupted() {
  held_.release_all();
  pause_if_running();
}

std::optional<ui::Dialog> App::dialog() const {
  if (notice_) return notice_;
  if (session_.now().is_last()) {
    ui::Dialog summary = screen_->summary(session_.now());
    summary.buttons.push_back({"Play again", Action::restart});
    return summary;
  }
  if (!session_.is_paused()) return std::nullopt;
  return ui::Dialog{.heading = "PAUSED",
                    .paragraphs = {sentence(by_touch_ ? "Swipe to go on." : "Press Space or a direction to go on.")},
                    .buttons = {{"Go on", Action::toggle_pause}, {"Restart", Action::restart}}};
}

void App::perform(Action action) {
  switch (action) {
    case Action::none:
      break;
    case Action::toggle_pause:
      notice_.reset();
      session_.set_paused(!session_.is_paused());
      break;
    case Action::restart:
      notice_.reset();
      session_ = new_session();
      effects_.clear();
      speaker_.hush();
      break;
    case Action::toggle_mute:
      speaker_.set_muted(!speaker_.is_muted());
      break;
    case Action::show_help: {
      ui::Dialog help = screen_->help();
      help.keys.insert(help.keys.end(), common_keys.begin(), common_keys.end());
      help.buttons.push_back({"Got it", Action::close_dialog});
      show(std::move(help));
      break;
    }
    case Action::close_dialog:
      notice_.reset();
      break;
  }
}

Action App::action_of(const platform::Key& key) const {
  const bool is_space = key.typed == " ";
  if (key.typed == "enter" || (is_space && (notice_ || session_.now().is_last()))) {
    const std::optional<ui::Dialog> open = dialog();
    return open ? open->buttons.front().action : Action::none;
  }
  if (notice_ && (key.typed == "escape" || key.typed == "?")) return Action::close_dialog;
  if (is_space) return Action::toggle_pause;
  if (key.typed == "r") return Action::restart;
  if (key.typed == "m") return Action::toggle_mute;
  return key.typed == "?" ? Action::show_help : Action::none;
}

void App::steer_toward(Direction way) {
  notice_.reset();
  session_.send(steer(way));
}

bool App::key_pressed(const platform::Key& key) {
  by_touch_ = false;
  if (const std::optional<Direction> way = steering_direction(key)) {
    if (!key.repeated) {
      held_.press(key.place, *way);
      steer_toward(*way);
    }
    return true;
  }
  const Action action = action_of(key);
  if (!key.repeated) perform(action);
  return action != Action::none;
}

void App::pointer_changed(const platform::Pointer& pointer) {
  by_touch_ = pointer.is_finger;
  display_.point(pointer);
  const std::optional<Direction> way = swipe_.follow(pointer, swipe_points * display_.unit());
  if (way && !notice_) steer_toward(*way);
}

bool App::frame(double seconds) {
  const float step = std::min(static_cast<float>(seconds), longest_frame_seconds);
  if (!session_.is_paused()) effects_.advance(step);
  session_.advance(seconds, [this] { screen_->after_tick(session_, held_, effects_, cues_); });
  const AnyState& state = session_.now();

  speaker_.set_paused(session_.is_paused());
  speaker_.repeat(screen_->ambience(state));
  for (const view::Cue& cue : cues_) speaker_.play(cue);
  cues_.clear();

  view::Scene& scene = display_.begin_scene(screen_->board_size(state));
  screen_->draw(session_, scene);
  effects_.draw(scene);
  ui::Hud hud = screen_->hud(state);
  hud.paused = session_.is_paused();
  hud.muted = speaker_.is_muted();
  hud.by_touch = by_touch_;
  const Action clicked = display_.present(hud, screen_->hints(), dialog(), step);
  perform(clicked);

  const bool effects_running = !session_.is_paused() && !effects_.is_settled();
  return session_.is_running() || effects_running || display_.is_busy() || clicked != Action::none;
}

std::string App::state_json() {
  JsonWriter json;
  session_.now().write_members(json.begin_object());
  json.boolean("paused", session_.is_paused()).number("seed", std::to_underlying(session_.setup().seed));
  return json.end_object().result();
}

}  // namespace gridcade::app
