// Keys of the player's own choice. Each stands for a control's usual key, so nothing else needs to know of them.
#pragma once

#include <array>

#include "platform/page.hpp"
#include "store/settings.hpp"

namespace gridcade::app {

struct Control {
  /// The usual key. Its place is the control's name in what is stored.
  platform::Key key;
  std::string_view cap;
  const char* meaning;
};

inline constexpr auto controls = std::to_array<Control>({{{"ArrowUp", "arrowup"}, "↑", "Up"},
                                                         {{"ArrowDown", "arrowdown"}, "↓", "Down"},
                                                         {{"ArrowLeft", "arrowleft"}, "←", "Left"},
                                                         {{"ArrowRight", "arrowright"}, "→", "Right"},
                                                         {{"Space", " "}, "Space", "Pause"},
                                                         {{"Backspace", "backspace"}, "Backspace", "Rewind"},
                                                         {{"KeyR", "r"}, "R", "Restart"},
                                                         {{"KeyM", "m"}, "M", "Sound"},
                                                         {{"Period", "."}, ".", "Wait"},
                                                         {{"KeyQ", "q"}, "Q", "Turn left"},
                                                         {{"KeyE", "e"}, "E", "Turn right; editor"},
                                                         {{"KeyX", "x"}, "X", "Next tile; overlay"},
                                                         {{"KeyU", "u"}, "U", "Undo"},
                                                         {{"KeyI", "i"}, "I", "Redo; last death"},
                                                         {{"KeyG", "g"}, "G", "Hint"},
                                                         {{"KeyV", "v"}, "V", "Replay"}});

/// The key that this one stands for.
platform::Key remapped(const store::Settings& settings, platform::Key key);
/// What the cap of the key that works a control says.
std::string cap_of(const store::Settings& settings, const Control& control);

/// Enter, Esc and Tab stay as they are, so that the settings can always be reached again.
bool can_be_bound(const platform::Key& key);
/// A control whose key this was gets the other's in exchange.
void rebind(store::Settings& settings, const Control& control, const platform::Key& key);

}  // namespace gridcade::app
