#include <doctest/doctest.h>

#include "ui/dialog_focus.hpp"
#include "ui/layout.hpp"

namespace gridcade::ui {
namespace {

bool overlap(view::Rect one, view::Rect other) {
  return std::min(one.max.x, other.max.x) > std::max(one.min.x, other.min.x) + 1 &&
         std::min(one.max.y, other.max.y) > std::max(one.min.y, other.min.y) + 1;
}

TEST_CASE("the parts of the layout stay in the window and apart, on any screen") {
  for (const view::Vec2 screen :
       std::to_array<view::Vec2>({{320, 568}, {360, 640}, {750, 342}, {1000, 700}, {2560, 1080}})) {
    for (const Needs& needs : std::to_array<Needs>(
             {{{19, 21}}, {{40, 5}, true}, {{9, 8}, false, 3, true}, {{9, 8}, true, 3}, {{19, 21}, false, 7, true}})) {
      const Layout layout = lay_out(screen, unit_for(screen, 1, 1), needs);
      std::vector parts{layout.board,      layout.menu,  layout.scores, layout.hints,
                        layout.replay_bar, layout.tools, layout.notes};
      for (std::size_t index = 0; index < needs.pictures; ++index) parts.push_back(layout.picture(index));
      INFO(screen.x, " × ", screen.y, " with ", needs.pictures, " pictures");
      for (const view::Rect& part : parts) {
        CHECK((part.min.x >= 0 && part.min.y >= 0 && part.max.x <= screen.x && part.max.y <= screen.y));
        CHECK(std::ranges::none_of(parts,
                                   [&](const view::Rect& other) { return &other != &part && overlap(part, other); }));
      }
    }
  }
}

TEST_CASE("the focus moves by rows and columns, enters a choice at what is chosen, and goes round the ends") {
  // Buttons 0 to 2 are the choice, 3 to 7 the items, and 8 and 9 the last row.
  const Dialog dialog{.heading = "",
                      .choices = {{"", std::vector<Button>(3), 1}},
                      .items = std::vector<Item>(5),
                      .buttons = std::vector<Button>(2),
                      .first_item = 2};
  std::vector path{first_focus(dialog)};
  using enum Direction;
  for (const Direction way : {down, down, down, up, right, right, up, right, up, up, down})
    path.push_back(moved_focus(dialog, path.back(), way, 3));
  CHECK(path == std::vector{5, 7, 8, 1, 8, 9, 9, 6, 7, 4, 1, 3});
}

TEST_CASE("each form of a number has its text") {
  using enum Stat::Form;
  std::string text;
  for (const Stat::Form form : {number, ratio, time, lead}) text += text_of({"", 65, form, 70}) + ";";
  CHECK(text == "65;65/70;1:05;+65;");
}

}  // namespace
}  // namespace gridcade::ui
