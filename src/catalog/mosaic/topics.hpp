// The options of Mathmosaic's topics, and what the catalog does with a game of one.
#pragma once

#include "catalog/game_kind.hpp"
#include "games/mosaic/topic/game.hpp"

namespace gridcade::mosaic {

/// By `Topic::Kind`. A listed topic needs no name, since its file selects it.
inline constexpr std::array<std::string_view, 8> topic_names{"none",  "add-10", "add-20",       "add-100",
                                                             "times", "divide", "times-divide", "integers"};
inline constexpr std::array topic_labels{N_("Our mistakes"),
                                         N_("+ and − to 10"),
                                         N_("+ and − to 20"),
                                         N_("+ and − to 100"),
                                         N_("Multiplying"),
                                         N_("Dividing"),
                                         N_("Multiplying and dividing"),
                                         N_("Negative numbers")};
inline constexpr Option topic_option{.name = "topic", .names = topic_names, .labels = topic_labels};

inline constexpr std::array<std::string_view, 11> tables_names{"2", "3", "4",  "5",  "6", "7",
                                                               "8", "9", "10", "11", "12"};
inline constexpr Option tables_option{.name = "tables",
                                      .fallback = usual_tables,
                                      .names = tables_names,
                                      .picks = Option::Picks::several,
                                      .most = (1 << tables_names.size()) - 1};

inline constexpr Option sums_option{.name = "sums", .fallback = usual_sums, .least = 5, .most = most_sums};

/// By its option, or by a list of facts.
bool is_topic(const Setup& setup);
/// A listed one has no facts yet.
Topic topic_of(const Setup& setup);

// These are for a setup that is of a topic.
Reading<AnyState> start_topic(const Setup& setup);
std::optional<Conflict> conflict_with_topic(const Setup& setup);
std::string title_of_topic(const Setup& setup);

}  // namespace gridcade::mosaic
