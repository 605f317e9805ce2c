// The numbers beside or above the board.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "ui/layout.hpp"
#include "ui/painter.hpp"

namespace gridcade::ui {

struct Stat {
  enum class Form : std::uint8_t {
    number,
    /// `value` figures in a row of `whole` places.
    lives,
    /// A number, with a bar that fills as it falls from `whole` to nothing.
    countdown,
  };

  const char* label = "";
  std::int64_t value = 0;
  Form form = Form::number;
  int whole = 0;

  bool operator==(const Stat&) const = default;
};

/// With its thousands set apart by spaces.
std::string grouped(std::int64_t number);

/// The first is the headline. Those that do not fit are left out.
void draw_scores(Painter& painter, view::Scene& figures, const Layout& layout, std::span<const Stat> stats);

}  // namespace gridcade::ui
