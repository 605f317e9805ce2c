// A fourth game gets all that games share, by declaring itself.
#include "toy/coins.hpp"

#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

std::vector<screens::GameDefinition> games_with(const GameKind& coins_kind = coins::kind) {
  std::vector<screens::GameDefinition> games(released_games().begin(), released_games().end());
  games.push_back(coins::definition());
  games.back().kind = &coins_kind;
  return games;
}

User& finish(User& user) {
  while (user.state("status") != "finished") user.keys("Down");
  return user.ticks(60);
}

TEST_CASE("a fourth game is played by keys, a gamepad and a finger, with a tab, hints, help and undo") {
  const std::vector games = games_with();
  Browser browser(games);
  User user(browser);
  CHECK(user.keys("4").hints() == Contains("← ↑ ↓ → Step"));
  CHECK(user.keys("?").dialog() == Contains("twenty steps"));
  user.keys("Escape Right").push({input::PadButton::down}).stroke({{500, 300}, {460, 300}});
  CHECK(user.replay().contains("\n0 right\n1 down\n2 left\n"));
  CHECK(user.stat("SCORE") >= 1);
  CHECK(user.tab->app().frame().board.sprites().size() == 2);
  CHECK(user.keys("u").number("tick") == 2);
}

TEST_CASE("a fourth game is stored, suspended, ranked and exported") {
  const std::vector games = games_with();
  Browser browser(games);
  User user(browser, "game=coins&daily=today");
  const std::string replay = user.keys("Right Down").replay();
  CHECK(user.reload().replay() == replay);
  CHECK(user.keys("l").choose("A new field").list("Suspended").choose("Coins · Daily game").replay() == replay);
  CHECK(finish(user).dialog() == Contains("Your best so far!"));

  Browser other(games, Seed{2});
  CHECK(User(other).open(user.exported()).list("Records").choose("Coins").keys("End").replay() == user.replay());
}

TEST_CASE("a fourth game's link opens elsewhere, to be watched, taken over and raced") {
  const std::vector games = games_with();
  Browser browser(games);
  User user(browser, "game=coins&seed=9");
  const std::string link = finish(user.keys("Right")).keys("c").tab->address();

  Browser other(games, Seed{2});
  User friend_of_theirs(other, link);
  CHECK(friend_of_theirs.keys("Escape End").hash() == user.hash());
  CHECK(friend_of_theirs.keys("Home Right t Left").replay().contains("practice yes"));
  friend_of_theirs.tab->go_to(link);
  CHECK(friend_of_theirs.choose("Play this game").keys("Down").stat("LEAD") == -1);

  Browser released;
  CHECK(User(released, link).dialog() == Contains("newer version"));
}

TEST_CASE("a game's later rules and options leave its released replays as they were") {
  const std::vector first_games = games_with();
  Browser first(first_games);
  User then(first, "game=coins&seed=9");
  const std::string released = finish(then.keys("Right")).replay();

  // The second version has its first coin elsewhere, and an option.
  static constexpr Option bonus{.name = "bonus", .most = 9};
  static constexpr std::array options{&bonus};
  GameKind later = coins::kind;
  later.newest_rules_version = 2;
  later.options = options;
  later.start = [](const Setup& setup) -> Reading<AnyState> {
    coins::State state{.random = Random(setup.seed, Stream::rules), .score = setup.value_of(bonus)};
    if (setup.rules_version >= 2) state.coin = {4, 4};
    return Accepted{AnyState(state)};
  };
  const std::vector later_games = games_with(later);
  Browser second(later_games);
  User now(second, "game=coins");
  CHECK(finish(now).replay().contains("game coins 2\n"));
  CHECK(now.open(released).replay() == released);
  CHECK(then.open(now.keys("Escape").replay()).dialog() == Contains("newer version"));

  now.tab->change_address("game=coins&seed=9");
  CHECK(finish(now.keys("Right")).hash() == then.hash());
  CHECK(now.list("Records").items().size() == 2);
}

}  // namespace
}  // namespace gridcade::test
