// What the dialogs offer and say for Key Maze. No word of it is shown before they have loaded.
#pragma once

#include "app/chase_presenter.hpp"
#include "app/maze/solver_help.hpp"

namespace gridcade::maze {

/// The courses whose maps these are use W, A, D and Z.
inline constexpr input::Control down_by_z{.name = "down-too",
                                          .label = N_("Down, by a second key"),
                                          .keys = {{{"KeyZ"}, {"z"}}},
                                          .direction = Direction::down};
inline constexpr input::Control wait{
    .name = "wait", .label = N_("Wait a turn, or stop"), .keys = {{{"."}}}, .pad = {input::PadButton::a}};
inline constexpr input::Control tour{"tour", N_("Start the tour")};
inline constexpr input::Control next_map{"next-map", N_("Next map, after a win")};
inline constexpr input::Control hint{
    "maze-hint", N_("Show the next step"), {{{"n"}}}, {input::PadButton::right_trigger}};
inline constexpr input::Control solvers_run{"solvers-run", N_("Watch the solver"), {{{"j"}}}};

inline constexpr ui::GameAction hint_action{std::to_underlying(SolverHelp::Request::hint)};
inline constexpr ui::GameAction run_action{std::to_underlying(SolverHelp::Request::run)};

inline constexpr auto modes = std::to_array<app::ModeOffer>(
    {{N_("Tour"),
      N_("All our mazes, chapter by chapter, on three lives."),
      {"M4 20h8a4 4 0 0 0 0-8 4 4 0 0 1 0-8h8M17 1l3 3-3 3", view::palette::gold},
      ui::StartTour{}},
     {N_("Endless"), N_("Ever larger new mazes, on three lives."), app::endless_emblem, ui::PlayAction::start_endless},
     app::maps_mode});

inline constexpr auto menu = std::to_array<app::MenuItem>({{N_("Hint"), N_("The next step, as practice"), hint_action},
                                                           {N_("Solver"), N_("Watch it win this game"), run_action},
                                                           app::chase_menu[0],
                                                           app::chase_menu[1],
                                                           app::chase_menu[2]});

/// By `Kind`.
inline constexpr std::array ways_of_hunting{
    N_("A wanderer: it walks at random, and turns back only at a dead end."),
    N_("A watcher: it wanders until it sees you along a row or a column, and then comes straight at you."),
    N_("A hunter: it always takes the shortest way to you. Lead it round a block.")};

inline constexpr Phrase rules_in_short =
    N_("Take every key, then reach the target, and never meet a ghost. Par is the fewest steps that would do it. "
       "Click or tap a cell to walk there. With a screen reader, choose the mode by turns: it tells you the way "
       "after each step.");

}  // namespace gridcade::maze
