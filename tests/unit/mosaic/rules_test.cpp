#include <algorithm>
#include <map>

#include "mosaic/play.hpp"

namespace gridcade::mosaic {
namespace {

/// The same in any order, which is checked.
Evaluation vortex_of(const std::string& symbols) {
  const Tile tile = tiles_of(symbols + " _ _ _").front();
  std::array<std::size_t, 3> order{0, 1, 2};
  const Evaluation first = evaluate({tile[0], tile[1], tile[2]});
  while (std::ranges::next_permutation(order).found) {
    const Evaluation other = evaluate({tile[order[0]], tile[order[1]], tile[order[2]]});
    CHECK(std::tuple(other.verdict, other.points, other.tiles_won) ==
          std::tuple(first.verdict, first.points, first.tiles_won));
  }
  return first;
}

/// Lays tiles so that the given vortices have these symbols, with blanks everywhere else, and `last` last.
class Scene {
 public:
  VertexId vortex(Hex hex, std::size_t corner, const std::string& symbols) {
    const Tile tile = tiles_of(symbols + " _ _ _").front();
    for (std::size_t index = 0; const Corner each : vertex_of(id_of(hex, corner)).corners)
      tiles_[each.cell][each.index] = tile[index++];
    return id_of(hex, corner);
  }

  Gain lay(Hex last) {
    for (const auto& [cell, tile] : tiles_) {
      if (cell != id_of(last)) board.lay(cell, tile);
    }
    return board.lay(id_of(last), tiles_[id_of(last)]);
  }

  Board board;

