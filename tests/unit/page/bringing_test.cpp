// Files and links as people bring them to the page.
#include "catalog/catalog.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

std::string sample(std::string_view name) { return project_file(format("tests/inputs/{}", {name})); }

TEST_CASE("each sample file gives the result that its table asks for") {
  const std::string table = sample("expected.tsv");
  LineReader reader(table);
  reader.next();
  Browser browser;
  User user(browser, "seed=1");
  while (const std::optional<Line> row = reader.next()) {
    std::vector<std::string> cells;
    for (const auto cell : row->text | std::views::split('\t')) cells.emplace_back(cell.begin(), cell.end());
    cells.resize(4);
    CAPTURE(cells[0]);
    // The page takes no commands, and the fake browser has a packing of its own.
    if (cells[1] == "commands" || cells[0].contains("replay")) continue;
    const std::string before = user.replay();
    user.open(sample(cells[0]));
    if (cells[2] == "refused, quotes") {
      CHECK(user.shown_dialog()->diagnostics.at(0).excerpt.contains(cells[3]));
    } else if (cells[2] == "one error") {
      const std::string& report = user.tab->file_reports.back();
      CHECK(report.rfind("{\"line\"") == report.find("\"errors\":[{") + 10);
    } else if (cells[2] != "same as") {
      CHECK(user.dialog() == Contains(cells[3].c_str()));
    }
    if (cells[2].starts_with("refused") || cells[2] == "one error") CHECK(user.replay() == before);
    if (cells[2] != "same as") continue;
    const std::string map = user.replay().substr(user.replay().find("map\n"));
    CHECK(user.open(sample(cells[3])).replay().contains(map.substr(0, map.find("play\n"))));
  }
}

TEST_CASE("an address survives escapes, wrapping and punctuation") {
  for (const char* fragment : {"game=mosaic&amp;seed=7", "game=mosaic&amp;amp;seed=7", "game%3Dmosaic%26seed%3D7",
                               "game%253Dmosaic%2526seed%253D7", "game=mosaic&seed=7.", "game=mosaic&seed=7).%E2%80%9C",
                               "game=mo%0D%0A%3E%20saic&seed=7", "game=mosaic&#38;seed=7&"}) {
    CAPTURE(std::string(fragment));
    Browser browser;
    const User user(browser, fragment);
    CHECK(std::tuple(user.state("game"), user.state("seed"), user.heading()) == std::tuple("mosaic", "7", ""));
  }
  Browser browser;
  CHECK(User(browser, "game=maze&endless=yes.").stat("DEPTH") == 1);
  CHECK(read_address("task=A&amp;title=B%26C%3D.", all_kinds(), {}).task_title == "B%26C%3D");
}

TEST_CASE("a slip in a name is pointed out, and a name that a messenger has added does not hold up the game") {
  for (const char* name : {"sead", "Seed", "sede", "see", "seeed"}) {
    Browser browser;
    CHECK(User(browser, format("game=mosaic&{}=7", {name})).dialog() ==
          Contains(format("'{}'. Did it mean 'seed'?", {name}).c_str()));
  }
  Browser browser;
  User user(browser, "seed=7&utm_source=mail");
  CHECK(user.toast() == Contains("'utm_source'"));
  CHECK(user.keys("Left", 5).state("status") == "playing");
}

TEST_CASE("a pasted link opens, and so does a friend's daily result") {
  Browser browser;
  User user(browser, "seed=1");
  CHECK(user.open("Try https://example.org/#game=mosaic&amp;\n> seed=7, it is hard!", "").state("seed") == "7");
  user.open("Gridcade, 2026-12-24\n70 points\nhttps://example.org/#game=mosaic&daily=2026-12-24&beat=70", "");
  CHECK(std::pair(user.number("seed"), user.stat("TO BEAT").value_or(0)) ==
        std::pair<std::int64_t, std::int64_t>(20261224, 70));
  CHECK(user.open(format("Mine (https://example.org/#{}).", {link_to("map", "1 3\nSKT\n")}), "")
            .replay()
            .contains("|SKT"));
  user.open(format("See x/#at=20&{}", {link_to("replay", sample("clean-replay.txt"))}), "").ticks(5);
  CHECK(std::pair(user.is("watching"), user.number("tick")) == std::pair<bool, std::int64_t>(true, 20));
}

TEST_CASE("a map's link that is cut off is refused, and nothing of it is stored") {
  const std::string link = link_to("map", sample("clean-board.lay"));
  Browser browser;
  User user(browser, link.substr(0, link.size() - 21));
  CHECK(user.dialog() == Contains("This link is cut off"));
  CHECK(user.open("#" + link.substr(0, link.size() - 21), "").dialog() == Contains("This link is cut off"));
  CHECK(!user.exported().contains("entry map/"));
}

TEST_CASE("a map in a link is read as it stands, and one from a file without its indentation") {
  const std::string board = "  %%%%\n  %P.%\n  %%%%\n";
  Browser browser;
  User user(browser, link_to("map", board));
  CHECK(user.replay().contains("|  %P.%"));
  // The editor writes such a board so that it comes back whole.
  const std::string draft = user.keys("e").tab->app().state_json();
  CHECK(draft.contains("_ %%%%"));
  CHECK(user.open("_" + board.substr(1)).replay().contains("|  %P.%"));
  CHECK(user.open(board).replay().contains("|%P.%"));
}

TEST_CASE("mending a map keeps its # walls, and leaves out its author's line") {
  Browser browser;
  User user(browser);
  user.open("#####\n#..G#\n#####\nby Jo Novak\n").choose("Mend in the editor");
  CHECK(user.tab->app().state_json().contains(R"("draft":"%%%%%\u000a%..G%\u000a%%%%%\u000a")"));
}

TEST_CASE("a position log is read in pieces, with progress") {
  std::string log = "1 3\nS.T\n~GAME~\n";
  for (int line = 0; line < 1000; ++line) log += "S-1:1\t\n";
  const std::vector<const GameKind*> kinds = all_kinds();
  ReplayVerifier verifier(log, kinds);
  CHECK(verifier.progress() < 0.01F);
  CHECK(verifier.advance(500));
  CHECK(verifier.progress() == doctest::Approx(0.4).epsilon(0.05));
  CHECK(verifier.finish().value().value.recording.timeline.length() == 999);
}

}  // namespace
}  // namespace gridcade::test
