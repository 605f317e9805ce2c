// Mathmosaic's options, by the names that the tool, the address and replays use.
#pragma once

#include "catalog/game_kind.hpp"
#include "core/setup.hpp"
#include "games/mosaic/options.hpp"

namespace gridcade::mosaic {

inline constexpr std::array<std::string_view, 2> chains_names{"wild", "balanced"};
inline constexpr std::array chains_labels{N_("wild"), N_("balanced")};
inline constexpr std::array chains_in_title{N_("wild chains"), Phrase()};
inline constexpr Option chains_option{
    .name = "chains",
    .label = N_("Chains"),
    .in_title = chains_in_title,
    .page_default = std::to_underlying(Chains::balanced),
    .names = chains_names,
    .labels = chains_labels,
    .explanation = N_("Balanced: a result over 99 bursts, and ends its chain. Wild: chains grow without limit.")};

inline constexpr std::array<std::string_view, 4> signs_names{"all", "plus-minus", "no-divide", "times-divide"};
inline constexpr std::array signs_labels{N_("all"), N_("plus-minus"), N_("no-divide"), N_("times-divide")};
inline constexpr std::array signs_in_title{Phrase(), N_("only + and −"), N_("no dividing"), N_("only × and ÷")};
inline constexpr Option signs_option{
    .name = "signs", .label = N_("Signs"), .in_title = signs_in_title, .names = signs_names, .labels = signs_labels};

inline constexpr std::array largest_in_title{N_("numbers up to {0}")};
inline constexpr Option largest_option{.name = "largest",
                                       .label = N_("Largest number"),
                                       .in_title = largest_in_title,
                                       .fallback = largest_dealt_number,
                                       .least = 6,
                                       .most = largest_dealt_number};

inline constexpr std::array<std::string_view, 2> answers_names{"shown", "asked"};
inline constexpr std::array answers_labels{N_("shown"), N_("asked")};
inline constexpr std::array answers_in_title{Phrase(), N_("work it out")};
inline constexpr Option answers_option{.name = "answers",
                                       .label = N_("Results"),
                                       .in_title = answers_in_title,
                                       .names = answers_names,
                                       .labels = answers_labels,
                                       .explanation = N_("Asked: you work out each result yourself.")};

inline constexpr std::array hints_in_title{Phrase(), N_("no hints")};
inline constexpr Option hints_option{.name = "hints",
                                     .label = N_("Hints and undo"),
                                     .in_title = hints_in_title,
                                     .names = on_off_names,
                                     .labels = on_off_labels};

inline constexpr std::array clock_in_title{Phrase(), N_("against the clock")};
inline constexpr Option clock_option{.name = "clock",
                                     .label = N_("Clock"),
                                     .in_title = clock_in_title,
                                     .names = off_on_names,
                                     .labels = off_on_labels,
                                     .explanation = N_("On: the game lasts three minutes.")};

inline constexpr std::array supply_in_title{N_("{0} tiles")};
inline constexpr Option supply_option{
    .name = "supply",
    .label = N_("Tiles at the start"),
    .in_title = supply_in_title,
    .fallback = usual_supply,
    .fallback_for =
        [](const Setup& setup) { return setup.value_of(clock_option) != 0 ? largest_supply : usual_supply; },
    .least = 5,
    .most = largest_supply};

inline constexpr std::array<std::string_view, 4> opponent_names{"friend", "easy", "medium", "hard"};
inline constexpr std::array opponent_in_title{Phrase(), N_("against the easy bot"), N_("against the medium bot"),
                                              N_("against the hard bot")};
inline constexpr Option opponent_option{.name = "opponent", .in_title = opponent_in_title, .names = opponent_names};

inline Options options_of(const Setup& setup) {
  return {.chains = static_cast<Chains>(setup.value_of(chains_option)),
          .symbols = {static_cast<Signs>(setup.value_of(signs_option)), setup.value_of(largest_option)},
          .supply = setup.value_of(supply_option),
          .asks_answers = setup.value_of(answers_option) != 0,
          .has_hints = setup.value_of(hints_option) == 0,
          .has_clock = setup.value_of(clock_option) != 0};
}

}  // namespace gridcade::mosaic
