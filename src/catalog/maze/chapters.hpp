// The tour: the maps of assets/maze/, by the numbers in their names, in the order of their measured difficulty.
#pragma once

#include "catalog/maze/kind.hpp"
#include "games/maze/state.hpp"

namespace gridcade::maze {

inline constexpr auto chapters = std::to_array<TourChapter>({
    {N_("Keys"), N_("There are no ghosts yet. Find the order of the keys that takes the fewest steps."), 5},
    {N_("Three ghosts"), N_("A wanderer walks at random, a watcher comes when it sees you, and a hunter always comes."),
     6},
    {N_("Habits"), N_("A wanderer turns back only at a dead end. A watcher forgets you once you are round a corner."),
     7},
    {N_("Loops"), N_("You are faster than a hunter. Lead it round a loop, and leave dead ends until it is far behind."),
     6},
    {N_("All together"), N_("Every kind of ghost is here. Keep two ways open."), 6},
    {N_("Puzzles"), N_("Ghosts move only when you step or wait, and they answer the same moves in the same way."), 6},
});

// clang-format off
inline constexpr auto tour_stops = std::to_array<TourStop>({
    {1}, {13}, {2}, {14}, {15},
    {16}, {3}, {5}, {7}, {17}, {18},
    {4}, {19}, {20}, {6}, {21}, {22}, {23},
    {24}, {25}, {26}, {11}, {27}, {8},
    {9}, {28}, {10}, {29}, {30}, {12},
    {31, Seed{4}}, {32, Seed{1}}, {33, Seed{2}}, {34, Seed{8}}, {35, Seed{6}}, {36, Seed{1}},
});
// clang-format on

inline constexpr TourPlan tour_plan{tour_stops, chapters, [](Setup& setup) {
                                      setup.choose(mode_option, std::to_underlying(Mode::turns));
                                      setup.choose(speed_option, std::to_underlying(Speed::normal));
                                    }};

}  // namespace gridcade::maze
