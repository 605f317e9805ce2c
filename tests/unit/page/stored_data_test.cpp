// Exports and imports, deleting, and storage that is blocked, full or large.
#include "catalog/arcade/kind.hpp"
#include "page/user.hpp"
#include "store/export_file.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using store::ItemKind;

/// Twelve games of Mathmosaic, a record and a map in Key Maze, and a draft. Returns the export.
std::string fill_profile(User& user) {
  user.keys("3 n");
  for (int game = 0; game < 12; ++game) user.keys("r").lay(1);
  user.keys("2").open_maze("S.K.T").win_maze().keys("e Right Space Escape").choose("Leave the editor").keys("3");
  return user.exported();
}

std::array<std::size_t, 3> item_counts(const Browser& browser) {
  const FakeDatabase& database = browser.database;
  return {database.items(ItemKind::game).size(), database.items(ItemKind::draft).size(),
          database.items(ItemKind::map).size()};
}

/// As many daily games and maps, in the form of an export.
std::string long_history(int days, int maps) {
  Browser browser;
  User(browser, "daily=2026-01-01").keys("Left", 30).tab->hide();
  store::Entry game = browser.database.items(ItemKind::game).at(0);
  std::vector<store::Named> entries;
  for (int index = 0; index < 3 * days; ++index) {
    const Hash id = Hasher().add(index).result();
    entries.push_back({store::ItemId{ItemKind::game, id}.name(), game.set("record", id).set("seed", index)});
  }
  for (int index = 0; index < maps; ++index) {
    store::Entry map;
    map.set("game", "maze").set("title", index).body =
        "S" + std::string(static_cast<std::size_t>(index % 100), '.') + "T\n" + std::to_string(index);
    entries.push_back({store::map_id(map.body).name(), map});
  }
  return store::write_entries(entries);
}

TEST_CASE("an import only adds, and importing it again changes nothing") {
  Browser home(released_games(), Seed{2});
  User at_home(home);
  const std::string file = fill_profile(at_home);
  at_home.keys(",").choose("Effects: 25");

  Browser school;
  User user(school);
  fill_profile(user);
  const std::string replay = user.keys(",").choose("Effects: 50").choose("Close").replay();
  const std::string draft = user.keys("2 e Right Right Space").state("draft");
  for (const std::string& text : {file, at_home.exported(), user.exported()}) {
    CHECK(user.open(text).toast() == Contains("Imported"));
    CHECK(item_counts(school) == std::array{26UZ, 2UZ, 1UZ});
  }
  CHECK(user.reload().state("draft") == draft);
  CHECK(user.keys("Escape").choose("Leave the editor").keys("3").replay() == replay);
  CHECK(user.tab->app().sound().effects_volume == 0.5F);
}

TEST_CASE("an export that is erased and imported again brings everything back") {
  Browser browser;
  User user(browser);
  fill_profile(user);
  const std::string replay = user.replay();
  const std::string file = user.keys("h").choose("Export").tab->downloads.at(0).value;
  CHECK(user.choose("Erase all").choose("Keep them").heading() == "YOUR GAMES");
  user.choose("Erase all").choose("Erase all");
  CHECK(item_counts(browser) == std::array{0UZ, 0UZ, 0UZ});
  CHECK(user.number("tick") == 0);
  CHECK(user.open(file).replay() == replay);
  CHECK(item_counts(browser) == std::array{13UZ, 1UZ, 1UZ});
  CHECK(user.list("Records").items().size() == 1);
}

TEST_CASE("a game that was played on at home replaces its earlier self, and never the other way round") {
  Browser school;
  User at_school(school, "game=mosaic");
  const std::string early = at_school.lay(3).exported();
  Browser home(released_games(), Seed{2});
  const std::string late = User(home, "game=mosaic").open(early).lay(4).exported();
  CHECK(at_school.open(late).number("tick") == 7);
  CHECK(at_school.open(early).number("tick") == 7);
  CHECK(item_counts(school)[0] == 1);
}

TEST_CASE("an export that is cut off or newer changes nothing, and says why") {
  const std::string file = long_history(50, 2);
  Browser browser;
  User user(browser);
  CHECK(user.open(file.substr(0, file.size() - 9)).dialog() == Contains("cut off here, so nothing was imported"));
  CHECK(user.open("Gridcade data 3\nend\n").dialog() == Contains("newer version"));
  CHECK(item_counts(browser) == std::array{0UZ, 0UZ, 0UZ});
  CHECK(user.tab->file_reports.back().starts_with(R"({"ok":false)"));
}

TEST_CASE("an export may have 256 MB, and any other file 32") {
  CHECK(store::byte_limit("\xef\xbb\xbfGridcade data 1\r\n") / 1'000'000 >= 256);
  CHECK(store::byte_limit("Gridcade replay 1\n") * 8 == store::byte_limit("Gridcade data 2\n"));
}