 private:
  std::map<CellId, Tile> tiles_;
};

TEST_CASE("the board has 61 cells and 96 vertices, both numbered in reading order") {
  CHECK(std::ranges::is_sorted(all_cells, std::less_equal(), [](CellId cell) { return centre_of(hex_of(cell)); }));
  CHECK(std::ranges::is_sorted(all_vertices, std::less_equal(), [](VertexId id) { return vertex_of(id).point; }));
  for (const VertexId id : all_vertices) {
    REQUIRE(vertex_of(id).corners.size() == 3);
    for (const Corner corner : vertex_of(id).corners)
      CHECK(corner_of(hex_of(corner.cell), corner.index) == vertex_of(id).point);
  }
  const auto& neighbours = vertex_of(id_of({0, 0}, 0)).neighbours;
  CHECK(std::ranges::equal(neighbours, std::array{id_of({0, -1}, 1), id_of({0, 0}, 5), id_of({0, 0}, 1)}));
  CHECK(!cell_at({4, 1}));
  CHECK(!vertex_at(id_of({4, 0}), 1));
}

TEST_CASE("one turn moves each symbol one corner clockwise") {
  CHECK(turned(tiles_of("6 - 2 9 + _").front(), 1) == tiles_of("_ 6 - 2 9 +").front());
}

TEST_CASE("two numbers and an operator give their result, the larger number first") {
  CHECK(vortex_of("3 + 6").points == 9);
  CHECK(vortex_of("2 - 12").points == 10);
  CHECK(vortex_of("4 - 4").points == 0);
  CHECK(vortex_of("3 * 4").points == 12);
  CHECK(vortex_of("4 / 12").points == 3);
}

TEST_CASE("a remainder, three numbers and three operators are invalid, and win nothing") {
  CHECK(vortex_of("5 / 12").points == -12);
  CHECK(vortex_of("2 / 11").points == -11);
  CHECK(vortex_of("2 / 11").tiles_won == 0);
  CHECK(vortex_of("2 9 4").points == -9);
  CHECK(vortex_of("+ * /").points == -13);
  CHECK(!vortex_of("13 1 2").is_golden());
}

TEST_CASE("anything else comes to nothing, and only a number, an operator and a blank wait") {
  for (const char* symbols : {"5 + -", "5 6 _", "+ - _", "5 _ _", "+ _ _", "_ _ _"}) {
    CHECK(vortex_of(symbols).verdict == Verdict::nothing);
    CHECK(vortex_of(symbols).points == 0);
  }
  CHECK(vortex_of("5 + _").verdict == Verdict::waiting);
  CHECK(vortex_of("5 + _").points == 0);
}

TEST_CASE("5, 7, 11 and 13 have their bonuses, and more than 13 is a charge") {
  CHECK(vortex_of("10 / 2").points == 6);
  CHECK(std::pair(vortex_of("12 - 5").points, vortex_of("12 - 5").tiles_won) == std::pair(7, 1));
  CHECK(std::pair(vortex_of("6 + 5").points, vortex_of("6 + 5").tiles_won) == std::pair(11, 2));
  CHECK(vortex_of("13 * 1").points == 113);
  CHECK(!vortex_of("13 * 1").is_charge());
  CHECK(vortex_of("7 + 7").is_charge());
}

TEST_CASE("a result is capped at 999,999,999") {
  CHECK(evaluate({Edge::of(500'000'000), {Edge::Kind::times}, Edge::of(13)}).points == 999'999'999);
  CHECK(evaluate({Edge::of(999'999'999), {Edge::Kind::plus}, Edge::of(1)}).result == 999'999'999);
}

TEST_CASE("the worked example, under both kinds of chains") {
  Options options;
  SUBCASE("wild") { options.chains = Chains::wild; }
  SUBCASE("balanced") { options.chains = Chains::balanced; }
  State state =
      new_game(tiles_of("6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -"),
               {}, options);
  const std::array<std::tuple<Hex, int, int>, 7> rows{{{{0, 0}, 0, 19},
                                                       {{1, -1}, 0, 18},
                                                       {{1, 0}, 0, 17},
                                                       {{0, -1}, 137, 16},
                                                       {{0, 1}, 130, 15},
                                                       {{-1, 1}, 137, 15},
                                                       {{-1, 0}, 148, 16}}};
  for (const auto& [hex, score, supply] : rows) {
    lay(state, hex);
    CHECK(state.score == score);
    CHECK(state.supply.size() == supply);
  }
  CHECK(state.board.tile(id_of({1, 0}))[5] == Edge::of(24));
  for (const CellId cell : all_cells) CHECK(state.board.is_stable(cell) == (cell == id_of({1, 0})));
  for (const VertexId vertex : all_vertices) CHECK(state.board.charge(vertex) == 0);
  CHECK(state.board.open_blank(id_of({0, 0}, 5)).has_value());
  const auto [equations, chain_steps, golden, largest] = tally_of(state.board);
  CHECK(std::array{equations, chain_steps, golden, largest} == std::array{4, 1, 1, 24});
}

TEST_CASE("a chain goes on while its results are charges, and the last one rests") {
  Scene scene;
  scene.vortex({0, 0}, 0, "5 * 4");
  scene.vortex({0, 0}, 1, "3 * _");
  const VertexId end = scene.vortex({0, 0}, 2, "_ + 2");
  CHECK(scene.lay({0, 0}).points == 20 + 60 + 62);
  for (const VertexId vertex : all_vertices) CHECK(scene.board.charge(vertex) == (vertex == end ? 62 : 0));
}

TEST_CASE("a resting charge moves when a later tile makes a waiting vortex beside it") {
  Scene scene;
  scene.vortex({0, 0}, 0, "5 * 4");
  scene.vortex({0, 0}, 1, "3 / _");
  CHECK(scene.lay({1, 0}).points == -20);
  CHECK(scene.board.ledger().back().charged_from == id_of({0, 0}, 0));
}

TEST_CASE("the largest charge goes first; ties, and a choice of neighbours, go in reading order") {
  const auto left_after = [](const char* upper, const char* lower) {
    Scene scene;
    const std::array charged{scene.vortex({0, 0}, 0, upper), scene.vortex({0, 0}, 2, lower)};
    scene.vortex({0, 0}, 1, "10 - _");
    scene.lay({0, 0});
    return std::pair(scene.board.charge(charged[0]), scene.board.charge(charged[1]));
  };
  CHECK(left_after("5 * 4", "3 * 7") == std::pair(20, 0));
  CHECK(left_after("5 * 4", "2 * 10") == std::pair(0, 20));

  Scene scene;
  scene.vortex({0, 0}, 0, "5 * 4");
  const VertexId right = scene.vortex({0, 0}, 1, "10 - _");
  scene.vortex({0, 0}, 5, "11 - _");
  CHECK(scene.lay({0, 0}).points == 20 + 9);
  CHECK(scene.board.open_blank(right).has_value());
}

TEST_CASE("a stable tile's blank takes no charge, even in the move that made it stable") {
  Scene scene;
  const VertexId charged = scene.vortex({0, 0}, 1, "5 * 4");
  scene.vortex({0, 0}, 0, "_ + 2");
  scene.vortex({0, 0}, 3, "6 + 7");
  CHECK(scene.lay({0, 0}).points == 20 + 113);
  CHECK(scene.board.is_stable(id_of({0, 0})));
  CHECK(scene.board.charge(charged) == 20);
}

TEST_CASE("the hand is the queue's first three, and the seed deals on after the list") {
  const std::vector<Tile> list = tiles_of("1 1 1 1 1 1\n2 2 2 2 2 2\n3 3 3 3 3 3\n4 4 4 4 4 4");
  State state = after(new_game(list, Seed{9}), {1, {0, 0}, 0});
  CHECK(std::ranges::equal(state.supply.hand(), std::array{list[0], list[2], list[3]}));
  lay(state, {2, 0});
  CHECK(state.supply.hand()[2] == new_game({}, Seed{9}).supply.hand()[0]);
}

TEST_CASE("an illegal move is named, and changes nothing") {
  State state = new_game({}, {});
  lay(state, {0, 0});
  for (const auto& [move, foul] : std::initializer_list<std::pair<Move, Foul>>{{{3, {1, 0}, 0}, Foul::no_such_slot},
                                                                               {{-1, {1, 0}, 0}, Foul::no_such_slot},
                                                                               {{0, {1, 0}, 6}, Foul::no_such_turn},
                                                                               {{0, {1, 0}, -1}, Foul::no_such_turn},
                                                                               {{0, {3, 2}, 0}, Foul::off_the_board},
                                                                               {{0, {0, 0}, 0}, Foul::cell_taken}}) {
    CHECK(foul_of(state, move) == foul);
    CHECK(after(state, move).board.tiles_laid() == 1);
  }
}

TEST_CASE("the game ends when the supply is empty, and then stays as it is") {
  std::string blanks;
  for (int count = 0; count < usual_supply; ++count) blanks += "_ _ _ _ _ _\n";
  State state = new_game(tiles_of(blanks), {});
  for (const CellId cell : std::span(all_cells).first(usual_supply)) lay(state, hex_of(cell));
  CHECK(state.status == Status::finished);
  CHECK(state.supply.hand().empty());
  CHECK(foul_of(state, {0, {0, 4}, 0}) == Foul::game_over);
  CHECK(step(state, {}).tick == usual_supply);
}

}  // namespace
}  // namespace gridcade::mosaic
