// Every game of each release opens, and so does the first release's whole profile. See tests/release/README.md.
#include <set>

#include "catalog/catalog.hpp"
#include "page/released.hpp"
#include "store/history.hpp"
#include "store/profile.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using store::ItemKind;

std::map<std::string, std::string> released_local_storage() { return released_rows("1/local-storage.txt"); }

bool is_stored(const Browser& browser, ItemKind kind, const std::string& body) {
  return std::ranges::any_of(browser.database.items(kind),
                             [&](const store::Entry& item) { return item.body.starts_with(body); });
}

void check_released_items(const Browser& browser) {
  const std::map<std::string, ItemKind> kinds{{"best", ItemKind::game},
                                              {"recent", ItemKind::game},
                                              {"playing", ItemKind::game},
                                              {"draft", ItemKind::draft},
                                              {"map", ItemKind::map}};
  int checked = 0;
  for (const auto& entry : released_local_storage()) {
    const std::string& key = entry.first;
    const auto kind = kinds.find(key.substr(9, key.rfind('/') - 9));
    if (kind == kinds.end()) continue;
    CHECK_MESSAGE(is_stored(browser, kind->second, store::Entry(entry.second).body), key);
    ++checked;
  }
  CHECK(checked == 25);
}

void check_released_profile(User& user) {
  CHECK(user.keys("3").hash() == "cdb52d8cd8781ccf");
  CHECK(user.hud().title == "Daily mosaic, 25\u00a0December");
  CHECK(user.stat("BEST") == 17167);
  CHECK(user.keys("2").hash() == "cea9adef31f07a0d");
  CHECK(user.hud().title == "Tour · Keys 3 of 5: The locked door");
  CHECK(user.stat("LIVES") == 2);
  CHECK(user.keys("1").hash() == "c883237fa633593d");
  CHECK(user.stat("LEAD") == -20);
  CHECK(user.stat("BEST") == 160);
  CHECK(user.keys("p").hints() == Contains("P Pause"));
  user.keys("p");
  CHECK(user.keys("h").state("paused") == "false");
  CHECK(user.tab->app().sound().effects_volume == 0);
  CHECK(user.keys("m").tab->app().sound().effects_volume == 0.5F);
  // Seven bests, and a free deal that no longer competes with the daily one.
  CHECK(user.list("Records").items().size() == 8);
  CHECK(user.list("Maps").items().size() == 3);
  CHECK(user.list("Drafts").items().size() == 2);
  user.choose("Close");
  for (const char* game : {"arcade", "maze"}) {
    user.tab->change_address(format("game={}", {game}));
    CHECK(user.keys("y").state("draft") ==
          store::Entry(released_local_storage()[format("gridcade/draft/{}", {game})]).body);
  }
}

/// The replay of each game in a release's export. In a race, the rival's follows it.
std::set<std::string> released_replays(std::string_view release) {
  std::set<std::string> replays;
  for (const auto& [key, value] : released_rows(format("{}/export.txt", {release}))) {
    const std::size_t start = value.find("Gridcade replay");
    if (start == std::string::npos || key.starts_with("hand-in/") || key.starts_with("rival/")) continue;
    replays.insert(value.substr(start, value.find('\n', value.find("\nend ", start) + 1) + 1 - start));
  }
  return replays;
}

/// Titles repeat, so each game is deleted once it has been opened, which brings the next one to the top.
std::set<std::string> open_and_delete_games(User& user) {
  std::set<std::string> replays;
  for (const char* list : {"Suspended", "Finished"}) {
    while (!user.list(list).items().empty()) {
      const std::string first = user.shown_dialog()->items.front().button.text;
      REQUIRE_MESSAGE(replays.insert(user.choose(first).ticks(5).replay()).second, first);
      user.list(list).choose("Delete").choose("Delete").choose("Close");
    }
    user.choose("Close");
  }
  return replays;
}

TEST_CASE("each game that a release stored or exported opens from its list, move for move") {
  for (const std::string release : {"1", "2"}) {
    for (const bool is_imported : {false, true}) {
      CAPTURE(release);
      CAPTURE(is_imported);
      Browser browser;
      if (!is_imported) browser.local_storage.values = released_rows(release + "/local-storage.txt");
      if (!is_imported && release != "1") browser.database.rows = released_rows(release + "/database.txt");
      User user(browser);
      if (is_imported) user.open(project_file(format("tests/release/{}/export.txt", {release}))).ticks(60);
      std::set<std::string> replays = open_and_delete_games(user);
      // A pupil's game opens through its task.
      for (const auto& [task, pupil] :
           {std::pair{"Každý své", "Šárka Nováková"}, std::pair{"Bludiště", "Ota"}, std::pair{"Tři úlohy", "Dana"}}) {
        if (release != "1") {
          replays.insert(user.click(input::control::menu)
                             .choose("Class")
                             .choose("Your tasks")
                             .choose(task)
                             .come_back_as(pupil)
                             .replay());
        }
      }
      if (release != "1") replays.insert(user.keys("l").choose("Puzzle 1").replay());
      CHECK(replays == released_replays(release));
    }
  }
}

