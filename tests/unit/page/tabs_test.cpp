// Two tabs of one browser never undo each other's progress.
#include <set>

#include "page/user.hpp"

namespace gridcade::test {
namespace {

using store::ItemKind;

std::multiset<std::int64_t> stored_lengths(const Browser& browser) {
  std::multiset<std::int64_t> lengths;
  for (const store::Entry& game : browser.database.items(ItemKind::game))
    lengths.insert(game.number("ticks").value_or(0));
  return lengths;
}

TEST_CASE("a tab that was left untouched follows the game that another has played on") {
  Browser browser;
  User first(browser, "game=mosaic&seed=7");
  first.lay(7).tab->hide();
  User second(browser);
  const std::string hash = second.lay(8).hash();
  second.tab->close();
  SUBCASE("when it is seen again") { first.tab->show(); }
  SUBCASE("when it is reloaded") { first.reload(); }
  SUBCASE("when it is closed unseen") {
    first.tab->close();
    first = User(browser);
  }
  CHECK(first.number("tick") == 15);
  CHECK(first.hash() == hash);
  CHECK_FALSE(first.is("practice"));
  CHECK(stored_lengths(browser) == std::multiset<std::int64_t>{15});
}

TEST_CASE("a window beside another follows it as it plays") {
  Browser browser;
  User first(browser, "game=mosaic&seed=7");
  first.lay(2).ticks(120);
  User(browser).lay(3).ticks(120);
  CHECK(first.stat("TILES") == first.number("supply"));
  CHECK(first.number("tick") == 5);
}

TEST_CASE("two windows that cannot store come to rest, and each lists the other's game") {
  Browser browser;
  browser.database.health = Health::full;
  User first(browser, "game=mosaic&seed=1");
  User second(browser, "game=mosaic&seed=2");
  for (User* user : {&first, &second, &first}) user->lay(1).tab->event().interrupt();
  CHECK(second.list("Suspended").items().size() == 2);
  first.tab->kill();
  second.tab->kill();
  CHECK(User(browser, "game=mosaic&seed=1").number("tick") == 2);
}

TEST_CASE("a different game in each of two tabs stays one entry a game") {
  Browser browser;
  User first(browser, "game=mosaic&seed=1");
  User second(browser, "game=mosaic&seed=2");
  for (int round = 0; round < 7; ++round) {
    for (User* user : {&first, &second}) {
      user->tab->show();
      user->lay(1).tab->hide();
    }
  }
  CHECK(stored_lengths(browser) == std::multiset<std::int64_t>{7, 7});
  CHECK(first.reload().number("seed") == 1);
  CHECK(second.reload().number("seed") == 2);
}

TEST_CASE("copies of one game that have both been played on become two games, and stay two") {
  Browser browser;
  User first(browser, "game=mosaic&seed=7");
  first.lay(3).ticks(120);
  User second(browser);
  first.lay(1);
  second.keys("e").lay(2).ticks(120);
  CHECK(stored_lengths(browser) == std::multiset<std::int64_t>{4, 5});
  first.lay(3).ticks(120);
  second.lay(3).ticks(120);
  CHECK(stored_lengths(browser) == std::multiset<std::int64_t>{7, 8});
  CHECK(first.reload().number("tick") == 7);
  CHECK(second.reload().number("tick") == 8);
}

TEST_CASE("two tabs that paint the same draft keep both") {
  Browser browser;
  User first(browser, "game=maze");
  first.keys("e Down Down Space").ticks(120);
  User second(browser);
  const std::string one = first.keys("Right Space").ticks(120).state("draft");
  const std::string other = second.keys("Right Space").ticks(120).state("draft");
  REQUIRE(one != other);
  std::set<std::string> stored;
  for (const store::Entry& draft : browser.database.items(ItemKind::draft)) stored.insert(draft.body);
  CHECK(stored == std::set{one, other});
  CHECK(first.reload().state("draft") == one);
  CHECK(second.reload().state("draft") == other);
}

TEST_CASE("a draft that is not open follows another tab, and one that was deleted there closes") {
  Browser browser;
  User first(browser, "game=maze");
  first.keys("e Down Down Space Escape").choose("Leave the editor").ticks(120);
  User second(browser);
  const std::string draft = second.keys("e Right Space").ticks(120).state("draft");
  CHECK(first.keys("e").state("draft") == draft);
  second.list("Drafts").choose("Delete").choose("Delete").ticks(120);
  CHECK(first.state("draft").empty());
  CHECK(browser.database.items(ItemKind::draft).empty());
}

TEST_CASE("two tabs keep each other's results, attempts and settings") {
  Browser browser;
  User first(browser, "game=maze");
  User second(browser, "game=maze");
  first.open_maze("S..T").keys("Right r", 12).keys(",").choose("Interface: 125%").choose("Close");
  second.open_maze("S..T").win_maze().keys(",").choose("Effects: 25").choose("Close");
  first.open_maze("ST").win_maze();
  User later(browser);
  CHECK(later.list("Records").items().size() == 2);
  CHECK(later.open_maze("S..T").stat("ATTEMPTS") == 2);
  CHECK(first.tab->app().sound().effects_volume == 0.25F);
  CHECK(later.keys(",").tab->dialog_json.contains("1.25"));
}

TEST_CASE("what was erased does not come back from the address or from another tab") {
  Browser browser;
  User first(browser, "game=mosaic&daily=today");
  first.lay(61).ticks(600).choose("Share result").keys("c");
  User second(browser);
  REQUIRE(second.hash() == first.hash());
  second.tab->hide();

  first.keys("h").choose("Erase all").choose("Erase all");
  CHECK(first.tab->address().empty());
  CHECK(first.reload().keys("3").number("tick") == 0);
  second.tab->show();
  second.keys("r").ticks(120);
  CHECK(stored_lengths(browser).empty());
}

TEST_CASE("an address's seed and level hold only for its own game, through a reload too") {
  Browser browser;
  User first(browser, "seed=3&level=7");
  const std::string replay = first.keys("Left", 60).keys("Space").replay();
  User second(browser);
  CHECK(second.keys("l").choose("The three boards").number("seed") != 3);
  CHECK(second.number("level") == 1);
  second.keys("Right", 10).keys("Space");
  CHECK(first.reload().replay() == replay);
  CHECK(first.keys("r").number("seed") == 3);
}

}  // namespace
}  // namespace gridcade::test
