// What buttons and shortcuts do.
#include "app/app.hpp"
#include "app/dialogs.hpp"
#include "app/menus.hpp"

namespace gridcade::app {
namespace {

using ui::Do;

constexpr float zoom_step = 1.35F;

std::size_t index_in(ui::Action action) { return static_cast<std::size_t>(action.index); }

}  // namespace

void App::perform(ui::Action action) {
  if (!action) return;
  if (action.what >= Do::open_editor) {
    perform_in_editor(action);
  } else if (action.what >= Do::play) {
    perform_on_timeline(action);
  } else if (action.what >= Do::toggle_mute) {
    perform_with_page(action);
  } else if (action.what == Do::close_dialog) {
    close_notice();
  } else if (action.what >= Do::show_menu) {
    open_card(action);
  } else {
    perform_with_game(action);
  }
}

void App::open_card(ui::Action action) {
  if (action.what == Do::show_ghost) table().session().set_paused(true);
  show(card_for(action));
  notice_source_ = action;
}

ui::Dialog App::card_for(ui::Action action) {
  const bool has_maps = games_[current_].rules != nullptr;
  switch (action.what) {
    case Do::show_help:
      return help_card(is_editing_ ? Workbench::help() : table().screen().help(), is_editing_, table());
    case Do::show_rules:
      return table().screen().rules();
    case Do::show_journal:
      return journal_card(table());
    case Do::show_maps:
      table().shelf().load(archive_);
      return map_picker(table(), has_maps);
    case Do::show_practice:
      return practice_card(table(), settings_);
    case Do::show_ghost:
      return ghost_card(table(), index_in(action));
    case Do::show_stored_games:
      return stored_games_card(archive_, games_, listed_games_);
    case Do::show_sharing:
      return sharing_card(table().session().recording());
    case Do::show_settings:
      return settings_card(settings_);
    case Do::show_keys:
      return keys_card(settings_, action.index);
    case Do::ask_for_key:
      return key_prompt(controls[index_in(action)]);
    case Do::show_editor_menu:
      return editor_menu(workbench().draft().symbols().size());
    case Do::ask_to_erase:
      return erasing_card();
    default:
      return main_menu(games_, current_);
  }
}

void App::perform_with_game(ui::Action action) {
  Table& game = table();
  const auto clear_the_air = [this] {
    notice_.reset();
    is_editing_ = false;
    speaker_.hush();
  };
  if (action.what == Do::restart || (action.what >= Do::play_map && action.what <= Do::play_daily)) clear_the_air();
  if (action.what == Do::restart && game.kind().ticks_are_moves && game.session().is_live() &&
      game.session().now().status() == Status::playing) {
    tell(translate("This is a new game. Undo brings the last one back."));
  }
  switch (action.what) {
    case Do::toggle_pause:
      notice_.reset();
      if (!is_editing_) game.session().set_paused(!game.session().is_paused());
      save();
      break;
    case Do::restart:
      game.restart();
      break;
    case Do::switch_game:
      // A tab gives the game as its index, and the menu as its choice.
      if (const auto index = index_in(action) + static_cast<std::size_t>(action.choice);
          index < games_.size() && (index != current_ || is_editing_)) {
        switch_to(index);
        save_visit();
      }
      break;
    case Do::play_map:
      game.play_map(index_in(action));
      break;
    case Do::next_map:
      game.next_map();
      break;
    case Do::start_tour:
      game.start_tour();
      break;
    case Do::play_daily:
      game.play_daily(utc_date(platform::date_ms()));
      break;
    case Do::set_option: {
      const Option& option = *game.kind().options[index_in(action)];
      const int stepped =
          std::clamp(game.options().value_of(option) + (option.names.empty() ? step_of(action.choice) : 0),
                     option.least, option.most);
      game.set_option(option, option.names.empty() ? stepped : action.choice);
      refresh_notice();
      break;
    }
    case Do::toggle_insight:
      game.show_insight(action.index == 0 ? !game.shows_insight() : action.choice != 0);
      refresh_notice();
      break;
    case Do::race_best:
      race_best();
      break;
    case Do::use_tool:
      respond(game.screen().use_tool(action.index, game.session(), game.feedback()));
      break;
    case Do::zoom_to_fit:
      viewport().fit();
      break;
    default:
      viewport().zoom_by(action.what == Do::zoom_in ? zoom_step : 1 / zoom_step);
  }
}

void App::perform_with_page(ui::Action action) {
  namespace setting = store::setting;
  if (action.what >= Do::copy_link && action.what <= Do::save_position_log) close_notice();
  switch (action.what) {
    case Do::toggle_mute:
      settings_.choose(setting::muted, 1 - settings_[setting::muted]);
      preferences_changed();
      break;
    case Do::toggle_full_screen:
      platform::toggle_full_screen();
      break;
    case Do::set_setting: {
      const Option& option = *setting::all[index_in(action)];
      settings_.choose(option, action.choice);
      if (&option == &setting::effects || &option == &setting::music) settings_.choose(setting::muted, 0);
      preferences_changed();
      break;
    }
    case Do::reset_keys:
      settings_.unbind_all();
      preferences_changed();
      break;
    case Do::ask_for_file:
      pause_if_running();
      platform::ask_for_file();
      break;
    case Do::watch_stored_game: {
      const store::Entry& game = listed_games_[index_in(action)].entry;
      open_recording(game.body, game.text("title"), /*plays_at_once=*/true);
      break;
    }
    case Do::copy_link:
    case Do::copy_result:
      share("replay", replay_text(), action.what == Do::copy_result ? result_line(table()) + "\n" : "");
      break;
    case Do::save_replay:
      save_replay();
      break;
    case Do::save_position_log:
      save_position_log();
      break;
    case Do::export_all:
      save();
      platform::download("gridcade-data.txt", archive_.export_all());
      break;
    case Do::erase_all:
      erase_everything();
      break;
    default:
      jobs_.cancel();
  }
}

void App::perform_on_timeline(ui::Action action) {
  Session& session = table().session();
  const Toward way = action.index < 0 ? Toward::start : Toward::end;
  notice_.reset();
  is_editing_ = false;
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
    case Do::race:
      if (session.recording().is_position_log) {
        tell(translate("A position log has no rules behind it, so it can only be watched."));
      } else if (action.what == Do::race) {
        table().race(session.recording(), table().title());
      } else if (!table().take_over()) {
        tell(translate("This game is over here. Go back a little, and then take over."));
      }
      break;
    case Do::undo:
      speaker_.hush();
      table().undo();
      break;
    case Do::redo:
      table().redo();
      break;
    default:
      table().stop_watching();
  }
}

}  // namespace gridcade::app
