// What a player can ask for, and the buttons that usually ask for it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/direction.hpp"
#include "core/message.hpp"
#include "core/players.hpp"

namespace gridcade::input {

enum class Device : std::uint8_t { keyboard, gamepad, pointer };

/// A key by its code, which is its position ("KeyW"), or by what it types in lower case ("r", "arrowup", "ctrl+z").
struct UsualKey {
  std::string_view name;
  /// Otherwise it works, but no text names it, since on some layouts its key does something else.
  bool is_listed = true;
};

/// By the standard gamepad layout's numbers.
enum class PadButton : std::uint8_t {
  a,
  b,
  x,
  y,
  left_bumper,
  right_bumper,
  left_trigger,
  right_trigger,
  select,
  start,
  left_stick,
  right_stick,
  up,
  down,
  left,
  right,
};

enum class Gesture : std::uint8_t { swipe_up, swipe_left, swipe_down, swipe_right, wheel_up, wheel_down };

/// One row of the table of bindings. Each is one constant, and is told from the others by its address.
struct Control {
  /// A player's own key is stored under this, so it never changes.
  std::string_view name;
  /// For the help, and for choosing keys. Without one, only buttons work it.
  Phrase label = {};
  /// The main one first.
  std::array<UsualKey, 3> keys = {};
  std::array<std::optional<PadButton>, 2> pad = {};
  std::optional<Gesture> gesture = std::nullopt;
  std::optional<Direction> direction = std::nullopt;
  /// Whether holding its button asks again and again.
  bool repeats = false;
  /// Whose it is, where two play on one keyboard.
  PlayerId player = PlayerId::first;
};

}  // namespace gridcade::input
