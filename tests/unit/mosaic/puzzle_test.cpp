// Puzzles: their format, their rules, the solver, and making one from a position.
#include "formats/mosaic/puzzle.hpp"
#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/position.hpp"
#include "games/mosaic/solver.hpp"
#include "mosaic/play.hpp"
#include "refusal.hpp"

namespace gridcade::mosaic {
namespace {

using doctest::Contains;

constexpr std::string_view first_sum =
    "Mathmosaic puzzle\ntitle A first sum\nlaid 0 0  6 - 2 9 + _\n"
    "laid 1 -1  5 + _ 11 * 8\nopen 0 -1\nopen 1 0\ntile 9 - 4 12 * _\n";

Puzzle puzzle_of(std::string_view text) {
  Reading<Puzzle> puzzle = read_puzzle(text);
  REQUIRE_MESSAGE(puzzle.has_value(), test::errors_of(puzzle));
  return std::move(puzzle->value);
}

doctest::String errors_with(std::string_view lines) {
  return test::errors_of(read_puzzle(std::string(first_sum).append(lines)));
}

TEST_CASE("a puzzle reads the same however it is typed") {
  CHECK(write_puzzle(puzzle_of(first_sum)) == first_sum);
  CHECK(
      puzzle_of(
          "For 6.B\n\n  MATHMOSAIC Puzzle # today's\nTitle\tA first sum;;\nopen,1,0\nTILE 9–4 12 × _\n"
          "# the position\nlaid 0 0 6-2 9+_\nlaid;1;−1;5;+;_;11;·;8\nopen 0 -1 # the best\nchains balanced\nmoves 1") ==
      puzzle_of(first_sum));
  const std::string full = "Mathmosaic puzzle\nchains wild\nopen 0 0\ntile 1 2 3 4 5 6\ntile _ _ _ _ _ _\nmoves 1\n";
  CHECK(write_puzzle(puzzle_of(full)) == full);
  CHECK(puzzle_of("Mathmosaic puzzle\ntitle\nopen 0 0\ntile 1 2 3 4 5 6").title.empty());
}

TEST_CASE("a puzzle is told from a tile list by its lines") {
  CHECK(is_puzzle(first_sum));
  CHECK(is_puzzle("Mathmosaic puzzle\n"));
  CHECK(is_puzzle("Mathmosaic puzzle\ntile 1 2 3 4 5 6\n"));
  CHECK_FALSE(is_puzzle("Mathmosaic puzzle\n6 - 2 9 + _\n"));
  CHECK_FALSE(is_puzzle("open the door\n6 - 2 9 + _\n"));
  const std::string_view headless = first_sum.substr(first_sum.find("laid"));
  CHECK(is_puzzle(headless));
  CHECK(test::errors_of(read_puzzle(headless)) == Contains("1:1: A puzzle starts with the line 'Mathmosaic puzzle'"));
}

TEST_CASE("a malformed puzzle is refused with the cause and the line") {
  for (const char* line :
       {"opne 1 1", "open 1", "open 1 1 1", "laid 2 2", "tile", "chains tame", "title Again", "moves"})
    CHECK(errors_with(line) == Contains("8:1: This line does not fit a puzzle."));
  CHECK(errors_with("moves 1\nmoves 1") == Contains("9:1: This line does not fit"));
  CHECK(errors_with("open 4 1") == Contains("8:6: The cell '4', '1' is not on the board."));
  CHECK(errors_with("laid a 1 1 2 3 4 5 6") == Contains("8:6: The cell 'a', '1' is not on the board."));
  CHECK(errors_with("open 0 0") == Contains("8:6: This cell is on line 3 already."));
  CHECK(errors_with("tile 1 2 3 4 5 14") == Contains("8:16: A tile cannot hold '14'."));
  CHECK(errors_with("tile \"") == Contains("8:1: This tile has too few symbols."));
  CHECK(errors_with("moves 2") == Contains("8:1: The moves must be from 1 to the number of tiles, which is 1."));
  CHECK(errors_with("moves many") == Contains("8:1: The moves must be"));
  const std::string tile = "tile 1 2 3 4 5 6\n";
  CHECK(errors_with(tile + tile) == Contains("6:1: There are too few open cells: 2 for 3 moves."));
  CHECK(errors_with(tile + tile + tile) == Contains("10:1: A puzzle has at most three tiles."));
  CHECK(test::errors_of(read_puzzle("Mathmosaic puzzle\nopen 0 0")) == Contains("2:1: The puzzle has no tile to lay."));
  CHECK(test::errors_of(read_puzzle("Mathmosaic puzzle\n" + tile)) == Contains("2:1: There are too few open cells"));
  std::string title = "Mathmosaic puzzle\nopen 0 0\n" + tile + "title ";
  for (int letter = 0; letter < 60; ++letter) title += "ž";
  CHECK(read_puzzle(title).has_value());
  CHECK(test::errors_of(read_puzzle(title + "ž")) == Contains("4:1: The title is past the limit of 60 letters."));
}

TEST_CASE("three tiles may have twelve cells, and not thirteen") {
  std::string text = "Mathmosaic puzzle\ntile 1 2 3 4 5 6\ntile 1 2 3 4 5 6\ntile 1 2 3 4 5 6\n";
  for (const CellId cell : std::span(all_cells).first(12))
    text += format("open {} {}\n", {hex_of(cell).q, hex_of(cell).r});
  CHECK(read_puzzle(text).has_value());
  text += "open 0 0\n";
  CHECK(test::errors_of(read_puzzle(text)) == Contains("17:1: The puzzle is too large to solve"));
  CHECK(read_puzzle(text + "moves 2").has_value());
}

TEST_CASE("a puzzle starts from 0, takes tiles only on its open cells, and deals no won tile") {
  State state =
      new_puzzle(puzzle_of("Mathmosaic puzzle\nlaid 0 0 6 - 2 9 + _\nlaid 1 -1 5 + _ 11 * 8\nlaid 0 -1 9 - 4 12 * _\n"
                           "laid 0 1 7 + 3 _ 10 -\nopen -1 1\nopen 4 0\ntile 5 2 _ * 6 +\ntile 1 1 1 1 1 1\nmoves 1"),
                 {.chains = Chains::wild, .has_clock = true});
  CHECK(state.score == 0);
  CHECK(state.options == Options{.chains = Chains::balanced, .supply = 2});
  CHECK(foul_of(state, Move{0, {1, 0}, 0}) == Foul::cell_not_open);
  CHECK(AnyState(state).to_json().ends_with(R"("open":[{"q":4,"r":0},{"q":-1,"r":1}],"moves":1})"));
  lay(state, {-1, 1});
  CHECK(std::tuple(state.score, state.supply.size(), state.status) == std::tuple(7, 1, Status::finished));
}

TEST_CASE("stars are for the best score, 70% of it and 40%") {
  CHECK(std::array{stars_for(100, 100), stars_for(99, 100), stars_for(70, 100), stars_for(69, 100), stars_for(40, 100),
                   stars_for(39, 100), stars_for(-5, -5), stars_for(-6, -5)} == std::array{3, 2, 2, 1, 1, 0, 3, 0});
}

TEST_CASE("the solver finds the best score, and counts equal layouts once") {
  // 12 × 6, with the 12 turned to the corner where the other two meet.
  const Proof proof = solve(new_puzzle(puzzle_of(first_sum)));
  CHECK(std::pair(proof.best.score, proof.solutions) == std::pair<std::int64_t, std::size_t>(72, 1));
  CHECK(*proof.best.moves.begin() == Move{0, {0, -1}, 5});

  // Nothing can score. The tiles are the same, and each looks the same after two turns.
  const State twins =
      new_puzzle(puzzle_of("Mathmosaic puzzle\nopen 0 0\nopen 2 0\ntile 1 2 1 2 1 2\ntile 2 1 2 1 2 1"));
  CHECK(solve(twins).solutions == 4);
  Solver in_pieces(twins);
  int ways = 0;
  while (in_pieces.advance(7, [&](const Solution& /*way*/) { ++ways; })) continue;
  CHECK(ways == count_ways(2, 2, 2));
  CHECK(Solver(after(new_puzzle(puzzle_of(first_sum)), *proof.best.moves.begin())).best().score == 72);
}

TEST_CASE(
    "each shipped puzzle has its stated best score and one solution, which greed misses if it takes several moves") {
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    const Setup setup = built_in_setup(kind(), first_puzzle + index);
    CHECK(built_in_files(kind(), first_puzzle + index) == setup.files);
    const State start = new_puzzle(puzzle_of(setup.files.front()));
    CHECK(start.puzzle->title ==
          format("{} {}", {chapter_of(index).title.english(), index % puzzles_in_a_chapter + 1}));
    const Proof proof = solve(start);
    CHECK(proof.best.score == best_score_of(index));
    CHECK(proof.solutions == 1);
    State state = start;
    for (const Move move : proof.best.moves) state = after(state, move);
    CHECK(std::pair(state.score, state.status) == std::pair(proof.best.score, Status::finished));

    for (state = start; !is_over(state.status);) state = after(state, best_move(state, Skill::greedy));
    // A single move's best is the greedy one.
    CHECK((start.puzzle->moves == 1 ? state.score == proof.best.score : state.score < proof.best.score));
  }
}

TEST_CASE("a puzzle made from a position has its board, its charges and its hand, and can be read back") {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    const State start = new_game({}, Seed{seed}, {.chains = seed % 2 == 0 ? Chains::wild : Chains::balanced});
    State state = start;
    std::vector<Move> moves;
    CHECK_FALSE(puzzle_after(start, moves, 1));
    for (; moves.size() < 16; state = after(state, moves.back())) moves.push_back(best_move(state, Skill::thrifty));
    for (std::size_t count = 1; count <= hand_size; ++count) {
      const Puzzle puzzle = puzzle_after(start, moves, count).value_or(Puzzle());
      REQUIRE(puzzle_of(write_puzzle(puzzle)) == puzzle);
      const State made = new_puzzle(puzzle);
      const Move move = best_move(made, Skill::greedy);
      CHECK(after(made, move).score == after(state, move).score - state.score);
      CHECK(std::ranges::all_of(all_vertices,
                                [&](VertexId at) { return made.board.charge(at) == state.board.charge(at); }));
      CHECK(puzzle_after(made, {}, count) == puzzle);
      CHECK_FALSE(puzzle_after(made, {&move, 1}, 3));
    }
  }
}

}  // namespace
}  // namespace gridcade::mosaic
