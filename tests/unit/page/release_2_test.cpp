// What the page shows of the second release's profiles and tasks. The files are described in tests/release/README.md.
#include <regex>
#include <sstream>
#include "page/released.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

/// 15:00 on 2027-01-14, the day on which the profile was played.
constexpr std::int64_t release_2_date_ms = 1'799'938'800'000;

std::string release_2_file(std::string_view name) { return project_file(format("tests/release/2/{}", {name})); }

User open_release_2_profile(Browser& browser) {
  browser.start_date_ms = release_2_date_ms;
  browser.database.rows = released_rows("2/database.txt");
  browser.local_storage.values = released_rows("2/local-storage.txt");
  return User(browser);
}

/// Runs the check on the stored profile, and then on its export in a fresh browser.
void for_profile_and_export(const std::function<void(User&)>& check) {
  {
    INFO("the stored profile");
    Browser browser;
    User user = open_release_2_profile(browser);
    check(user);
  }
  INFO("the export");
  Browser browser;
  browser.start_date_ms = release_2_date_ms;
  User user(browser);
  check(user.open(release_2_file("export.txt")).ticks(60));
}

/// A row's wording may change. These parts may not: its game, a file's name, its result, and whether it is practice.
std::vector<std::string> facts_in(const std::string& row) {
  static const std::regex fact(
      R"(^[\w ]+ · |[^ ]+\.(txt|lay)|-?[\d\xc2\xa0]+ (points?|steps in \d+:\d+)|(left|lost) after [\d:]+|-?\d+ : -?\d+|\d+ × \d+|Practice|Puzzle \d)");
  return {std::sregex_token_iterator(row.begin(), row.end(), fact), {}};
}

void check_released_lists(User& user, std::string_view path) {
  constexpr std::size_t page_size = 24;
  const std::map<std::string, std::string> lists = released_rows(path);
  REQUIRE(lists.size() == 5);
  for (const auto& [name, all] : lists) {
    // A pupil's games are no longer listed. The tests below reach them through their tasks.
    static const std::regex of_pupil(R"([^\n]* · (Bludiště · Ota|Každý své|Tři úlohy)[^\n]*\n)");
    const std::string expected = std::regex_replace(all, of_pupil, "");
    std::vector<std::string> shown = user.list(name).items();
    if (shown.size() == page_size) std::ranges::copy(user.choose("Page: +1").items(), std::back_inserter(shown));
    REQUIRE(std::ssize(shown) == std::ranges::count(expected, '\n'));
    std::istringstream released(expected);
    for (const std::string& row : shown) {
      std::string released_row;
      std::getline(released, released_row);
      CHECK_MESSAGE(facts_in(row) == facts_in(released_row), row, " was ", released_row);
    }
    user.choose("Close");
  }
}

User& choose_in_menu(User& user, std::string_view item) { return user.keys("3 Escape").choose(item); }

User& go_on_as_sarka(User& user) {
  return choose_in_menu(user, "Class").choose("Your tasks").choose("Každý své").come_back_as("Šárka Nováková");
}

TEST_CASE("the second release's journals are merged at the first start, and then removed") {
  Browser browser;
  User user = open_release_2_profile(browser);
  CHECK(user.toast() == "");
  // The database has two tiles of this game, and a fifth map.
  CHECK(go_on_as_sarka(user).hash() == "8481b2b0f73036d6");
  CHECK(user.number("tick") == 3);
  CHECK(browser.local_storage.values.empty());
  CHECK(user.reload().list("Maps").items().size() == 4);
}

TEST_CASE("the second release's games, records, maps and drafts are listed as they were") {
  for_profile_and_export([](User& user) { check_released_lists(user, "2/lists.txt"); });
}

TEST_CASE("the second release's current games go on, with the player's keys, settings and options") {
  for_profile_and_export([](User& user) {
    CHECK(user.keys("2").hash() == "9dadebc732ca1f54");
    CHECK(user.hud().title == "Tour · Keys 2 of 5: Two ways out");
    CHECK(user.stat("LIVES") == 2);
    CHECK(user.keys("1").hash() == "efbf4fa53f9fc343");
    CHECK(user.keys("Left", 10).number("tick") > 56);
    CHECK(user.keys("F2").number("tick") == 0);
    CHECK(user.keys(",").choose("Controls").dialog() == Contains("Pause, Space · Gamepad: LS"));
    const std::string exported = user.exported();
    for (const char* value : {"50", "25", "85%", "English", "high contrast", "reduced", "on"})
      CHECK_MESSAGE(exported.contains(format("|value {}\n", {value})), value);
    user.keys("Escape Escape 3 v l").choose("A new deal");
    CHECK(user.replay().contains("option signs no-divide\noption largest 10\n"));
  });
}

TEST_CASE("the second release's suspended games keep their modes") {
  for_profile_and_export([](User& user) {
    CHECK(user.list("Suspended").choose("Key Maze · Endless").stat("DEPTH") == 2);
    CHECK(user.stat("LIVES") == 3);
    CHECK(user.list("Suspended").choose("Key Maze · Race · Žluté bludiště.txt").stat("LEAD").has_value());
    CHECK(user.list("Suspended").choose("PacMan · Versus").number("rounds") == 4);
    CHECK(user.list("Suspended").choose("Mathmosaic · Duel").number("turn") == 2);
  });
}

