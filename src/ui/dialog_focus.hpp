// Which of a dialog's buttons the keys and the gamepad act on. The focus counts all of them, in reading order.
#pragma once

#include "core/direction.hpp"
#include "ui/dialog.hpp"

namespace gridcade::ui {

std::vector<const Button*> buttons_of(const Dialog& dialog);
int first_focus(const Dialog& dialog);

/// What a button is, whatever else its dialog holds.
struct ButtonKey {
  enum class Part : std::uint8_t { choice, item, header, row, button };

  Part part;
  /// Of its row of choices, its item or its row of the table; or else its own text.
  std::string name;
  /// Within that.
  int column = 0;
  /// Of that row, item or button among those of its part, for when the name has gone.
  int index = 0;

  bool operator==(const ButtonKey&) const = default;
};
/// In the order of `buttons_of`.
std::vector<ButtonKey> keys_of(const Dialog& dialog);
/// That button, or else the first button of what has taken its place.
int find_button(std::span<const ButtonKey> keys, const ButtonKey& wanted);

/// `columns` is how many items the page has put in a row.
int moved_focus(const Dialog& dialog, int focus, Direction way, int columns);

}  // namespace gridcade::ui
