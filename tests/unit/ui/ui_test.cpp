#include <doctest/doctest.h>

#include "ui/dialog_focus.hpp"
#include "ui/layout.hpp"

namespace gridcade::ui {
namespace {

bool overlap(view::Rect one, view::Rect other) {
  return std::min(one.max.x, other.max.x) > std::max(one.min.x, other.min.x) + 1 &&
         std::min(one.max.y, other.max.y) > std::max(one.min.y, other.min.y) + 1;
}

constexpr auto screens =
    std::to_array<view::Vec2>({{320, 568}, {360, 640}, {568, 320}, {750, 342}, {768, 1024}, {1280, 720}, {1920, 1080}});
constexpr auto all_needs = std::to_array<Needs>({{{19, 21}},
                                                 {{40, 5}, true},
                                                 {{9, 8}, false, 3},
                                                 {{9, 8}, true, 3},
                                                 {{19, 21}, false, 7, true},
                                                 {{19, 21}, false, 0, false, true}});

std::vector<view::Rect> fixed_parts(const Layout& layout) {
  std::vector parts{layout.hints};
  for (std::size_t index = 0; index < 3; ++index) parts.push_back(layout.tabs.at(index));
  for (std::size_t index = 0; index < 4; ++index) parts.push_back(layout.buttons.at(index));
  return parts;
}

TEST_CASE("the parts of the layout stay in the window and apart, on any screen and at any size") {
  for (const view::Vec2 screen : screens) {
    for (const float size : {1.F, 1.5F}) {
      for (const Needs& needs : all_needs) {
        const Layout layout = lay_out(screen, unit_for(screen, 1, size), needs);
        std::vector parts = fixed_parts(layout);
        parts.insert(parts.end(), {layout.board, layout.scores.value_or(layout.dialog), layout.replay_bar, layout.tools,
                                   layout.notes});
        for (std::size_t index = 0; index < needs.pictures; ++index) parts.push_back(layout.picture(index));
        INFO(screen.x, " × ", screen.y, " at ", size, ", case ", &needs - all_needs.data());
        for (const view::Rect& part : parts) {
          CHECK((part.min.x >= 0 && part.min.y >= 0 && part.max.x <= screen.x && part.max.y <= screen.y));
          CHECK(std::ranges::none_of(parts,
                                     [&](const view::Rect& other) { return &other != &part && overlap(part, other); }));
        }
      }
    }
  }
}

TEST_CASE("the tabs and the buttons stay where they are whatever is shown, and no pause or ending covers them") {
  for (const view::Vec2 screen : screens) {
    const float unit = unit_for(screen, 1, 1);
    const std::vector first = fixed_parts(lay_out(screen, unit, all_needs.front()));
    for (const Needs& needs : all_needs) {
      const Layout layout = lay_out(screen, unit, needs);
      CHECK(fixed_parts(layout) == first);
      CHECK(std::ranges::none_of(first, [&](const view::Rect& part) { return overlap(part, layout.dialog); }));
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
  for (const Stat::Form form : {number, ratio, time, lead}) text += text_of({{}, 65, form, 70}) + ";";
  CHECK(text == "65;65/70;1:05;+65;");
}

}  // namespace
}  // namespace gridcade::ui
