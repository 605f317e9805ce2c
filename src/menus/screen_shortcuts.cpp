#include "menus/screen_shortcuts.hpp"

#include "menus/exports.hpp"
#include "menus/how_to_play.hpp"
#include "menus/main_menu.hpp"
#include "menus/mode_picker.hpp"
#include "menus/practice.hpp"
#include "menus/sharing.hpp"
#include "menus/stored_items.hpp"
#include "menus/today.hpp"
#include "play/saved_game.hpp"

namespace gridcade::menus {
namespace {

namespace control = input::control;
using screens::GameTab;
using screens::Shortcuts;

constexpr float zoom_step = 1.35F;

/// Two players' hands are all over the keyboard, and a slip must not end their match. In a pause, all keys work.
bool is_match_running(GameTab& tab) {
  const play::Playback& playback = tab.play().playback();
  return tab.is_playing() && playback.recording().is_for_two() && !tab.kind().has_moves &&
         tab.slot().game().is_in_progress() && !playback.is_paused();
}

Flow<> undo_or_go_back(Page page, GameTab* tab) {
  const play::Game& game = tab->slot().game();
  if (game.is_blank() && !game.playback.undone() && tab->slot().previous()) co_return co_await continue_last(page, tab);
  tab->play().undo();
}

const DailySeries* series_like(const play::Game& game) {
  const std::optional<DailyGame> daily = daily_game_of(game);
  return daily ? daily->series : &series_for(game.kind(), game.setup());
}

void show_last_death(GameTab& tab) {
  if (screens::ReplayScreen* const replay = tab.replay()) {
    replay->play_last_death();
  } else if (tab.play().playback().last_death()) {
    tab.watch().glance_at_last_death();
  }
}

}  // namespace

ScreenShortcuts::ScreenShortcuts(Page page, const screens::Navigator& navigator, Preferences& preferences,
                                 lesson::Lesson& lesson, Visit& visit, Inbox& inbox, Outbox& outbox, System& system,
                                 const input::Devices& devices)
    : page_(page),
      navigator_(&navigator),
      preferences_(&preferences),
      lesson_(&lesson),
      inbox_(&inbox),
      outbox_(&outbox),
      system_(&system),
      devices_(&devices),
      has_full_screen_(system.system_preferences().has_full_screen),
      your_games_(page, navigator, visit, inbox, outbox, system) {}

void ScreenShortcuts::add_for_shown_screen(Shortcuts& shortcuts) {
  GameTab* const tab = &navigator_->shown_tab();
  if (tab->is_playing()) {
    shortcuts.add_for_screen(tab->play().first_controls());
    add_for_play(tab, shortcuts);
  } else if (tab->is_editing()) {
    add_for_editor(tab, shortcuts);
  } else {
    add_for_replay(tab, shortcuts);
  }
}

void ScreenShortcuts::add_for_play(GameTab* tab, Shortcuts& shortcuts) {
  screens::PlayScreen* const play = &tab->play();
  const play::Game& game = tab->slot().game();
  shortcuts.add_for_screen(control::moves);
  shortcuts.add_for_screen(tab->definition().controls);
  tab->flows().add_play_shortcuts(shortcuts);
  if (tab->kind().has_moves) {
    shortcuts.add(control::undo, [this, tab] { return undo_or_go_back(page_, tab); });
    shortcuts.add(control::redo, [play] { play->redo(); });
  } else {
    shortcuts.add_for_screen(std::array{&control::rewind});
  }
  if (tab->kind().tour != nullptr) shortcuts.add(control::tour, [play] { play->start_tour(0); });
  if (tab->kind().tour != nullptr || tab->kind().depth != nullptr)
    shortcuts.add(control::next_map, [play] { play->next_map(); }, has_next_map(game));
  add_for_viewing(tab, shortcuts);

  const bool may_leave = !is_match_running(*tab);
  shortcuts.add(control::pause, [play] { play->toggle_pause(); });
  shortcuts.add(control::restart, [play] { play->restart(); }, may_leave && !is_marked_attempt(game));
  shortcuts.add(
      control::daily, [this, tab] { return play_today(page_, tab, series_like(tab->slot().game())); }, may_leave);
  shortcuts.add(
      control::race_best, [this, tab] { return race_best(page_, tab); }, may_leave && game.assignment() == nullptr);
  shortcuts.add(control::watch, [tab] { tab->watch(); }, may_leave);
  shortcuts.add(control::watch_from_start, [tab] { tab->watch().toggle(Toward::end); });
  shortcuts.add(control::share_result, [this, tab] {
    return share_result(page_, outbox_, &tab->definition(), play::entry_of(tab->slot().game(), 0));
  });
  if (game.assignment() != nullptr) add_for_task(tab, shortcuts);
  add_for_page(tab, shortcuts);
}

void ScreenShortcuts::add_for_task(GameTab* tab, Shortcuts& shortcuts) {
  lesson::Pupil* const pupil = &lesson_->pupil();
  const play::Assignment& work = *tab->slot().game().assignment();
  shortcuts.add(control::task, [pupil, tab, work] { return pupil->show_task(tab, work); });
  shortcuts.add(control::next_part, [pupil, tab, work] { return pupil->play_next_part(tab, work); });
  shortcuts.add(control::hand_in, [pupil, tab, work] { return pupil->hand_in(tab, work); });
}

void ScreenShortcuts::add_for_replay(GameTab* tab, Shortcuts& shortcuts) {
  shortcuts.add_for_screen(screens::ReplayScreen::controls());
  shortcuts.add(control::take_over, [tab] { tab->take_over(); });
  shortcuts.add(control::race, [tab] { tab->race(); }, tab->slot().game().assignment() == nullptr);
  shortcuts.add(control::new_game, [tab] { tab->play_like_replay(); });
  shortcuts.add(control::leave_replay, [tab] { tab->show_play(); });
  shortcuts.add(control::results, [this] { return lesson_->results().show_last_handout(); });
  add_for_viewing(tab, shortcuts);
  add_for_page(tab, shortcuts);
}

void ScreenShortcuts::add_for_viewing(GameTab* tab, Shortcuts& shortcuts) {
  const bool may_leave = !is_match_running(*tab);
  tab->flows().add_viewing_shortcuts(shortcuts);
  shortcuts.add(control::practice, [this, tab] {
    return show_menu([this, tab](const Shortcuts& offered) { return practice_menu(tab, offered, preferences_); });
  });

  if (tab->game_screen().presenter().as<screens::Haunted>() != nullptr) {
    shortcuts.add(control::last_death, [tab] { show_last_death(*tab); }, may_leave);

    shortcuts.add(control::overlay, [this, tab] { return toggle_overlay(page_, tab); });
    shortcuts.add(control::ghosts, [this, tab] { return show_ghost(page_, tab, 0); });
  }
  if (tab->editor() != nullptr) {
    shortcuts.add(control::editor, [tab] { tab->show_editor(); }, may_leave);
    shortcuts.add(control::edit_map, [tab] { tab->edit_shown_map(); }, may_leave);
  }
  shortcuts.add(
      control::last_game, [this, tab] { return continue_last(page_, tab); }, may_leave && tab->slot().previous());
}

void ScreenShortcuts::add_for_editor(GameTab* tab, Shortcuts& shortcuts) {
  screens::EditorScreen* const editor = tab->editor();
  shortcuts.add_for_screen(editor->controls());
  shortcuts.add(control::test, [tab] { tab->test_draft(); });
  shortcuts.add(control::keep_draft, [this, tab] { return keep_draft(page_, tab); });
  shortcuts.add(control::mirror, [editor] { editor->slot().draft().mirror(); });
  shortcuts.add(control::generate, [editor] { editor->generate(); });
  shortcuts.add(control::clear, [editor] { editor->clear(); });
  shortcuts.add(control::edit_map, [tab] { tab->edit_shown_map(); });
  shortcuts.add(control::leave_editor, [tab] { tab->show_play(); });
  add_for_page(tab, shortcuts);
}

void ScreenShortcuts::add_for_page(GameTab* tab, Shortcuts& shortcuts) {
  for (std::size_t index = 0; index < std::min(navigator_->tabs().size(), control::games.size()); ++index)
    shortcuts.add(control::games[index], [other = navigator_->tabs()[index].get()] { other->choose(); });
  shortcuts.add(control::copy_link, [this, tab] { copy_shown_link(page_, *outbox_, *tab); });
  shortcuts.add(control::save_file, [this, tab] { save_shown_file(*outbox_, *tab); });
  shortcuts.add(control::share, [this, tab] { return show_sharing(page_, outbox_, tab); });
  shortcuts.add(control::modes, [this, tab] { return show_modes(page_, tab, inbox_); });
  const std::span modes = tab->definition().modes;
  for (std::size_t index = 0; index < std::min(modes.size(), control::main_modes.size()); ++index) {
    shortcuts.add(control::main_modes[index],
                  [this, tab, mode = &modes[index]] { return action_of(page_, tab, *mode)(); });
  }
  shortcuts.add(control::today, [this] { return show_today(page_, outbox_, navigator_); });
  shortcuts.add(control::classroom, [this] { return lesson_->show_home(preferences_->language()); });
  shortcuts.add(control::code, [this] { lesson_->coding().show_editor(); });
  shortcuts.add(control::stored_games, [this] { return your_games_.show(); });
  shortcuts.add(control::export_data, [this] { return export_all(page_, outbox_, ExportTarget::download); });
  shortcuts.add(control::open_file, [this, tab] {
    tab->screen().interrupt();
    inbox_->choose_file();
  });
  shortcuts.add(control::zoom_in, [tab] { tab->screen().viewport().zoom_by(zoom_step); });
  shortcuts.add(control::zoom_out, [tab] { tab->screen().viewport().zoom_by(1 / zoom_step); });
  shortcuts.add(control::zoom_to_fit, [tab] { tab->screen().viewport().fit(); });
  shortcuts.add(control::mute, [this] { toggle_mute(); });
  shortcuts.add(control::settings, [this, tab] {
    return show_settings(page_, preferences_, system_, [this, tab] { return key_sets(tab); });
  });
  shortcuts.add(control::full_screen, [this] { system_->toggle_full_screen(); }, has_full_screen_);
  shortcuts.add(control::help, [this, tab] {
    return show_menu([this, tab, device = devices_->last_used()](const Shortcuts& offered) {
      return help_menu(tab, offered, device);
    });
  });
  shortcuts.add(control::menu, [this, tab] {
    return show_menu([this, tab, device = devices_->last_used()](const Shortcuts& offered) {
      Menu menu = main_menu(*tab, offered);
      if (device == input::Device::gamepad) add_hud_buttons(*navigator_, offered, menu);
      return menu;
    });
  });
}

Flow<Then> ScreenShortcuts::show_menu(std::function<Menu(const Shortcuts&)> make) {
  navigator_->shown_tab().screen().interrupt();
  return run_menu(page_, [this, make = std::move(make)] {
    Shortcuts shortcuts;
    add_for_shown_screen(shortcuts);
    return make(shortcuts);
  });
}

Menu ScreenShortcuts::help_menu(GameTab* tab, const Shortcuts& shortcuts, input::Device device) const {
  Menu help = help_dialog(tab->screen(), {&preferences_->bindings(), shortcuts.offered(), device});
  for (const screens::MenuItem& item : tab->definition().help) {
    if (const Action* const action = shortcuts.action_of(*item.control))
      help.add_button(translate(item.title), *action);
  }
  if (const Action* const ghosts = shortcuts.action_of(control::ghosts))
    help.add_button(translate(control::ghosts.label), *ghosts);
  return help;
}

void ScreenShortcuts::toggle_mute() {
  preferences_->toggle_mute();
  page_.tell(translate((*preferences_)[setting::muted] != 0 ? N_("The sound is off.") : N_("The sound is on.")));
}

std::vector<KeySet> ScreenShortcuts::key_sets(GameTab* tab) {
  std::vector<KeySet> sets;
  const auto add = [&](std::string title, input::ActiveControls controls) {
    sets.push_back({std::move(title), {controls.begin(), controls.end()}});
  };
  const auto add_screen = [&](std::string title, void (ScreenShortcuts::*add_for)(GameTab*, Shortcuts&)) {
    Shortcuts shortcuts;
    (this->*add_for)(tab, shortcuts);
    add(std::move(title), shortcuts.listed());
  };
  add_screen(translate(tab->kind().title), &ScreenShortcuts::add_for_play);
  add_screen(translate("Replay"), &ScreenShortcuts::add_for_replay);
  add(translate("Dialogs"), dialog_controls);
  if (tab->editor() != nullptr) add_screen(translate("Editor"), &ScreenShortcuts::add_for_editor);
  if (const screens::ControlSet& first = tab->definition().first_controls; !first.controls.empty())
    add(translate(first.title), first.controls);
  return sets;
}

}  // namespace gridcade::menus
