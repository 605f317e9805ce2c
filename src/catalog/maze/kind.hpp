// Key Maze's row of the catalog.
#pragma once

#include <array>

#include "catalog/tool_parts.hpp"

namespace gridcade::maze {

inline constexpr std::array<std::string_view, 3> mode_names{"stand", "run", "turns"};
inline constexpr std::array mode_labels{N_("stand"), N_("run"), N_("turns")};
inline constexpr std::array<std::string_view, 3> speed_names{"easy", "normal", "hard"};
inline constexpr std::array speed_labels{N_("easy"), N_("normal"), N_("hard")};
inline constexpr std::array mode_in_title{Phrase(), N_("running"), N_("by turns")};
inline constexpr Option mode_option{
    .name = "mode",
    .label = N_("Mode"),
    .in_title = mode_in_title,
    .names = mode_names,
    .labels = mode_labels,
    .explanation = N_(
        "Stand: you move while a key is down. Run: you keep going until a wall. Turns: ghosts move only when you do.")};
inline constexpr std::array speed_in_title{N_("slow ghosts"), Phrase(), N_("fast ghosts")};
inline constexpr Option speed_option{.name = "speed",
                                     .label = N_("Ghosts"),
                                     .in_title = speed_in_title,
                                     .fallback = 1,
                                     .names = speed_names,
                                     .labels = speed_labels,
                                     .explanation = N_("How fast the ghosts are. On hard, they are as fast as you.")};

inline constexpr std::array depth_in_title{N_("maze {0}")};
inline constexpr Option depth_option{
    .name = "depth", .in_title = depth_in_title, .fallback = 1, .least = 1, .most = 1'000'000};

/// A result is steps and then ticks in one number, negated, since fewer of each is better.
inline constexpr std::int64_t step_weight = tick_limit + 1;

const GameKind& kind();
const ToolParts& tool_parts();

}  // namespace gridcade::maze
