#include "app/app.hpp"

#include <utility>

#include "app/dialogs.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::app {
namespace {

/// Leaving the page saves the game too, so only a crash loses this much.
constexpr float seconds_between_saves = 15;
constexpr float news_lifetime_seconds = 6;
/// While a replay plays, the bar moves on only this often, which spares most frames the interface.
constexpr Tick bar_grain_ticks = 4;

constexpr std::array<ui::KeyHint, 8> watching_hints{{{"Space", "Play or stop"},
                                                     {"← →", "Step"},
                                                     {"Esc", "Back to your game"},
                                                     {"T", "Take over"},
                                                     {"K", "Race"},
                                                     {"B", "Backward"},
                                                     {"↑ ↓", "Speed"},
                                                     {"C", "Copy link"}}};

ui::ReplayBar bar_of(const Session& session) {
  const Tick cursor = session.cursor();
  return {.tick = session.motion() && !session.recording().kind->ticks_are_moves ? cursor - cursor % bar_grain_ticks
                                                                                 : cursor,
          .length = session.timeline().length(),
          .motion = session.motion(),
          .speed = session.speed(),
          .is_counted = session.recording().is_position_log || session.recording().kind->ticks_are_moves,
          .is_position_log = session.recording().is_position_log,
          .timeline = &session.timeline()};
}

}  // namespace

App::App(std::span<const PageGame> games) : games_(games), tables_(games.size()), workbenches_(games.size()) {
  preferences_changed();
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
  news_seconds_ = 0;
  is_editing_ = false;
  notice_.reset();
  speaker_.hush();
}

void App::show(ui::Dialog notice) {
  notice_ = std::move(notice);
  notice_source_ = {};
  focus_.reset();
  display_.reset_scroll();
  if (is_editing_) workbench().release_all();
  pause_if_running();
}

void App::refresh_notice() {
  if (notice_ && notice_source_) notice_ = card_for(notice_source_);
}

int App::focus_in(const ui::Dialog& dialog) { return focus_.value_or(usual_focus(dialog)); }

void App::close_notice() {
  notice_.reset();
  focus_.reset();
  // A game that waits for its player anyway needs no pause card after this one.
  Session& session = table().session();
  if (session.is_live() && session.now().is_waiting()) session.set_paused(false);
}

void App::tell(std::string news) {
  news_ = std::move(news);
  platform::announce(news_);
  news_seconds_ = news_lifetime_seconds;
  display_.redraw_interface();
}

void App::pause_if_running() {
  Session& session = table().session();
  if (session.is_running()) session.set_paused(true);
  // A hidden tab gets no more frames, so this cannot wait for one.
  speaker_.set_paused(session.is_paused() || is_away_);
}

void App::interrupted() {
  is_away_ = true;
  if (is_editing_) workbench().release_all();
  held_.release_all();
  table().session().stop_rewinding();
  pause_if_running();
  save();
}

void App::seek(Tick tick) {
  is_editing_ = false;
  notice_.reset();
  table().feedback().effects.clear();
  table().session().go_to_at_once(tick);
}

std::optional<ui::Dialog> App::dialog() const {
  if (const std::optional<float> progress = jobs_.progress()) return progress_card(*progress);
  return notice_ || is_editing_ ? notice_ : status_card(table(), by_touch_);
}

ui::Hud App::hud() {
  const Session& session = table().session();
  ui::Hud hud = is_editing_ ? workbench().hud() : table().hud();
  if (std::string title = is_editing_ ? translate("Editor") : table().title(); title != title_) {
    title_ = std::move(title);
    display_.redraw_interface();
  }
  hud.game = current_;
  hud.has_maps = games_[current_].rules != nullptr;
  hud.map_title = title_.c_str();
  hud.news = news_seconds_ > 0 ? news_.c_str() : nullptr;
  hud.muted = settings_[store::setting::muted] != 0;
  hud.by_touch = by_touch_;
  if (is_editing_) return hud;
  hud.practice = session.recording().practice;
  hud.paused = session.is_paused();
  if (session.is_watching()) hud.bar = bar_of(session);
  if (!session.is_live()) hud.prompt = nullptr;
  if (session.is_watching() && session.is_paused()) hud.prompt = "Play";
  if (session.is_poised() && !table().kind().ticks_are_moves) hud.prompt = "Press one to go on";
  const std::optional<Tick> death = session.last_death();
  hud.offers_last_death = session.is_live() && death && session.now().tick() - *death < 4 * ticks_per_second;
  return hud;
}

void App::sound_the_frame() {
  const Session& session = table().session();
  std::vector<view::Cue>& cues = table().feedback().cues;
  speaker_.set_paused(is_away_ || (session.is_paused() && !session.is_settling()));
  speaker_.set_music(table().screen().music(session.now()));
  const bool ordinary_pace = session.is_live() || (session.motion() == Toward::end && session.speed() == 1);
  speaker_.repeat(session.is_running() && ordinary_pace && !is_editing_ ? table().screen().ambience(session.now())
                                                                        : view::Cue{});
  for (const view::Cue& cue : cues) speaker_.play(cue);
  cues.clear();
}

void App::draw_board(const ui::Hud& hud, float seconds) {
  const Session& session = table().session();
  const view::Framing framing = is_editing_ ? workbench().framing() : table().screen().framing(session);
  const view::Rect area = display_.lay_out(framing.board, hud);
  view::Scene& scene = display_.begin_scene(viewport().follow(framing, area, display_.unit(), seconds));
  is_editing_ ? workbench().draw(scene) : table().draw(scene);
  for (std::size_t index = 0; index < hud.tray.pictures; ++index) {
    view::Scene& picture = display_.picture(index);
    is_editing_ ? workbench().draw_picture(index, picture) : table().screen().draw_picture(session, index, picture);
  }
}

bool App::frame(double seconds) {
  const float step = TickClock::capped(seconds);
  table().advance(seconds, game_speed_);
  const Session& session = table().session();
  const bool is_animated = table().screen().animate(session, step);
  if (is_editing_) workbench().inspect();
  sound_the_frame();
  unsaved_seconds_ += step;
  news_seconds_ -= step;
  if (unsaved_seconds_ > seconds_between_saves) save();
  if (std::optional<std::string> news = archive_.take_news()) tell(std::move(*news));

  const ui::Hud shown = hud();
  const std::optional<ui::Dialog> card = dialog();
  if (!card) focus_.reset();
  const int focus = card ? focus_in(*card) : 0;
  const std::span<const ui::KeyHint> hints = session.is_watching() ? watching_hints : table().screen().hints();
  draw_board(shown, step);
  const ui::Action clicked =
      display_.present(shown, tabs_, is_editing_ ? Workbench::hints() : hints, card, focus, step);
  narrator_.follow(shown, card, focus, session.is_running(), step);

  const bool effects_running = !(session.is_live() && session.is_paused()) && !table().feedback().effects.is_settled();
  const bool moving =
      session.is_running() || session.is_settling() || effects_running || is_animated || !viewport().is_settled();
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
  if (is_editing_) json.text("draft", workbench().draft().text());
  if (const Rival* const rival = table().rival())
    json.number("lead", table().screen().lead(session.now(), rival->now()));
  return json.end_object().result();
}

}  // namespace gridcade::app
