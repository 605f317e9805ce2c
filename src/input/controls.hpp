// The controls that are not any one game's. A game's own are in its folder of presenters/.
#pragma once

#include "input/control.hpp"

namespace gridcade::input::control {

using enum PadButton;

constexpr Control moving(Direction way, Phrase label, std::string_view arrow, std::string_view letter,
                         PadButton button) {
  return {name_of(way), label, {{{arrow}, {letter}}}, {button}, static_cast<Gesture>(way), way, true};
}
// The letters go by position, so that they form the same cross on every layout.
inline constexpr Control move_up = moving(Direction::up, N_("Up"), "arrowup", "KeyW", up);
inline constexpr Control move_left = moving(Direction::left, N_("Left"), "arrowleft", "KeyA", left);
inline constexpr Control move_down = moving(Direction::down, N_("Down"), "arrowdown", "KeyS", down);
inline constexpr Control move_right = moving(Direction::right, N_("Right"), "arrowright", "KeyD", right);
inline constexpr std::array moves{&move_left, &move_up, &move_down, &move_right};

// In dialogs.
inline constexpr Control confirm{"confirm", N_("Press the marked button"), {{{"enter"}, {"space"}}}, {a}};
inline constexpr Control close{"close", N_("Close a dialog"), {{{"escape"}}}, {b, start}};

inline constexpr Control scroll_up{"scroll-up", N_("Scroll up"), {{{"pageup"}}}, {left_bumper}, {}, {}, true};
inline constexpr Control scroll_down{"scroll-down", N_("Scroll down"), {{{"pagedown"}}}, {right_bumper}, {}, {}, true};
/// On a keypad, where Enter gives the answer and Space must not type.
inline constexpr Control press_key{.name = "press-key", .pad = {a}};

// Everywhere else.
inline constexpr Control menu{"menu", N_("Menu"), {{{"escape"}}}, {start, b}};
inline constexpr Control help{"help", N_("Help"), {{{"?"}}}};
inline constexpr Control modes{"maps", N_("Choose what to play"), {{{"l"}}}};
inline constexpr Control today{"today", N_("Daily games and your streak"), {{{"y"}}}};
inline constexpr Control classroom{"class", N_("Class")};
inline constexpr Control code{"code", N_("Code")};
inline constexpr Control stored_games{"games", N_("Your games"), {{{"h"}}}};
inline constexpr Control open_file{"open", N_("Open a file"), {{{"o"}}}};
inline constexpr Control settings{"settings", N_("Settings"), {{{","}}}};
inline constexpr Control mute{"mute", N_("Sound on or off"), {{{"m"}}}};
inline constexpr Control full_screen{"full-screen", N_("Full screen")};
inline constexpr Control export_data{"export", N_("Export your games")};
inline constexpr Control zoom_in{"zoom-in", N_("Zoom in"), {{{"="}, {"+", false}}}, {}, Gesture::wheel_up, {}, true};
inline constexpr Control zoom_out{"zoom-out", N_("Zoom out"), {{{"-"}}}, {}, Gesture::wheel_down, {}, true};
inline constexpr Control zoom_to_fit{"zoom-fit", N_("Show the whole board"), {{{"Digit0"}, {"0"}}}};
inline constexpr Control copy_link{"copy-link", N_("Copy the link"), {{{"c"}}}};
inline constexpr Control save_file{"save-file", N_("Save as a file"), {{{"f"}}}};

// Digits go by position, since a Czech or French keyboard has other characters there.
inline constexpr std::array<Control, 4> games{{{"game-1", N_("First game"), {{{"Digit1"}, {"1"}}}},
                                               {"game-2", N_("Second game"), {{{"Digit2"}, {"2"}}}},
                                               {"game-3", N_("Third game"), {{{"Digit3"}, {"3"}}}},
                                               {"game-4", N_("Fourth game"), {{{"Digit4"}, {"4"}}}}}};

// In play.
inline constexpr Control pause{"pause", N_("Pause"), {{{"space"}}}, {select}};
inline constexpr Control restart{"restart", N_("Restart"), {{{"r"}}}};
inline constexpr Control watch{"watch", N_("Watch this game as a replay"), {{{"v"}}}};
inline constexpr Control daily{"daily", N_("Today's game"), {{{"t"}}}};
inline constexpr Control race_best{"race-best", N_("Race your best run"), {{{"k"}}}};
inline constexpr Control share{"share", N_("Share")};
inline constexpr Control last_game{"last-game", N_("Continue the last game")};
inline constexpr Control tour{"tour", N_("Start the tour")};
inline constexpr Control next_map{"next-map", N_("Next maze, after a win")};
inline constexpr Control rewind{"rewind", N_("Hold to rewind"), {{{"backspace"}}}, {left_trigger}};
inline constexpr Control undo{"undo", N_("Undo"), {{{"u"}, {"ctrl+z"}, {"backspace"}}}, {left_trigger}, {}, {}, true};
inline constexpr Control redo{"redo", N_("Redo"), {{{"i"}, {"ctrl+y"}}}, {right_trigger}, {}, {}, true};

// Only the buttons of endings and of the HUD work these.
inline constexpr Control watch_from_start{"watch-from-start"};
inline constexpr Control share_result{"share-result"};
inline constexpr Control stop_or_play{"stop-or-play"};
/// It takes the place of `modes`.
inline constexpr Control task{"task", N_("Task"), {{{"l"}}}};
inline constexpr Control next_part{"next-part"};
inline constexpr Control hand_in{"hand-in"};
inline constexpr Control results{"results"};
inline constexpr std::array<Control, 4> main_modes{{{"mode-1"}, {"mode-2"}, {"mode-3"}, {"mode-4"}}};

// In games with maps and ghosts.
inline constexpr Control last_death{"last-death", N_("See the last death again"), {{{"i"}}}};
inline constexpr Control practice{"practice", N_("Practice"), {{{"p"}}}};
inline constexpr Control overlay{"overlay", N_("Show what ghosts see"), {{{"x"}}}, {x}};
inline constexpr Control ghosts{"ghosts", N_("Meet the ghosts"), {{{"g"}}}, {y}};
inline constexpr Control editor{"editor", N_("Map editor"), {{{"e"}}}, {right_bumper}};
inline constexpr Control edit_map{"edit-map", N_("Edit the game's map")};

// In a replay.
inline constexpr Control play{"play", N_("Play or stop"), {{{"space"}, {"enter"}}}, {a, select}};
inline constexpr Control play_backward{"play-backward", N_("Play backward"), {{{"b"}}}, {left_trigger}};
inline constexpr Control step_back{"step-back", N_("Step back"), {{{"arrowleft"}}}, {left}, {}, {}, true};
inline constexpr Control step_on{"step-on", N_("Step forward"), {{{"arrowright"}}}, {right}, {}, {}, true};
inline constexpr Control faster{"faster", N_("Faster"), {{{"arrowup"}}}, {up}};
inline constexpr Control slower{"slower", N_("Slower"), {{{"arrowdown"}}}, {down}};
inline constexpr Control to_start{"to-start", N_("Go to the start"), {{{"home"}}}};
inline constexpr Control to_end{"to-end", N_("Go to the end"), {{{"end"}}}};
inline constexpr Control previous_mark{"previous-mark", N_("Previous mark"), {{{"pageup"}}}, {left_bumper}};
inline constexpr Control next_mark{"next-mark", N_("Next mark"), {{{"pagedown"}}}, {right_bumper}};
inline constexpr Control take_over{"take-over", N_("Take over from here"), {{{"t"}}}, {x}};
inline constexpr Control race{"race", N_("Race this replay"), {{{"k"}}}, {y}};
inline constexpr Control new_game{"new-game", N_("New game on this map"), {{{"n"}, {"r"}}}};
inline constexpr Control leave_replay{"leave-replay", N_("Back to your game"), {{{"escape"}, {"v"}}}, {b}};

// In the editor.
inline constexpr Control paint{"paint", N_("Paint; hold it to draw a line"), {{{"space"}, {"enter"}}}, {a}};
inline constexpr Control erase{"erase", N_("Erase"), {{{"backspace"}, {"delete"}}}, {y}};
inline constexpr Control next_brush{"next-brush", N_("Next brush"), {{{"x"}}}, {x}};
inline constexpr Control both_sides{"both-sides", N_("Paint both sides at once"), {{{"b"}}}, {left_bumper}};
inline constexpr Control test{"test", N_("Test the map"), {{{"e"}}}, {right_bumper}};
inline constexpr Control keep_draft{"keep-draft", N_("Save to your maps")};
inline constexpr Control mirror{"mirror", N_("Copy the left half to the right")};
inline constexpr Control generate{"generate", N_("Start from a new map of this size")};
inline constexpr Control clear{"clear", N_("Start from nothing")};
inline constexpr Control leave_editor{"leave-editor", N_("Leave the editor")};
inline constexpr std::array<Control, 7> brushes{{{"brush-1", N_("Brush 1"), {{{"Digit1"}, {"1"}}}},
                                                 {"brush-2", N_("Brush 2"), {{{"Digit2"}, {"2"}}}},
                                                 {"brush-3", N_("Brush 3"), {{{"Digit3"}, {"3"}}}},
                                                 {"brush-4", N_("Brush 4"), {{{"Digit4"}, {"4"}}}},
                                                 {"brush-5", N_("Brush 5"), {{{"Digit5"}, {"5"}}}},
                                                 {"brush-6", N_("Brush 6"), {{{"Digit6"}, {"6"}}}},
                                                 {"brush-7", N_("Brush 7"), {{{"Digit7"}, {"7"}}}}}};

}  // namespace gridcade::input::control
