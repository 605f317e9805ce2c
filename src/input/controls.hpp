// The controls that are not any one game's. A game's own are in its folder of app/.
#pragma once

#include "input/control.hpp"

namespace gridcade::input::control {

using enum PadButton;

constexpr Control moving(Direction way, const char* label, std::string_view arrow, std::string_view letter,
                         PadButton button) {
  return {name_of(way), label, {{{arrow}, {letter, PlayerId::second}}}, {button}, static_cast<Gesture>(way), way, true};
}
// The letters go by position, so that they form the same cross on every layout.
inline constexpr Control move_up = moving(Direction::up, "Up", "arrowup", "KeyW", up);
inline constexpr Control move_left = moving(Direction::left, "Left", "arrowleft", "KeyA", left);
inline constexpr Control move_down = moving(Direction::down, "Down", "arrowdown", "KeyS", down);
inline constexpr Control move_right = moving(Direction::right, "Right", "arrowright", "KeyD", right);
inline constexpr std::array moves{&move_left, &move_up, &move_down, &move_right};

// In dialogs.
inline constexpr Control confirm{"confirm", "Press the marked button", {{{"enter"}, {"space"}}}, {a}};
inline constexpr Control close{"close", "Close a dialog", {{{"escape"}}}, {b, start}};

// Everywhere else.
inline constexpr Control menu{"menu", "Menu", {{{"escape"}}}, {start, b}};
inline constexpr Control help{"help", "Help", {{{"?"}}}};
inline constexpr Control modes{"maps", "Choose what to play", {{{"l"}}}};
inline constexpr Control today{"today", "Daily games and your streak"};
inline constexpr Control classroom{"class", "Class"};
inline constexpr Control stored_games{"games", "Your games", {{{"h"}}}};
inline constexpr Control open_file{"open", "Open a file", {{{"o"}}}};
inline constexpr Control settings{"settings", "Settings", {{{","}}}};
inline constexpr Control mute{"mute", "Sound on or off", {{{"m"}}}};
inline constexpr Control full_screen{"full-screen", "Full screen"};
inline constexpr Control export_data{"export", "Export your games"};
inline constexpr Control zoom_in{"zoom-in", "Zoom in", {{{"+"}, {"="}}}, {}, Gesture::wheel_up, {}, true};
inline constexpr Control zoom_out{"zoom-out", "Zoom out", {{{"-"}}}, {}, Gesture::wheel_down, {}, true};
inline constexpr Control zoom_to_fit{"zoom-fit", "Show the whole board", {{{"Digit0"}, {"0"}}}};
inline constexpr Control copy_link{"copy-link", "Copy the link", {{{"c"}}}};
inline constexpr Control save_file{"save-file", "Save as a file", {{{"f"}}}};

// Digits go by position, since a Czech or French keyboard has other characters there.
inline constexpr std::array<Control, 4> games{{{"game-1", "First game", {{{"Digit1"}, {"1"}}}},
                                               {"game-2", "Second game", {{{"Digit2"}, {"2"}}}},
                                               {"game-3", "Third game", {{{"Digit3"}, {"3"}}}},
                                               {"game-4", "Fourth game", {{{"Digit4"}, {"4"}}}}}};

// In play.
inline constexpr Control pause{"pause", "Pause", {{{"space"}}}, {select}};
inline constexpr Control restart{"restart", "Restart", {{{"r"}}}};
inline constexpr Control watch{"watch", "Watch this game as a replay", {{{"v"}}}};
inline constexpr Control daily{"daily", "Today's game", {{{"t"}}}};
inline constexpr Control race_best{"race-best", "Race your best run", {{{"k"}}}};
inline constexpr Control share{"share", "Share"};
inline constexpr Control last_game{"last-game", "Continue the last game"};
inline constexpr Control rewind{"rewind", "Hold to rewind", {{{"backspace"}}}, {left_trigger}};
inline constexpr Control undo{"undo", "Undo", {{{"u"}, {"ctrl+z"}, {"backspace"}}}, {left_trigger}, {}, {}, true};
inline constexpr Control redo{"redo", "Redo", {{{"i"}, {"ctrl+y"}}}, {right_trigger}, {}, {}, true};

// In games with maps and ghosts.
inline constexpr Control last_death{"last-death", "See the last death again", {{{"i"}}}};
inline constexpr Control practice{"practice", "Practice", {{{"p"}}}};
inline constexpr Control overlay{"overlay", "Show what ghosts see", {{{"x"}}}, {x}};
inline constexpr Control ghosts{"ghosts", "Meet the ghosts", {{{"g"}}}, {y}};
inline constexpr Control editor{"editor", "Map editor", {{{"e"}}}, {right_bumper}};
inline constexpr Control edit_map{"edit-map", "Edit the game's map"};

// In a replay.
inline constexpr Control play{"play", "Play or stop", {{{"space"}, {"enter"}}}, {a, select}};
inline constexpr Control play_backward{"play-backward", "Play backward", {{{"b"}}}, {left_trigger}};
inline constexpr Control step_back{"step-back", "Step back", {{{"arrowleft"}}}, {left}, {}, {}, true};
inline constexpr Control step_on{"step-on", "Step forward", {{{"arrowright"}}}, {right}, {}, {}, true};
inline constexpr Control faster{"faster", "Faster", {{{"arrowup"}}}, {up}};
inline constexpr Control slower{"slower", "Slower", {{{"arrowdown"}}}, {down}};
inline constexpr Control to_start{"to-start", "Go to the start", {{{"home"}}}};
inline constexpr Control to_end{"to-end", "Go to the end", {{{"end"}}}};
inline constexpr Control previous_mark{"previous-mark", "Previous mark", {{{"pageup"}}}, {left_bumper}};
inline constexpr Control next_mark{"next-mark", "Next mark", {{{"pagedown"}}}, {right_bumper}};
inline constexpr Control take_over{"take-over", "Take over from here", {{{"t"}}}, {x}};
inline constexpr Control race{"race", "Race this replay", {{{"k"}}}, {y}};
inline constexpr Control new_game{"new-game", "New game on this map", {{{"n"}, {"r"}}}};
inline constexpr Control leave_replay{"leave-replay", "Back to your game", {{{"escape"}, {"v"}}}, {b}};

// In the editor.
inline constexpr Control paint{"paint", "Paint; hold it to draw a line", {{{"space"}, {"enter"}}}, {a}};
inline constexpr Control erase{"erase", "Erase", {{{"backspace"}, {"delete"}}}, {y}};
inline constexpr Control next_brush{"next-brush", "Next brush", {{{"x"}}}, {x}};
inline constexpr Control both_sides{"both-sides", "Paint both sides at once", {{{"b"}}}, {left_bumper}};
inline constexpr Control test{"test", "Test the map", {{{"e"}}}, {right_bumper}};
inline constexpr Control keep_draft{"keep-draft", "Save to your maps"};
inline constexpr Control mirror{"mirror", "Copy the left half to the right"};
inline constexpr Control generate{"generate", "Start from a new map of this size"};
inline constexpr Control clear{"clear", "Start from nothing"};
inline constexpr Control leave_editor{"leave-editor", "Leave the editor"};
inline constexpr std::array<Control, 7> brushes{{{"brush-1", "Brush 1", {{{"Digit1"}, {"1"}}}},
                                                 {"brush-2", "Brush 2", {{{"Digit2"}, {"2"}}}},
                                                 {"brush-3", "Brush 3", {{{"Digit3"}, {"3"}}}},
                                                 {"brush-4", "Brush 4", {{{"Digit4"}, {"4"}}}},
                                                 {"brush-5", "Brush 5", {{{"Digit5"}, {"5"}}}},
                                                 {"brush-6", "Brush 6", {{{"Digit6"}, {"6"}}}},
                                                 {"brush-7", "Brush 7", {{{"Digit7"}, {"7"}}}}}};

}  // namespace gridcade::input::control
