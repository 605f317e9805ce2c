// The shipped puzzles, which are the files of assets/mosaic/puzzles/ in the order of their names.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/message.hpp"

namespace gridcade::mosaic {

inline constexpr std::size_t puzzles_in_a_chapter = 5;

struct Chapter {
  Phrase title;
  Phrase idea;
  /// The tests prove these.
  std::array<std::int16_t, puzzles_in_a_chapter> best_scores;
};

inline constexpr auto chapters = std::to_array<Chapter>({
    {N_("First sums"),
     N_("Where three tiles meet, two numbers and a sign make a sum, and you score its result."),
     {10, 6, 8, 8, 19}},
    {N_("Turning"), N_("A tile can lie six ways. One tile can make several sums at once."), {12, 20, 27, 26, 36}},
    {N_("Penalties"),
     N_("Three numbers, three signs or a division with a remainder cost you points."),
     {12, 12, 33, 61, 106}},
    {N_("Seven and eleven"),
     N_("In a whole game, a 7 wins you a tile and an 11 wins two. Each best solution here makes one."),
     {7, 22, 24, 24, 37}},
    {N_("Gold"), N_("A result of exactly 13 is golden, and worth 100 more points."), {113, 115, 123, 226, 266}},
    {N_("Charges"),
     N_("A result from 14 to 99 is a charge. It jumps into a neighbouring sum that waits with a question mark."),
     {27, 36, 138, 145, 186}},
    {N_("Chains"),
     N_("A charge makes a new result, which can jump on. One over 99 bursts, and ends the chain."),
     {47, 150, 88, 411, 573}},
    {N_("Locked tiles"),
     N_("Gold locks the tile that made it, and no charge can jump into a locked tile."),
     {54, 77, 167, 431, 990}},
});

inline constexpr std::size_t puzzle_count = chapters.size() * puzzles_in_a_chapter;
/// Its place among the built-in maps. Stored games hold these numbers, so new puzzles go at the end.
inline constexpr std::size_t first_puzzle = 2;

constexpr const Chapter& chapter_of(std::size_t puzzle) { return chapters[puzzle / puzzles_in_a_chapter]; }
constexpr std::int64_t best_score_of(std::size_t puzzle) {
  return chapter_of(puzzle).best_scores[puzzle % puzzles_in_a_chapter];
}

}  // namespace gridcade::mosaic
