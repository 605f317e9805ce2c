// What buttons and shortcuts do.
#include "app/app.hpp"
#include "app/dialogs.hpp"

namespace gridcade::app {
namespace {

using ui::Do;

constexpr float zoom_step = 1.35F;

}  // namespace

void App::perform_on_timeline(ui::Action action) {
  Session& session = table().session();
  const Toward way = action.index < 0 ? Toward::start : Toward::end;
  notice_.reset();
  if (action.what != Do::change_speed) table().feedback().effects.clear();
  switch (action.what) {
    case Do::watch:
      session.play(std::nullopt);
      break;
    case Do::play:
      session.play(session.motion() == way ? std::nullopt : std::optional(way));
      break;
    case Do::step:
      session.step(way);
      break;
    case Do::go_to_mark:
      session.play(std::nullopt);
      session.go_to(session.timeline().next_mark(session.cursor(), way));
      break;
    case Do::go_to_tick:
      session.play(std::nullopt);
      session.go_to(action.index);
      break;
    case Do::change_speed:
      session.change_speed(action.index);
      break;
    case Do::show_last_death:
      session.show_last_death();
      break;
    case Do::take_over:
      if (table().take_over()) break;
      tell(sentence(session.recording().is_footage
                        ? "A position log has no rules behind it, so it cannot be taken over."
                        : "This game is over here. Go back a little, and then take over."));
      break;
    default:
      table().stop_watching();
  }
}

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
      table().session().set_paused(!table().session().is_paused());
      save();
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
      if (index >= games_.size() || index == current_) break;
      switch_to(index);
      save_visit();
      break;
    case Do::toggle_mute:
      speaker_.set_muted(!speaker_.is_muted());
      break;
    case Do::zoom_in:
    case Do::zoom_out:
      table().viewport().zoom_by(action.what == Do::zoom_in ? zoom_step : 1 / zoom_step);
      break;
    case Do::zoom_to_fit:
      table().viewport().fit();
      break;
    case Do::show_help:
      show(help_card(table()));
      break;
    case Do::show_maps:
      table().shelf().load(archive_);
      show(map_picker(table()));
      break;
    case Do::show_ghost:
      table().session().set_paused(true);
      show(ghost_card(table(), index));
      break;
    case Do::show_stored_games:
      show(stored_games_card(archive_, games_, listed_games_));
      break;
    case Do::watch_stored_game:
      open_recording(listed_games_[index].entry.body, listed_games_[index].entry.text("title"), /*plays_at_once=*/true);
      break;
    case Do::show_sharing:
      show(sharing_card(table().session().recording()));
      break;
    case Do::close_dialog:
      close_notice();
      break;
    case Do::cancel_work:
      jobs_.cancel();
      break;
    case Do::ask_for_file:
      pause_if_running();
      platform::ask_for_file();
      break;
    case Do::copy_link:
      close_notice();
      copy_link();
      break;
    case Do::save_replay:
      close_notice();
      save_replay();
      break;
    case Do::save_position_log:
      close_notice();
      save_position_log();
      break;
    case Do::export_all:
      save();
      platform::download("gridcade-data.txt", archive_.export_all());
      break;
    case Do::ask_to_erase:
      show(erasing_card());
      break;
    case Do::erase_all:
      erase_everything();
      break;
    default:
      perform_on_timeline(action);
  }
}

}  // namespace gridcade::app
