#include "app/app.hpp"

#include <utility>

#include "app/dialogs.hpp"

namespace gridcade::app {
namespace {

/// Leaving the page saves the game too, so only a crash loses this much.
constexpr float seconds_between_saves = 15;
constexpr float news_lifetime_seconds = 6;
/// While a replay plays, the bar moves on only this often, which spares most frames the interface.
constexpr Tick bar_grain_ticks = 4;

constexpr std::array<ui::KeyHint, 7> watching_hints{{{"Space", "Play or stop"},
                                                     {"← →", "Step"},
                                                     {"Esc", "Back to your game"},
                                                     {"T", "Take over"},
                                                     {"B", "Backward"},
                                                     {"↑ ↓", "Speed"},
                                                     {"C", "Copy link"}}};

ui::ReplayBar bar_of(const Session& session) {
  const Tick cursor = session.cursor();
  return {.tick = session.motion() ? cursor - cursor % bar_grain_ticks : cursor,
          .length = session.timeline().length(),
          .motion = session.motion(),
          .speed = session.speed(),
          .is_footage = session.recording().is_footage,
          .timeline = &session.timeline()};
}

}  // namespace

App::App(std::span<const PageGame> games) : games_(games), tables_(games.size()) {
  for (const PageGame& game : games) {
    kinds_.push_back(game.kind);
    tabs_.push_back({game.kind->title, game.emblem});
  }
  table_of(current_);
}

Table& App::table_of(std::size_t game) {
  if (!tables_[game]) tables_[game] = std::make_unique<Table>(games_[game], archive_, held_);
  return *tables_[game];
}

void App::switch_to(std::size_t game) {
  table_of(game);
  if (game != current_) {
    held_.release_all();
    table().session().stop_rewinding();
    pause_if_running();
  }
  current_ = game;
  notice_.reset();
  speaker_.hush();
}

void App::show(ui::Dialog notice) {
  notice_ = std::move(notice);
  pause_if_running();
}

void App::close_notice() {
  notice_.reset();
  // A game that waits for its player anyway needs no pause card after this one.
  Session& session = table().session();
  if (session.is_live() && session.now().is_waiting()) session.set_paused(false);
}

void App::tell(std::string news) {
  news_ = std::move(news);
  news_seconds_ = news_lifetime_seconds;
  display_.redraw_interface();
}

void App::pause_if_running() {
  Session& session = table().session();
  if (session.is_running()) session.set_paused(true);
  // A hidden tab gets no more frames, so this cannot wait for one.
  speaker_.set_paused(session.is_paused());
}

void App::interrupted() {
  held_.release_all();
  table().session().stop_rewinding();
  pause_if_running();
  save();
}

void App::seek(Tick tick) {
  notice_.reset();
  table().feedback().effects.clear();
  table().session().go_to_at_once(tick);
}

std::optional<ui::Dialog> App::dialog() const {
  if (const std::optional<float> progress = jobs_.progress()) return progress_card(*progress);
  return notice_ ? notice_ : status_card(table(), by_touch_);
}

ui::Hud App::hud() const {
  const Session& session = table().session();
  ui::Hud hud = table().screen().hud(session, table().record());
  if (const std::optional<int> lives = table().lives())
    hud.stats.add_if_room({"LIVES", *lives, ui::Stat::Form::lives, Table::tour_lives});
  hud.game = current_;
  hud.map_title = table().title().c_str();
  hud.news = news_seconds_ > 0 ? news_.c_str() : nullptr;
  hud.practice = session.recording().practice;
  hud.paused = session.is_paused();
  hud.muted = speaker_.is_muted();
  hud.by_touch = by_touch_;
  if (session.is_watching()) hud.bar = bar_of(session);
  if (!session.is_live()) hud.prompt = nullptr;
  if (session.is_watching() && session.is_paused()) hud.prompt = "Play";
  if (session.is_poised()) hud.prompt = "Press one to go on";
  const std::optional<Tick> death = session.last_death();
  hud.offers_last_death = session.is_live() && death && session.now().tick() - *death < 4 * ticks_per_second;
  return hud;
}

void App::sound_the_frame() {
  const Session& session = table().session();
  std::vector<view::Cue>& cues = table().feedback().cues;
  speaker_.set_paused(session.is_paused() && !session.is_settling());
  const bool ordinary_pace = session.is_live() || (session.motion() == Toward::end && session.speed() == 1);
  speaker_.repeat(session.is_running() && ordinary_pace ? table().screen().ambience(session.now()) : view::Cue{});
  for (const view::Cue& cue : cues) speaker_.play(cue);
  cues.clear();
}

bool App::frame(double seconds) {
  const float step = TickClock::capped(seconds);
  table().advance(seconds);
  sound_the_frame();
  const Session& session = table().session();
  unsaved_seconds_ += step;
  news_seconds_ -= step;
  if (unsaved_seconds_ > seconds_between_saves) save();
  if (std::optional<std::string> news = archive_.take_news()) tell(std::move(*news));

  Screen& screen = table().screen();
  view::Viewport& viewport = table().viewport();
  const view::Effects& effects = table().feedback().effects;
  const GridSize board = screen.board_size(session.now());
  const view::Rect area = display_.lay_out(board, session.is_watching());
  view::Scene& scene =
      display_.begin_scene(viewport.follow(board, area, screen.player_place(session), display_.unit(), step));
  screen.draw(session, scene);
  effects.draw(scene);
  const ui::Action clicked =
      display_.present(hud(), tabs_, session.is_watching() ? watching_hints : screen.hints(), dialog(), step);

  const bool effects_running = !(session.is_live() && session.is_paused()) && !effects.is_settled();
  const bool moving = session.is_running() || session.is_settling() || effects_running || !viewport.is_settled();
  perform(clicked);
  return moving || display_.is_busy() || static_cast<bool>(clicked);
}

std::string App::state_json() {
  const Session& session = table().session();
  const Recording& recording = session.recording();
  JsonWriter json;
  session.now().write_members(json.begin_object());
  json.boolean("paused", session.is_paused()).number("seed", std::to_underlying(recording.setup.seed));
  json.boolean("watching", session.is_watching()).boolean("practice", recording.practice);
  return json.end_object().result();
}

}  // namespace gridcade::app
