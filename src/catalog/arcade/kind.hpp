// PacMan's row of the catalog.
#pragma once

#include "catalog/tool_parts.hpp"

namespace gridcade::arcade {

inline constexpr std::array level_in_title{N_("from level {0}")};
inline constexpr Option level_option{.name = "level",
                                     .label = N_("Level"),
                                     .in_title = level_in_title,
                                     .fallback = 1,
                                     .least = 1,
                                     .most = 1'000'000,
                                     .is_for_practice = true};
inline constexpr std::array<std::string_view, 3> rules_names{"sight", "classic", "rush"};
inline constexpr std::array rules_labels{N_("sight"), N_("classic"), N_("rush")};
inline constexpr std::array rules_in_title{Phrase(), N_("classic rules"), Phrase()};
inline constexpr Option rules_option{
    .name = "rules",
    .label = N_("Rules"),
    .in_title = rules_in_title,
    .names = rules_names,
    .labels = rules_labels,
    .explanation = N_("Sight: a ghost chases you only while it sees you. Classic: each ghost always "
                      "knows where you are, and has its own way to hunt.")};
inline constexpr std::array rounds_in_title{N_("{0} rounds")};
inline constexpr Option rounds_option{
    .name = "rounds", .in_title = rounds_in_title, .fallback = 2, .least = 2, .most = 20};

const GameKind& kind();
const ToolParts& tool_parts();

}  // namespace gridcade::arcade
