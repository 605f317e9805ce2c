#include "games/mosaic/daily_puzzle.hpp"

#include "catalog/address.hpp"
#include "catalog/mosaic/kind.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "games/mosaic/bots.hpp"
#include "mosaic/play.hpp"

namespace gridcade::mosaic {
namespace {

Setup puzzle_on(std::uint32_t date) {
  return finished(make_daily_setup(kind(), {puzzle_series(kind()), Date{date}}, {}));
}

TEST_CASE("what a date's puzzle is never changes") {
  std::string hashes;
  // A whole week, a leap day, and the first and the last date.
  for (const std::uint32_t date :
       {20270104U, 20270105U, 20270106U, 20270107U, 20270108U, 20270109U, 20270110U, 20280229U, 20000101U, 99991231U})
    hashes += to_text(Hasher().add(std::string_view(puzzle_on(date).files.front())).result()).substr(0, 8) + " ";
  CHECK(hashes == "5e57b7ee 2a751caf f8848b34 6a2e805d 720fe11d 550b69d1 911e62cf 2571e7fd 13b22366 885c4155 ");
}

TEST_CASE("a daily puzzle has one best solution, which from Tuesday on the greedy bot misses") {
  for (std::uint32_t date = 20270301; date <= 20270304; ++date) {
    CAPTURE(date);
    const Setup setup = puzzle_on(date);
    const State start = kind().start(setup)->value.as<State>();
    const Proof proof = solve(start);
    CHECK(proof.solutions == 1);
    State greedy = start;
    while (!is_over(greedy.status)) greedy = after(greedy, best_move(greedy, Skill::greedy));
    CHECK((greedy.score < proof.best.score || weekday_of(Date{date}) == 0));
    CHECK(daily_game_of(kind(), setup) == DailyGame{puzzle_series(kind()), Date{date}});
  }
}

TEST_CASE("a puzzle is a day's only with that day's seed, and with no option") {
  Setup setup = puzzle_on(20270104);
  Setup asked = setup;
  asked.choose(answers_option, 1);
  CHECK_FALSE(daily_game_of(kind(), asked));
  setup.seed = Seed{20270105};
  CHECK_FALSE(daily_game_of(kind(), setup));
}

TEST_CASE("a solution's grade is the product of its moves' places among those that score the most") {
  const State start = new_puzzle(read_puzzle("Mathmosaic puzzle\nlaid 0 0  _ 5 _ _ _ _\nlaid 1 0  _ _ _ _ _ +\n"
                                             "open 1 -1\ntile 1 _ 3 4 _ _\n")
                                     ->value);
  const auto grade = [&](int turns) {
    Solution solution;
    solution.moves.add_if_room({0, {1, -1}, turns});
    return grade_of(start, {&solution, 1});
  };
  CHECK((grade(0).tries == 1 && grade(0).starts_greedily));
  CHECK((grade(1).tries == 2 && !grade(1).starts_greedily));
  CHECK(grade(2).tries == 6);
}

TEST_CASE("an address names a day's puzzle") {
  const std::array kinds{&kind()};
  const auto read = [&](const char* fragment) { return read_address(fragment, kinds, Date{20261225}); };
  CHECK(read("game=mosaic&puzzle=today").daily == DailyGame{puzzle_series(kind()), Date{20261225}});
  CHECK(read("game=mosaic&puzzle=2031-02-03").daily == DailyGame{puzzle_series(kind()), Date{20310203}});
  CHECK(read("game=mosaic&puzzle=2031-02-30").complaints.size() == 1);
  CHECK(weekday_of(Date{20261225}) == 4);
}

}  // namespace
}  // namespace gridcade::mosaic
