// What the dialogs offer for Mathmosaic.
#pragma once

#include "catalog/mosaic/kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "presenters/mosaic/controls.hpp"
#include "screens/definition.hpp"

namespace gridcade::mosaic {

inline constexpr auto practice_items = std::to_array<screens::MenuItem>(
    {{N_("Hint"), N_("A good move, as practice"), view::icon::bulb, &hint},
     {N_("Sums"), N_("All that you have made so far"), view::icon::list, &show_journal},
     {N_("Redo"), N_("Lay the tile that you took back"), view::icon::redo, &input::control::redo},
     {N_("Review"), N_("What the bot would have done"), view::icon::graph, &show_review},
     {N_("Make a puzzle"), N_("From this position, to send or keep"), view::icon::pencil, &make_puzzle}});
inline constexpr std::array help_items{
    screens::MenuItem{N_("Rules in pictures"), {}, view::icon::question, &show_rules}};

inline constexpr std::array sharing_items{screens::MenuItem{N_("Save picture"), {}, view::icon::save, &save_picture}};

inline constexpr screens::ModeOffer::Start plain_deal{
    0UZ,
    {play::set_option(answers_option, "shown"), play::set_option(clock_option, "off"),
     play::set_option(topic_option, "none")}};
inline constexpr play::OptionSet puzzle_options{play::set_option(answers_option, "shown")};

consteval screens::ModeOffer::Start duel_with(std::string_view opponent) {
  return {0UZ, {play::SetOption{&players_option, 2}, play::set_option(opponent_option, opponent)}};
}

inline constexpr const char* two_people =
    "M7 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M17 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 20c0-7 10-7 10 0 0-7 10-7 10 0";
inline constexpr auto duels = std::to_array<screens::ModeOffer>(
    {{N_("A friend"), N_("Pass the device to each other."), {{two_people}, view::palette::cyan}, duel_with("friend")},
     {N_("The easy bot"), N_("It often misses the best move."), {{"M5 20v-5"}, view::palette::mint}, duel_with("easy")},
     {N_("The medium bot"),
      N_("It takes the most points that it can."),
      {{"M5 20v-5M12 20V10"}, view::palette::gold},
      duel_with("medium")},
     {N_("The hard bot"),
      N_("It also minds what it leaves for you."),
      {{"M5 20v-5M12 20V10M19 20V4"}, view::palette::coral},
      duel_with("hard")}});

inline constexpr auto modes = std::to_array<screens::ModeOffer>(
    {{N_("A new deal"),
      N_("Score all that you can with your tiles and those that you win."),
      {{"M12 2l9 5v10l-9 5-9-5V7zM12 8v8M8 12h8"}, view::palette::magenta},
      plain_deal},
     {N_("Next puzzle"),
      N_("The first one that you have no star for."),
      {view::icon::onward, view::palette::mint},
      &play_due_puzzle},
     {N_("All puzzles"),
      N_("Eight chapters. The first one is the tutorial."),
      {view::icon::star, view::palette::cyan},
      &show_puzzles},
     {N_("Work it out"),
      N_("Practise one topic, such as the times tables."),
      {{"M5 9h14M5 15h14"}, view::palette::gold},
      &show_topics},
     {N_("Against the clock"),
      N_("Score all that you can in three minutes."),
      {{"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l4 2"}, view::palette::orchid},
      screens::ModeOffer::Start{0UZ,
                                {play::set_option(answers_option, "shown"), play::set_option(clock_option, "on")}}},
     {N_("Duel"),
      N_("Take turns on one board. Each of you scores their own moves."),
      {{two_people}, view::palette::coral},
      screens::ModeOffer::Ways{duels.data(), duels.size()}},
     {N_("Your files"),
      N_("Tile lists and puzzles that you have opened or made."),
      {view::icon::list, view::palette::cyan},
      screens::ModeOffer::ListMaps{}}});

inline constexpr Phrase rules_in_short =
    N_("Lay tiles so that two numbers and a sign meet at a corner, and score the result. With a mouse, pick or drag a "
       "tile, turn it with the wheel or a right click, and click a cell.");

inline constexpr Phrase touch_help =
    N_("By touch, tap a tile in your hand to pick it, and again to turn it. Tap a cell to see what would "
       "happen, and again to lay the tile. Tap a result to see its sum. Pinch to zoom.");

}  // namespace gridcade::mosaic
