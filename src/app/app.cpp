#include "app/app.hpp"

#include <utility>

#include "app/address.hpp"
#include "app/dialogs.hpp"
#include "core/utf8.hpp"

namespace gridcade::app {
namespace {

using ui::Do;

constexpr float zoom_step = 1.35F;
constexpr std::size_t longest_name = 200;

}  // namespace

App::App(std::span<const PageGame> games, std::string_view fragment) : games_(games), tables_(games.size()) {
  for (const PageGame& game : games) tabs_.push_back({game.kind->title, game.emblem});
  navigated(fragment);
}

void App::switch_to(std::size_t game) {
  if (game != current_ && tables_[current_]) interrupted();
  if (!tables_[game]) tables_[game] = std::make_unique<Table>(games_[game], records_, Plan{});
  current_ = game;
  notice_.reset();
  speaker_.hush();
}

void App::navigated(std::string_view fragment) {
  Address address = read_address(fragment, games_);
  if (const std::unique_ptr<Table>& existing = tables_[address.game]) {
    existing->play(std::move(address.plan));
  } else {
    tables_[address.game] = std::make_unique<Table>(games_[address.game], records_, std::move(address.plan));
  }
  switch_to(address.game);
  if (!address.complaints.empty()) show(link_card(std::move(address.complaints)));
}

std::string App::file_opened(std::string_view bytes, std::string_view name) {
  std::vector<const GameKind*> kinds;
  for (const PageGame& game : games_) kinds.push_back(game.kind);
  const Reading<OpenedMap> map = open_map(bytes, kinds);
  const std::string title = name.empty() ? sentence("Pasted text") : printable(name.substr(0, longest_name));
  if (map) {
    switch_to(static_cast<std::size_t>(std::ranges::find(kinds, map->value.kind) - kinds.begin()));
    table().play_map(table().shelf.add(title, table().kind().clean_files(map->value.start)));
  }
  const Diagnostics diagnostics = diagnostics_of(map);
  if (!map || !diagnostics.warnings.empty()) show(file_card(title, diagnostics));

  JsonWriter json;
  write_diagnostics(diagnostics, json.begin_object().boolean("ok", map.has_value()));
  return json.end_object().result();
}

void App::show(ui::Dialog notice) {
  notice_ = std::move(notice);
  pause_if_running();
}

void App::close_notice() {
  notice_.reset();
  // A game that waits for its player anyway needs no pause card after this one.
  if (table().session.now().is_waiting()) table().session.set_paused(false);
}

void App::pause_if_running() {
  Session& session = table().session;
  if (session.is_running()) session.set_paused(true);
  // A hidden tab gets no more frames, so this cannot wait for one.
  speaker_.set_paused(session.is_paused());
}

void App::interrupted() {
  held_.release_all();
  pause_if_running();
}

std::optional<ui::Dialog> App::dialog() const { return notice_ ? notice_ : status_card(table(), by_touch_); }

void App::perform(ui::Action action) {
  const auto index = static_cast<std::size_t>(action.index);
  const auto clear_the_air = [this] {
    notice_.reset();
    speaker_.hush();
  };
  switch (action.what) {
    case Do::nothing:
      break;
    case Do::toggle_pause:
      notice_.reset();
      table().session.set_paused(!table().session.is_paused());
      break;
    case Do::restart:
      clear_the_air();
      table().restart();
      break;
    case Do::play_map:
      clear_the_air();
      table().play_map(index);
      break;
    case Do::start_tour:
      clear_the_air();
      table().start_tour();
      break;
    case Do::set_option:
      table().set_option(*table().kind().options[index], action.choice);
      show(map_picker(table()));
      break;
    case Do::switch_game:
      if (index < games_.size() && index != current_) switch_to(index);
      break;
    case Do::toggle_mute:
      speaker_.set_muted(!speaker_.is_muted());
      break;
    case Do::zoom_in:
    case Do::zoom_out:
      table().viewport.zoom_by(action.what == Do::zoom_in ? zoom_step : 1 / zoom_step);
      break;
    case Do::zoom_to_fit:
      table().viewport.fit();
      break;
    case Do::show_help:
      show(help_card(table()));
      break;
    case Do::show_maps:
      show(map_picker(table()));
      break;
    case Do::show_ghost:
      table().session.set_paused(true);
      show(ghost_card(table(), index));
      break;
    case Do::close_dialog:
      close_notice();
      break;
    case Do::ask_for_file:
      pause_if_running();
      platform::ask_for_file();
      break;
  }
}

bool App::frame(double seconds) {
  Table& now = table();
  Screen& screen = *now.screen;
  const Session& session = now.session;
  now.advance(seconds, held_);

  speaker_.set_paused(session.is_paused());
  speaker_.repeat(session.is_running() ? screen.ambience(session.now()) : view::Cue{});
  for (const view::Cue& cue : now.feedback.cues) speaker_.play(cue);
  now.feedback.cues.clear();

  const float step = TickClock::capped(seconds);
  const GridSize board = screen.board_size(session.now());
  const view::Rect area = display_.lay_out(board);
  view::Scene& scene =
      display_.begin_scene(now.viewport.follow(board, area, screen.player_place(session), display_.unit(), step));
  screen.draw(session, scene);
  now.feedback.effects.draw(scene);

  ui::Hud hud = screen.hud(session.now(), now.record());
  if (const std::optional<int> lives = now.lives())
    hud.stats.add_if_room({"LIVES", *lives, ui::Stat::Form::lives, Table::tour_lives});
  hud.game = current_;
  hud.map_title = now.shelf[now.plan().map].title.c_str();
  hud.paused = session.is_paused();
  hud.muted = speaker_.is_muted();
  hud.by_touch = by_touch_;
  const ui::Action clicked = display_.present(hud, tabs_, screen.hints(), dialog(), step);

  const bool effects_running = !session.is_paused() && !now.feedback.effects.is_settled();
  const bool moving = session.is_running() || session.is_ending() || effects_running || !now.viewport.is_settled();
  perform(clicked);
  return moving || display_.is_busy() || static_cast<bool>(clicked);
}

std::string App::state_json() {
  const Session& session = table().session;
  JsonWriter json;
  session.now().write_members(json.begin_object());
  json.boolean("paused", session.is_paused()).number("seed", std::to_underlying(session.setup().seed));
  return json.end_object().result();
}

}  // namespace gridcade::app