TEST_CASE("after 390 days of daily games and 200 maps, a record is kept, and a start reads no more than before") {
  Browser browser;
  User user(browser, "game=maze");
  user.open_maze("S..T").win_maze().tab->hide();
  const auto rows_read_at_start = [&] {
    browser.database.rows_read = 0;
    user.reload();
    return browser.database.rows_read;
  };
  const std::int64_t at_first = rows_read_at_start();
  user.open(long_history(390, 200));
  CHECK(item_counts(browser) == std::array{1171UZ, 0UZ, 201UZ});
  CHECK(rows_read_at_start() == at_first);
  CHECK(user.open_maze("S...T").win_maze().dialog() == Contains("Your best so far!"));
  CHECK(user.reload().list("Records").items().at(0).contains("4 steps"));

  CHECK(user.list("Maps").items().size() == 24);
  CHECK(user.choose("Page: +10").items().size() == 10);
}

TEST_CASE("any item can be deleted singly, and a deleted record gives way to the next best") {
  Browser browser;
  User user(browser, "game=maze");
  user.open_maze("S.T.\n....").keys("Down Right Right Up", 12).ticks(60).keys("r").win_maze();
  user.keys("e Down Space Escape").choose("Leave the editor").keys("r Down", 12);
  REQUIRE(item_counts(browser) == std::array{3UZ, 1UZ, 1UZ});

  CHECK(user.list("Records").choose("Delete").choose("Keep it").items().at(0).contains("2 steps"));
  CHECK(user.choose("Delete").choose("Delete").items().at(0).contains("4 steps"));
  for (const char* section : {"Suspended", "Finished", "Maps", "Drafts"})
    CHECK(user.list(section).choose("Delete").choose("Delete").items().empty());
  user.choose("Close").ticks(120).reload();
  CHECK(item_counts(browser) == std::array{0UZ, 0UZ, 0UZ});
}

TEST_CASE("the browser is asked once to keep the data, and the player is told how to keep it if it will not") {
  Browser browser;
  User user(browser);
  CHECK(user.tab->persistence_requests == 0);
  CHECK(user.keys("Left Right r Left", 70).tab->persistence_requests == 1);
  CHECK(user.keys("h").dialog() == Contains("Safari erases them after seven days"));
  browser.is_persistent = true;
  CHECK(user.keys("Escape h").dialog() != Contains("Safari"));
}

TEST_CASE("with storage blocked or full, play goes on, and the page says what is not saved") {
  for (const Health health : {Health::blocked, Health::full}) {
    Browser browser;
    browser.database.health = browser.local_storage.health = health;
    User user(browser, "game=maze");
    CHECK(user.tab->has_started);
    CHECK(user.ticks(120).toast() == "");
    user.open_maze("S..T").win_maze();
    CHECK(user.toast() == "Not saved, as the browser's storage is blocked or full: your games, your maps.");
    CHECK(user.list("Records").items().size() == 1);
    CHECK(user.dialog() == Contains("Not saved"));
    CHECK(user.exported().contains("|status won"));

    browser.database.health = Health::working;
    user.close_dialogs().keys("r Right", 120);
    CHECK(item_counts(browser) == std::array{2UZ, 0UZ, 1UZ});
    CHECK(user.list("Records").dialog() != Contains("Not saved"));
  }
}

TEST_CASE("what a full database refuses outlasts the page in local storage, unless the player deletes it") {
  Browser browser;
  browser.database.health = Health::full;
  User user(browser, "game=mosaic");
  const std::string replay = user.lay(3).replay();
  CHECK(user.reload().reload().replay() == replay);
  user.list("Suspended").choose("Delete").choose("Delete");
  CHECK(user.reload().list("Suspended").items().empty());
}

TEST_CASE("a large import into full storage stops, and says so") {
  Browser browser;
  browser.database.health = Health::full;
  CHECK(User(browser).open(long_history(400, 0)).dialog() == Contains("only a part was imported"));
}

TEST_CASE("a stored game that is damaged or newer is left as it is, and the page goes on storing") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.lay(3).tab->hide();
  auto& [key, body] = *browser.database.rows.lower_bound("body/game/");
  body.replace(body.find("replay 1"), 8, "replay 9");
  const std::string newer = body;
  CHECK(user.reload().toast() == Contains("damaged or from a newer version"));
  CHECK(user.lay(2).reload().number("tick") == 2);
  CHECK(browser.database.rows.at(key) == newer);
}

TEST_CASE("keys that are pressed while the database is late keep their order") {
  Browser browser;
  User user(browser, "game=mosaic");
  browser.is_database_late = true;
  user.keys("t Enter Left Enter");
  browser.is_database_late = false;
  CHECK(user.ticks(1).number("seed") == 20261225);
  CHECK(user.number("tick") == 2);
}

TEST_CASE("slow work shows its progress, and can be cancelled") {
  Browser browser;
  User user(browser, "seed=1");
  const std::string before = user.replay();
  const std::string file = write_recording(bot_recording(arcade::kind(), built_in_setup(arcade::kind()), 4000));
  browser.ms_between_looks_at_the_clock = 7;
  user.open(file).ticks(6);
  REQUIRE(user.dialog() == Contains("Done so far"));
  SUBCASE("cancelled") {
    CHECK(user.keys("Escape").replay() == before);
    CHECK(user.tab->file_reports.at(0).starts_with(R"({"ok":false)"));
  }
  SUBCASE("left to finish") { CHECK(user.ticks(200).replay() == file); }
  CHECK(user.heading().empty());
}

}  // namespace
}  // namespace gridcade::test
