#include "screens/game_screen.hpp"

namespace gridcade::screens {

const AnyPresenter& GameScreen::presenter() const {
  const StateType wanted = playback().now().type();
  for (const auto& [type, presenter] : presenters_) {
    if (type == wanted) return presenter;
  }
  return presenters_.emplace_back(wanted, definition_->make_presenter(wanted)).second;
}

void GameScreen::point(const BoardPoint& point) {
  if (auto* const pointing = presenter().as<Pointing>()) pointing->look_at(point, playback());
}

std::optional<std::size_t> GameScreen::ghost_at(const BoardPoint& point) const {
  constexpr float reach_in_cells = 0.5F;
  const Haunted* const ghosts = presenter().as<Haunted>();
  if (ghosts == nullptr || !point.pointer.is_click || !point.position) return std::nullopt;
  for (std::size_t ghost = 0; const std::optional<view::Vec2> figure = ghosts->ghost_position(playback(), ghost);
       ++ghost) {
    if (length(*figure - *point.position) <= reach_in_cells) return ghost;
  }
  return std::nullopt;
}

void GameScreen::after_tick() {
  if (const Reacting* const reacting = presenter().as<Reacting>()) reacting->add_feedback(playback(), feedback_);
}

double GameScreen::advance_effects(const FrameTime& time) {
  if (is_frozen()) return time.seconds;
  feedback_.effects.advance(TickClock::capped(time.seconds));
  return feedback_.after_hit_stop(time.seconds);
}

bool GameScreen::finish_frame(const FrameTime& time) {
  auto* const aiming = presenter().as<Aiming>();
  const bool is_animated = aiming != nullptr && aiming->animate(playback(), TickClock::capped(time.seconds));
  return is_animated || playback().is_running() || playback().is_settling() || (!is_frozen() && !are_effects_settled());
}

void GameScreen::cut_off_feedback() {
  feedback_.effects.clear();
  feedback_.cues.clear();
  feedback_.hit_stop_seconds = 0;
  ++cut_offs_;
}

void GameScreen::describe_game(const store::BestResult& best, ui::Hud& hud) const {
  hud.title = title();
  hud.is_practice = playback().recording().practice;
  if (playback().is_paused()) hud.pause = {view::icon::play, N_("Play"), hud.pause.control};
  presenter()->describe(playback(), best, hud);
  if (!hides_board()) return;
  static const std::vector<ui::Note> no_notes;
  hud.tray.notes = &no_notes;
  hud.speech.clear();
}

void GameScreen::draw(view::Scene& scene) {
  if (hides_board()) return;
  view::Camera camera = scene.camera();
  camera.origin = camera.origin + rounded(camera.turned(feedback_.effects.nudge()) * camera.cell_size);
  scene.set_camera(camera);
  const Haunted* const ghosts = presenter().as<Haunted>();
  if (ghosts != nullptr && overlay_) ghosts->add_ghost_overlay(playback(), *overlay_, scene);
  draw_beneath(scene);
  presenter()->draw(playback(), feedback_.effects, scene);
  feedback_.effects.draw(scene);
}

void GameScreen::draw_picture(std::size_t index, view::Scene& scene) const {
  const Aiming* const aiming = presenter().as<Aiming>();
  if (aiming != nullptr && !hides_board()) aiming->draw_picture(playback(), index, scene);
}

void GameScreen::take_sound(ui::Sound& sound) {
  const play::Playback& shown = playback();
  if (const Reacting* const reacting = presenter().as<Reacting>()) sound.music = reacting->music(shown.now());
  sound.is_paused = shown.is_paused() && !shown.is_settling();
  sound.scene = Hasher().add(sound.scene, cut_offs_).result();
  std::swap(sound.cues, feedback_.cues);
  const int vibration_ms = std::exchange(feedback_.vibration_ms, 0);
  if (shown.is_live()) sound.vibration_ms = vibration_ms;
}

SharedFile GameScreen::shared_file() const {
  const Recording& recording = playback().recording();
  // Someone who has stopped a replay on its way wants to show that moment.
  const Tick start =
      playback().is_watching() && playback().cursor() < recording.timeline.length() ? playback().cursor() : 0;
  return {format("at={}&replay=", {start}), file_name_for(recording, recording.file_ending()),
          write_recording(recording)};
}

bool is_against_the_clock(const Recording& recording) {
  return recording.kind->has_moves && !recording.ticks_are_moves() && recording.timeline.length() > 0 &&
         !recording.timeline.last().is_last();
}

std::string file_name_for(const Recording& recording, const char* ending) {
  return format("gridcade-{}-{}{}", {recording.kind->name, std::to_underlying(recording.setup.seed), ending});
}

}  // namespace gridcade::screens
