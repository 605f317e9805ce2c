#include <algorithm>

#include "games/mosaic/bots.hpp"
#include "mosaic/invariants.hpp"
#include "mosaic/play.hpp"
#include "timeline/timeline.hpp"

namespace gridcade::mosaic {
namespace {

TEST_CASE("a game always ends, its score is the sum of its vortices, and the preview equals the outcome") {
  int full_boards = 0;
  for (std::uint32_t game = 0; game < 60; ++game) {
    const std::uint32_t seed = game / 2;
    Timeline timeline{AnyState(new_game({}, Seed{seed}, {.chains = game % 2 == 0 ? Chains::wild : Chains::balanced}))};
    Random random(Seed{seed}, Stream::bot);
    while (!timeline.now().is_last()) {
      const State before = timeline.now().as<State>();
      REQUIRE(before.tick < 61);
      const Move move = seed % 3 == 0 ? random_move(before, random)
                                      : best_move(before, seed == 1 ? Skill::farsighted : Skill::thrifty);
      const AnyState preview(after(before, move));
      timeline.play(commands_of(place(move)));
      CHECK(timeline.now().to_json() == preview.to_json());
      const char* const fault = fault_of(before, timeline.now().as<State>());
      CHECK_MESSAGE(fault == nullptr, doctest::String(fault));
    }
    full_boards += timeline.now().as<State>().supply.size() > 0 ? 1 : 0;
  }
  CHECK(full_boards > 0);
}

TEST_CASE("a dealt tile has three numbers, two operators weighted 3:3:1:1 and a blank, anywhere") {
  Random random({}, Stream::rules);
  std::array<int, 6> kinds{};
  std::array<int, 14> numbers{};
  std::array<int, corner_count> blanks{};
  for (int count = 0; count < 4000; ++count) {
    const Tile tile = deal_tile(random);
    REQUIRE(std::pair(std::ranges::count_if(tile, &Edge::is_number), std::ranges::count_if(tile, &Edge::is_blank)) ==
            std::pair(3L, 1L));
    for (const Edge edge : tile) {
      ++kinds[std::to_underlying(edge.kind)];
      ++numbers.at(static_cast<std::size_t>(edge.number));
    }
    ++blanks[static_cast<std::size_t>(std::ranges::find_if(tile, &Edge::is_blank) - tile.begin())];
  }
  const auto about = [](double count) { return doctest::Approx(count).epsilon(0.12); };
  for (std::size_t kind = 2; kind < kinds.size(); ++kind) CHECK(kinds[kind] == about(kind < 4 ? 3000 : 1000));
  for (const int count : std::span(numbers).subspan(1)) CHECK(count == about(12'000.0 / 13));
  for (const int count : blanks) CHECK(count == about(4000.0 / 6));
}

}  // namespace
}  // namespace gridcade::mosaic
