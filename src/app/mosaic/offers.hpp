// What the dialogs offer for Mathmosaic. No word of it is shown before they have loaded.
#pragma once

#include "app/definition.hpp"
#include "app/mosaic/actions.hpp"
#include "app/mosaic/controls.hpp"
#include "catalog/mosaic/kind.hpp"

namespace gridcade::mosaic {

inline constexpr auto menu = std::to_array<app::MenuItem>(
    {{"Hint", "Shows a good move, and makes the game practice", ui::UseControl{&hint}},
     {"Redo", "Lay the tile that you took back", ui::PlayAction::redo},
     {"Rules", "In pictures", show_own(OwnDialog::rules)},
     {"Sums", "All that you have made so far", show_own(OwnDialog::journal)},
     {"Review", "What the bot would have done", show_own(OwnDialog::review)},
     {"Make a puzzle", "From this position, to send or keep", show_own(OwnDialog::new_puzzle)}});

consteval ui::ChooseMap duel_with(std::string_view opponent) {
  return {0, {ui::SetOption{&players_option, 2}, ui::set_option(opponent_option, opponent)}};
}

inline constexpr const char* two_people =
    "M7 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M17 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 20c0-7 10-7 10 0 0-7 10-7 10 0";
inline constexpr auto duels = std::to_array<app::ModeOffer>(
    {{"A friend", "Pass the device to each other.", {two_people, view::palette::cyan}, duel_with("friend")},
     {"The easy bot", "It often misses the best move.", {"M5 20v-5", view::palette::mint}, duel_with("easy")},
     {"The medium bot",
      "It takes the most points that it can.",
      {"M5 20v-5M12 20V10", view::palette::gold},
      duel_with("medium")},
     {"The hard bot",
      "It also minds what it leaves for you.",
      {"M5 20v-5M12 20V10M19 20V4", view::palette::coral},
      duel_with("hard")}});
inline constexpr std::span<const app::ModeOffer> duel_ways = duels;

inline constexpr auto modes = std::to_array<app::ModeOffer>(
    {{"A new deal",
      "Score all that you can with your tiles and those that you win.",
      {"M12 2l9 5v10l-9 5-9-5V7zM12 8v8M8 12h8", view::palette::magenta},
      plain_deal},
     {"Puzzles",
      "Find the best score. The first chapter is the tutorial.",
      {"M12 3l3 6 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z", view::palette::mint},
      show_own(OwnDialog::puzzles)},
     {"Work it out",
      "The page shows no results. You calculate each one.",
      {"M5 9h14M5 15h14", view::palette::gold},
      ui::ChooseMap{0, {ui::set_option(answers_option, "asked"), ui::set_option(clock_option, "off")}}},
     {"Against the clock",
      "Score all that you can in three minutes.",
      {"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l4 2", view::palette::orchid},
      ui::ChooseMap{0, {ui::set_option(answers_option, "shown"), ui::set_option(clock_option, "on")}}},
     {"Duel",
      "Take turns on one board. Each of you scores their own moves.",
      {two_people, view::palette::coral},
      {},
      &duel_ways},
     {"Your files",
      "Tile lists and puzzles that you have opened or made.",
      {"M9 5h12M9 12h12M9 19h12M4 5h0M4 12h0M4 19h0", view::palette::cyan},
      ui::Show{ui::DialogKind::maps}}});

inline constexpr auto presets =
    std::to_array<app::Preset>({{"6–7",
                                 "Starter: adding and subtracting, with tiles up to 6.",
                                 {ui::set_option(signs_option, "plus-minus"), {&largest_option, 6}}},
                                {"8–9",
                                 "Junior: multiplying too, with tiles up to 10.",
                                 {ui::set_option(signs_option, "no-divide"), {&largest_option, 10}}},
                                {"10+",
                                 "Standard: all four signs, with tiles up to 13.",
                                 {ui::set_option(signs_option, "all"), {&largest_option, 13}}}});

inline constexpr const char* rules_in_short =
    "Lay tiles so that two numbers and a sign meet at a corner, and score the result. The menu has the rules in "
    "pictures. With a mouse, pick or drag a tile, turn it with the wheel or a right click, and click a cell.";

inline constexpr const char* touch_help =
    "By touch, tap a tile in your hand to pick it, and again to turn it. Tap a cell to see what would "
    "happen, and again to lay the tile. Tap a light to see its sum. Pinch to zoom.";

}  // namespace gridcade::mosaic
