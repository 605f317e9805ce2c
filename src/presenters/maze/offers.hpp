// What the dialogs offer and say for Key Maze.
#pragma once

#include "screens/chase_presenter.hpp"

namespace gridcade::maze {

/// The courses whose maps these are use W, A, D and Z.
inline constexpr input::Control down_by_z{.name = "down-too",
                                          .label = N_("Down, by a second key"),
                                          .keys = {{{"KeyZ"}, {"z"}}},
                                          .direction = Direction::down};
inline constexpr input::Control wait{
    .name = "wait", .label = N_("Wait a turn, or stop"), .keys = {{{"."}}}, .pad = {input::PadButton::a}};
inline constexpr input::Control hint{
    "maze-hint", N_("Show the next step"), {{{"n"}}}, {input::PadButton::right_trigger}};
inline constexpr input::Control solvers_run{"solvers-run", N_("Watch the solver"), {{{"j"}}}};

inline constexpr auto modes =
    std::to_array<screens::ModeOffer>({{N_("Next maze"),
                                        N_("The first one that you have no medal for."),
                                        {view::icon::onward, view::palette::mint},
                                        screens::ModeOffer::NextMap{}},
                                       {N_("All mazes"),
                                        N_("Six chapters, and your own maps."),
                                        {view::icon::grid, view::palette::cyan},
                                        screens::ModeOffer::ListMaps{}},
                                       {N_("Tour"),
                                        N_("All our mazes, chapter by chapter, on three lives."),
                                        {view::icon::path, view::palette::gold},
                                        screens::ModeOffer::StartTour{}},
                                       {N_("Endless"), N_("Ever larger new mazes, on three lives."),
                                        screens::endless_emblem, screens::ModeOffer::Start{EndlessMaps{}}}});

inline constexpr std::array practice{
    screens::MenuItem{N_("Hint"), N_("The next step, as practice"), view::icon::bulb, &hint},
    screens::MenuItem{N_("Solver"), N_("Watch it win this game"), view::icon::film, &solvers_run}};

/// By `Kind`.
inline constexpr std::array ways_of_hunting{
    N_("A wanderer: it walks at random, and turns back only at a dead end."),
    N_("A watcher: it wanders until it sees you along a row or a column, and then comes straight at you."),
    N_("A hunter: it always takes the shortest way to you. Lead it round a block.")};

inline constexpr Phrase rules_in_short =
    N_("Take every key, then reach the door, and never meet a ghost. Par is the fewest steps that would do it. By "
       "turns, a cross marks each cell that a ghost could step to. "
       "Click or tap a cell to walk there. With a screen reader, choose the mode by turns: it tells you the way "
       "after each step.");

}  // namespace gridcade::maze
