#include <doctest/doctest.h>

#include "catalog/arcade/kind.hpp"
#include "editor/arcade/editor_rules.hpp"
#include "editor/draft.hpp"
#include "editor/maze/editor_rules.hpp"

namespace gridcade::editor {
namespace {

Draft draft_of(const MapEditorRules& rules, std::string_view text) {
  return {rules, rules.read(text).value_or(Symbols())};
}
Inspection inspect(const MapEditorRules& rules, std::string_view text) {
  return rules.inspect(draft_of(rules, text).symbols());
}

TEST_CASE("a stroke leaves no gaps, and is undone and redone as one") {
  Draft draft(maze::editor_rules(), Draft::blank(maze::editor_rules(), {3, 4}));
  draft.begin_stroke();
  draft.paint({0, -2}, {0, 1}, 'X', false);
  draft.paint({0, 1}, {2, 3}, 'X', false);
  CHECK(draft.text() == "3 4\nXXX.\n..XX\n...X\n");
  draft.begin_stroke();
  draft.paint({0, 0}, {0, 0}, 'X', false);
  draft.undo();
  CHECK(draft.text() == "3 4\n....\n....\n....\n");
  CHECK(!draft.can_undo());
  draft.redo();
  CHECK(draft.text() == "3 4\nXXX.\n..XX\n...X\n");
  draft.undo();
  draft.paint({1, 1}, {1, 1}, 'K', false);
  CHECK(!draft.can_redo());
}

TEST_CASE("a start moves and is never doubled, by painting or by mirroring") {
  Draft draft = draft_of(maze::editor_rules(), "2 5\nSX..S\nK....");
  draft.paint({1, 4}, {1, 1}, 'S', true);
  draft.paint({1, 3}, {0, 4}, 'G', true);
  CHECK(draft.text() == "2 5\nGX..G\nGS.GG\n");
  draft.mirror();
  CHECK(draft.text() == "2 5\nGX.XG\nGS..G\n");
}

TEST_CASE("resizing keeps a board's border, and stays within the limits") {
  Draft draft = draft_of(arcade::editor_rules(), "%%%%\n Po_\n%%%%");
  draft.resize({4, 5});
  CHECK(draft.text() == "%%%%%\n Po._\n%...%\n%%%%%\n");
  draft.resize({0, 0});
  CHECK(draft.text() == "%%%\n P_\n%%%\n");
  Draft maze = draft_of(maze::editor_rules(), "1 2\nST");
  maze.resize({1, 3});
  CHECK(maze.text() == "1 3\nST.\n");
  maze.resize({600, 3});
  CHECK(maze.symbols().size() == GridSize{512, 3});
}

TEST_CASE("a maze's faults are found where they are, and its par route once there are none") {
  CHECK(inspect(maze::editor_rules(), "1 2\n.T").missing.english() == "NO START");
  CHECK(inspect(maze::editor_rules(), "1 2\nS.").missing.english() == "NO TARGET");
  const Inspection walled = inspect(maze::editor_rules(), "2 4\nS.XK\nT.X");
  CHECK(!walled.is_playable);
  CHECK(walled.unreachable == std::vector<Cell>{{0, 3}});
  const Inspection sound = inspect(maze::editor_rules(), "1 5\nKSKTh");
  CHECK(sound.route == std::vector<Cell>{{0, 1}, {0, 0}, {0, 1}, {0, 2}, {0, 3}});
  CHECK(sound.verdict == "Ready to play. Par is 4 steps.");
}

TEST_CASE("a board's dead ends and unreachable dots are found") {
  const Inspection found = inspect(arcade::editor_rules(), "%%%%%%%\n%P.o%.%\n%%%%%%%");
  CHECK(found.is_playable);
  CHECK(found.dead_ends == std::vector<Cell>{{1, 1}, {1, 3}});
  CHECK(found.unreachable == std::vector<Cell>{{1, 5}});
  CHECK(inspect(arcade::editor_rules(), "%%%%\n%P.%\n%%%%").verdict.contains("2 dead ends"));
  CHECK(inspect(arcade::editor_rules(), "%%%\n%P%\n%%%").missing.english() == "NOTHING TO EAT");
  CHECK(inspect(arcade::editor_rules(), "%%%\n%.%\n%%%").missing.english() == "NO START");
}

TEST_CASE("a built-in board comes out of the editor as it went in, and what is no map does not go in") {
  for (const std::string& file :
       arcade::kind().clean_files(arcade::kind().start(built_in_setup(arcade::kind()))->value)) {
    CHECK(draft_of(arcade::editor_rules(), file).text() == file);
    CHECK(inspect(arcade::editor_rules(), file).verdict.starts_with("Ready to play"));
  }
  CHECK(!arcade::editor_rules().read(""));
  CHECK(!maze::editor_rules().read("3 3"));
  CHECK(!maze::editor_rules().read(std::string(513, '.')));
}

}  // namespace
}  // namespace gridcade::editor