TEST_CASE("the first release's profile opens whole, and its entries are moved") {
  Browser browser;
  browser.local_storage.values = released_local_storage();
  SUBCASE("with a database") {
    User(browser).tab->close();
    check_released_items(browser);
    CHECK(browser.local_storage.values.empty());
  }
  SUBCASE("with none") { browser.database.health = Health::blocked; }
  User user(browser);
  CHECK(user.state("game") == "mosaic");
  CHECK(user.toast() == "");
  check_released_profile(user);
  for (const auto& [key, value] : released_local_storage())
    CHECK((browser.local_storage.get(key) == value) == (browser.database.health == Health::blocked));
}

TEST_CASE("the first release's export imports whole, and adds nothing to the profile that it came from") {
  Browser browser;
  User user(browser);
  user.open(project_file("tests/release/1/export.txt"));
  check_released_items(browser);
  const std::size_t games = browser.database.items(ItemKind::game).size();
  check_released_profile(user);
  browser.local_storage.values = released_local_storage();
  user.reload();
  CHECK(browser.database.items(ItemKind::game).size() == games);
}

TEST_CASE("a profile that the second release has upgraded stays as it is, wherever the move is interrupted") {
  const std::map<std::string, std::string> kept = released_rows("2/upgraded/database.txt");
  const std::vector<const GameKind*> kinds = all_kinds();
  const auto open_for = [&](Browser& browser, int answers) {
    Connection connection(browser.database);
    store::PlayerData data(connection, browser.local_storage, 1);
    data.open(kinds, [] {});
    while (answers > 0 && browser.database.answer_next()) --answers;
    CHECK_FALSE(data.has_skipped_entries());
    return data.is_idle();
  };
  const auto own_rows = [](std::map<std::string, std::string> rows) {
    std::erase_if(rows,
                  [](const auto& row) { return !store::is_exported(row.first) && !row.first.starts_with("body/"); });
    return rows;
  };
  bool was_finished = false;
  for (int answers = 0; !was_finished; ++answers) {
    CAPTURE(answers);
    Browser browser;
    browser.database.rows = kept;
    browser.local_storage.values = released_local_storage();
    was_finished = open_for(browser, answers);
    REQUIRE(open_for(browser, 100));
    CHECK(own_rows(browser.database.rows) == own_rows(kept));
    CHECK(browser.local_storage.values.empty());
    CHECK(std::ranges::none_of(browser.database.rows, [](const auto& row) { return row.first.starts_with("merged"); }));
  }
}

TEST_CASE("the second release's days and effort outlast its games, from its database and from its export") {
  Profile profile;
  const std::string file = project_file("tests/release/2/export.txt");
  SUBCASE("its database") {
    profile.database.rows = released_rows("2/database.txt");
    profile.visit();
  }
  SUBCASE("its export") { CHECK(profile.import_text(file).faults.warnings.empty()); }
  for (const std::string& name : profile.names("game/")) profile.save({name, store::deletion()});
  CHECK(transact(profile.database, store::finished_days) == std::set{Date{20270112}, Date{20270113}, Date{20270114}});
  const auto effort_of_dana = [&](int part) {
    return transact(profile.database,
                    [=](auto& each) { return store::effort_in_task(each, Hash{0x81c7bc418f7f7586}, "Dana", part); });
  };
  CHECK(effort_of_dana(1) == Label::Effort{.hints = 3, .undos = 0, .attempts = 1});
  CHECK(effort_of_dana(2) == Label::Effort{.hints = 1, .undos = 0, .attempts = 0});
}

TEST_CASE("erasing everything erases the first release's entries too, and nothing of other pages") {
  Browser browser;
  browser.local_storage.values = released_local_storage();
  browser.local_storage.values["another page"] = "its data";
  User(browser).list("Maps").choose("Erase all").choose("Erase all").reload();
  CHECK(browser.local_storage.values.size() == 1);
  CHECK(browser.database.items(ItemKind::game).empty());
}

TEST_CASE("a damaged entry of the first release is left as it is, and the others open") {
  Browser browser;
  browser.local_storage.values = released_local_storage();
  const std::string damaged = browser.local_storage.values["gridcade/playing/maze"] += "\x01";
  const User user(browser);
  CHECK(user.toast() == Contains("damaged or from a newer version"));
  CHECK(user.hash() == "cdb52d8cd8781ccf");
  CHECK(browser.local_storage.values["gridcade/playing/maze"] == damaged);
}

}  // namespace
}  // namespace gridcade::test
