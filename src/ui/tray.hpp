// Beside or under the board: things to pick, such as tiles or brushes, tools, and notes on what is happening.
#pragma once

#include <string>
#include <vector>

#include "core/short_list.hpp"
#include "ui/action.hpp"
#include "ui/layout.hpp"
#include "ui/widgets.hpp"

namespace gridcade::ui {

struct Tool {
  Icon icon = Icon::help;
  /// Its key, for the button's corner.
  std::string_view cap;
  Action action;
  bool is_available = true;
  bool is_on = false;
  bool operator==(const Tool&) const = default;
};

struct Tray {
  /// The places for pictures, which whoever owns the tray draws. With none, there is no tray.
  std::size_t pictures = 0;
  std::optional<std::size_t> picked = std::nullopt;
  ShortList<Tool, 6> tools = {};
  const std::vector<Note>* notes = nullptr;
  /// Changes whenever the notes do.
  int revision = 0;
  bool operator==(const Tray&) const = default;
};

Action draw_tray(Painter& painter, const Layout& layout, const Tray& tray, bool by_touch);

}  // namespace gridcade::ui