TEST_CASE("the second release's daily games keep their streak, and a practised one stays practice") {
  for_profile_and_export([](User& user) {
    CHECK(user.keys("y").dialog() == Contains("DAYS IN A ROW 3\n"));
    CHECK(user.dialog() == Contains("Daily PacMan, Go on with it"));
    CHECK(user.dialog() == Contains("Daily maze, Done: 110 steps"));
    CHECK(user.choose("Daily Rush").keys("F2").number("tick") == 0);
    CHECK(user.is("practice"));
  });
}

TEST_CASE("the second release's medals, attempts and stars are kept") {
  for_profile_and_export([](User& user) {
    CHECK(user.keys("2 l").choose("All mazes").items().at(0).starts_with("First steps, Gold medal, 18 steps"));
    CHECK(user.items().at(1) == "Two ways out, Next · 2 attempts");
    user.list("Maps").choose("Mathmosaic · dlaždice.txt");
    CHECK(user.keys("p").items().at(0) == "First sums 1, Stars: 3 of 3");
    CHECK(user.items().at(5) == "Turning 1, Stars: 3 of 3");
  });
}

TEST_CASE("the second release's tasks and results are kept for the teacher") {
  for_profile_and_export([](User& user) {
    choose_in_menu(user, "Class").choose("Results").choose("No class");
    CHECK(user.choose("Tři úlohy").table() == std::vector<std::string>{"Anna|3 / 3|✓|✓|✓|24|9|3|Verified"});
    CHECK(user.choose("Show the code").dialog() == Contains("0S7T E000 0NR2"));
    CHECK(user.keys("Escape Escape")
              .choose("Každý své")
              .table()
              .at(0)
              .starts_with("S\u030Ca\u0301rka Nova\u0301kova\u0301|"));
    const std::vector<std::string> rows = user.keys("Escape").choose("Sčítání 6.B").table();
    const std::array parts{std::pair{"=Ben|", "|271|"}, std::pair{"Cyril|", "|Cut off|"},
                           std::pair{"Eva|", "|Not valid|"}, std::pair{"Žofie|", "|271|"}};
    REQUIRE(rows.size() == parts.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      CHECK_MESSAGE((rows[row].starts_with(parts.at(row).first) && rows[row].contains(parts.at(row).second)),
                    rows[row]);
    }
    const std::string moved = user.exported();
    CHECK(user.keys("Escape").choose("Sčítání 6.B").exported() == moved);
    CHECK(user.choose("Žofie").choose("Watch").ticks(30).hash() == "ae3e870d0b50c025");
  });
}

TEST_CASE("a pupil's work from the second release is handed in with its counts") {
  for_profile_and_export([](User& user) {
    go_on_as_sarka(user).keys("l").choose("Hand in").choose("Save file");
    CHECK(user.tab->downloads.back().value.contains("task Každý své\nhints 1\nundos 1\nattempts 1\n"));
    CHECK(user.tab->downloads.back().value.contains(" 8481b2b0f73036d6 "));
    user.open(release_2_file("tasks/maze.txt")).come_back_as("Ota").ticks(300);
    CHECK(user.choose("Hand in").choose("Save file").tab->downloads.back().value ==
          release_2_file("hand-ins/maze-ota.txt"));
  });
}

TEST_CASE("each of the second release's codes starts the game of its task's file") {
  const std::map<std::string, std::string> codes{{"deal", "YG09 QTYQ 07RE"},
                                                 {"deal-by-name", "XF32 BRTA 0CPZ"},
                                                 {"deal-clock", "8J1N 02JS 29HM"},
                                                 {"maze", "XAVD CC00 0QTV"},
                                                 {"puzzles", "0S7T E000 0NR2"}};
  for (const auto& [task, code] : codes) {
    Browser school;
    Browser home;
    User by_code(school);
    User by_file(home);
    choose_in_menu(by_code, "Class").choose("Join a task").fill_in(code).fill_in("Anna");
    by_file.open(release_2_file(format("tasks/{}.txt", {task}))).fill_in("Anna");
    CHECK(by_code.replay().contains("\nname Anna\n"));
    CHECK(by_code.hash() == by_file.hash());
  }
}

TEST_CASE("what the player deleted or changed after the second release's upgrade stays so") {
  Browser browser;
  browser.database.rows = released_rows("2/upgraded/database.txt");
  browser.local_storage.values = released_rows("1/local-storage.txt");
  User user(browser);
  for (int visit = 0; visit < 2; ++visit, user.reload()) {
    CHECK(user.keys("3").hash() == "49f31b78bcad4efd");
    // The first release's player had chosen H for Left.
    CHECK(user.keys("h").heading() == "YOUR GAMES");
    check_released_lists(user.choose("Close"), "2/upgraded/lists.txt");
  }
}

}  // namespace
}  // namespace gridcade::test
