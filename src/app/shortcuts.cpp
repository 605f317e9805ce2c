#include "app/shortcuts.hpp"

namespace gridcade::app {
namespace {

using ui::DialogKind;
using ui::EditorAction;
using ui::Navigation;
using ui::ReplayAction;

constexpr auto page_shortcuts = std::to_array<Shortcut>({{&control::copy_link, ui::Share::link},
                                                         {&control::save_file, ui::Share::file},
                                                         {&control::modes, ui::Show{DialogKind::modes}},
                                                         {&control::today, ui::Show{DialogKind::today}},
                                                         {&control::classroom, show_class(ui::ClassDialog::home)},
                                                         {&control::stored_games, ui::Show{DialogKind::stored_items}},
                                                         {&control::export_data, ui::Share::all_data},
                                                         {&control::open_file, ui::PageAction::choose_file},
                                                         {&control::zoom_in, ui::Zoom::in},
                                                         {&control::zoom_out, ui::Zoom::out},
                                                         {&control::zoom_to_fit, ui::Zoom::fit},
                                                         {&control::mute, ui::SettingAction::toggle_mute},
                                                         {&control::settings, ui::Show{DialogKind::settings}},
                                                         {&control::full_screen, ui::PageAction::toggle_full_screen},
                                                         {&control::help, ui::Show{DialogKind::help}},
                                                         {&control::menu, ui::Show{DialogKind::menu}}});

constexpr auto play_shortcuts = std::to_array<Shortcut>({{&control::pause, ui::PlayAction::toggle_pause},
                                                         {&control::restart, ui::PlayAction::restart},
                                                         {&control::last_game, ui::StoredAction::continue_last},
                                                         {&control::daily, ui::StoredAction::play_daily},
                                                         {&control::race_best, ui::StoredAction::race_best},
                                                         {&control::watch, Navigation::watch},
                                                         {&control::share, ui::Show{DialogKind::sharing}}});

constexpr auto replay_shortcuts = std::to_array<Shortcut>({{&control::play, ReplayAction::play},
                                                           {&control::play_backward, ReplayAction::play_backward},
                                                           {&control::step_back, ReplayAction::step_back},
                                                           {&control::step_on, ReplayAction::step_on},
                                                           {&control::faster, ReplayAction::faster},
                                                           {&control::slower, ReplayAction::slower},
                                                           {&control::to_start, ui::Seek{0}},
                                                           {&control::to_end, ui::Seek{tick_limit}},
                                                           {&control::previous_mark, ReplayAction::previous_mark},
                                                           {&control::next_mark, ReplayAction::next_mark},
                                                           {&control::take_over, Navigation::take_over},
                                                           {&control::race, Navigation::race},
                                                           {&control::new_game, Navigation::new_game_like_replay},
                                                           {&control::leave_replay, Navigation::to_play},
                                                           {&control::share, ui::Show{DialogKind::sharing}}});

constexpr auto editor_shortcuts = std::to_array<Shortcut>({{&control::paint},
                                                           {&control::erase},
                                                           {&control::next_brush, EditorAction::next_brush},
                                                           {&control::both_sides, EditorAction::toggle_both_sides},
                                                           {&control::undo, EditorAction::undo},
                                                           {&control::redo, EditorAction::redo},
                                                           {&control::test, Navigation::test_draft},
                                                           {&control::keep_draft, ui::Show{DialogKind::draft_name}},
                                                           {&control::mirror, EditorAction::mirror},
                                                           {&control::generate, EditorAction::generate},
                                                           {&control::clear, EditorAction::clear},
                                                           {&control::leave_editor, Navigation::to_play}});

constexpr auto focus_shortcuts = std::to_array<Shortcut>({{&control::confirm, ui::DialogAction::confirm},
                                                          {&control::move_left, ui::MoveFocus{Direction::left}},
                                                          {&control::move_up, ui::MoveFocus{Direction::up}},
                                                          {&control::move_down, ui::MoveFocus{Direction::down}},
                                                          {&control::move_right, ui::MoveFocus{Direction::right}}});

}  // namespace

void Shortcuts::clear() {
  controls_.clear();
  actions_.clear();
}

void Shortcuts::add(std::span<const Shortcut> table) {
  for (const Shortcut& shortcut : table) {
    if (action_of(*shortcut.control)) continue;
    controls_.push_back(shortcut.control);
    actions_.push_back(shortcut.action);
  }
}

void Shortcuts::add_for_page(std::size_t game_count) {
  for (std::size_t index = 0; index < std::min(game_count, control::games.size()); ++index)
    add(std::array{Shortcut{&control::games[index], ui::SwitchGame{index}}});
  add(page_shortcuts);
}

void Shortcuts::add_for_play(const GameDefinition& game, std::size_t game_count) {
  add(steering_shortcuts);
  add(game.shortcuts);
  add(game.viewing_shortcuts);
  add(play_shortcuts);
  add_for_page(game_count);
}

void Shortcuts::add_for_replay(const GameDefinition& game, std::size_t game_count) {
  add(replay_shortcuts);
  add(game.viewing_shortcuts);
  add_for_page(game_count);
}

void Shortcuts::add_for_editor(const GameDefinition& game) {
  add(steering_shortcuts);
  add(editor_shortcuts);
  for (const input::Control& brush : std::span(control::brushes).first(game.editor->brushes.size()))
    add(std::array{Shortcut{&brush}});
  add_for_page(0);
}

void Shortcuts::add_for_modal_dialog() {
  add(focus_shortcuts);
  add(std::array{Shortcut{&control::close, ui::DialogAction::close}});
}

void Shortcuts::add_for_pause_dialog() { add(std::array{play_shortcuts.front(), focus_shortcuts.front()}); }

void Shortcuts::add_for_ending_dialog() { add(focus_shortcuts); }

void Shortcuts::add_for_question(const GameDefinition& game) {
  add(game.question_shortcuts);
  add(focus_shortcuts);
}

std::optional<ui::Action> Shortcuts::action_of(const input::Control& control) const {
  const auto found = std::ranges::find(controls_, &control);
  if (found == controls_.end()) return std::nullopt;
  return actions_[static_cast<std::size_t>(found - controls_.begin())];
}

}  // namespace gridcade::app
