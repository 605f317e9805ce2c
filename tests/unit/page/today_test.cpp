// Endings, the daily games' streak, and what is shared.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

constexpr std::int64_t whole_day_ms = 24LL * 60 * 60 * 1000;

User& open_today(User& user) {
  user.click(input::control::today);
  return user.ticks(1);
}

TEST_CASE("one finished daily game makes a day of the streak, which lives until a whole day is missed") {
  Browser browser;
  User user(browser, "game=mosaic");
  for (int day = 0; day < 3; ++day, browser.start_date_ms += whole_day_ms) user.keys("t").lay(61).ticks(600);
  CHECK(open_today(user).dialog() == Contains("DAYS IN A ROW 3\n"));
  CHECK(user.dialog() == Contains("on 3 of the last 22 days"));
  CHECK(user.items() == std::vector<std::string>{"Daily puzzle, Not played yet", "Daily PacMan, Not played yet",
                                                 "Daily maze, Not played yet", "Daily mosaic, Not played yet",
                                                 "Daily Rush, Not played yet"});

  CHECK(open_today(user.choose("Daily mosaic").lay(2)).items().at(3) == "Daily mosaic, Go on with it");
  CHECK(user.dialog() == Contains("DAYS IN A ROW 3\n"));
  CHECK(open_today(user.choose("Daily mosaic").lay(61)).items().at(3).starts_with("Daily mosaic, Done: "));
  CHECK(user.dialog() == Contains("DAYS IN A ROW 4\n"));
  CHECK(user.choose("Share").tab->clipboard.contains(
      "\n1 try · 4 days in a row\n#game=mosaic&daily=2026-12-28&chains=balanced&beat="));

  browser.start_date_ms += 2 * whole_day_ms;
  CHECK(open_today(user.choose("Close")).dialog() == Contains("DAYS IN A ROW 0\n"));
}

TEST_CASE("Today leads with a puzzle, which keeps a streak and has stars, a short link and a series of its own") {
  Browser browser;
  browser.start_date_ms += 3 * whole_day_ms;
  browser.has_share_sheet = true;
  User user(browser);
  CHECK(open_today(user).marked().starts_with("Daily puzzle"));
  CHECK(user.dialog() == Contains("New games in 12\u00a0h\u00a00\u00a0min"));
  CHECK(user.keys("Enter").ticks(30).hud().title == "Daily puzzle, 28\u00a0December");
  const std::string begun = user.keys("Enter Enter").hash();
  CHECK(open_today(user.reload().keys("n")).items().at(0) == "Daily puzzle, Go on with it");
  CHECK(user.items().at(3) == "Daily mosaic, Not played yet");
  CHECK(user.choose("Daily puzzle").ticks(30).hash() == begun);

  user.keys("r g g g Enter g g g Enter").ticks(300);
  CHECK(user.dialog() == Contains("Stars: 3 of 3"));
  CHECK(user.dialog() == Contains("1 day in a row · New games in 12"));
  CHECK(user.marked() == "Share result");
  user.tab->toast.clear();
  CHECK(
      user.keys("Enter").tab->clipboard ==
      format("Gridcade · Daily puzzle, 28\u00a0December\n🟥🟧🟨🟩🟦🟪\n{} points · Stars: 3 of 3 · Practice\n2 tries\n"
             "#game=mosaic&puzzle=2026-12-28",
             {user.number("score")}));
  CHECK(user.toast() == "");
  CHECK(user.list("Finished").items().at(0).contains("Daily puzzle, 28\u00a0December, "));
  CHECK_FALSE(user.items().at(0).contains("wild"));

  browser.start_date_ms += whole_day_ms;
  CHECK(user.close_dialogs().keys("t").ticks(30).hud().title == "Daily puzzle, 29\u00a0December");
  CHECK_FALSE(user.is("practice"));
  CHECK(User(browser, "game=mosaic&puzzle=2027-01-04").ticks(30).is("practice"));
}

TEST_CASE("the daily games of PacMan and Key Maze are ranked on their own boards") {
  Browser browser;
  User user(browser, "game=maze&daily=today");
  CHECK(user.win_maze().ticks(60).choose("Share result").tab->clipboard.contains(" medal\n"));
  user.keys("1 t");
  while (user.state("status") != "lost") user.keys("Left Up", 200);
  CHECK(user.ticks(300).dialog() == Contains("Ahead of 0 of 5 bots"));
  CHECK(user.choose("Share result").tab->clipboard.contains("\n🟥⬜⬜⬜⬜⬜\n"));

  CHECK(open_today(user.reload()).ticks(10).items().at(1).ends_with("Ahead of 0 of 5 bots"));
}

TEST_CASE("a streak may be longer than the days that are shown") {
  Browser browser;
  User user(browser);
  std::vector<store::Named> games;
  store::Entry game;
  game.set("game", "arcade").set("result", 10).body = user.replay();
  for (int ago = 0; ago < 150; ++ago) {
    const Date date = utc_date(browser.start_date_ms - ago * whole_day_ms);
    games.push_back(
        {store::ItemId{store::ItemKind::game, Hasher().add(ago).result()}.name(), game.set("daily", to_text(date))});
  }
  CHECK(open_today(user.open(store::write_entries(games))).dialog() == Contains("DAYS IN A ROW 150\n"));
}

TEST_CASE("the first release's daily results count for the streak") {
  Browser browser;
  User user(browser);
  CHECK(open_today(user.open(project_file("tests/release/1/export.txt"))).dialog() == Contains("DAYS IN A ROW 1\n"));
  CHECK(user.items().at(3).starts_with("Daily mosaic, Done: 17\u00a0167 points · Ahead of "));
}

TEST_CASE("a shared result gives no move away, and its short link opens the same game with the score to beat") {
  Browser browser;
  User user(browser, "game=mosaic&daily=today");
  const std::string start = user.hash();
  while (user.state("status") != "finished") user.keys("g Enter", 0);
  const std::int64_t score = user.number("score");
  const std::string link = format("game=mosaic&daily=2026-12-25&beat={}", {score});
  // The hints are the moves of the strongest bot, whose score this equals.
  CHECK(user.ticks(600).choose("Share result").tab->clipboard ==
        format("Gridcade · Daily mosaic, 25\u00a0December\n🟥🟧🟨🟩🟦⬜\n{} points · Ahead of 4 of 5 bots · "
               "Practice\n1 try\n#{}",
               {Insert::grouped(score), link}));
  CHECK(link.size() < 50);

  Browser other;
  other.start_date_ms += whole_day_ms;
  User friend_of_theirs(other, link);
  CHECK(friend_of_theirs.hash() == start);
  CHECK(friend_of_theirs.lay(1).reload().stat("TO BEAT") == score);
  CHECK(friend_of_theirs.lay(61).ticks(600).dialog() == Contains("Your friend's result: "));
  friend_of_theirs.tab->change_address("game=mosaic&daily=2026-12-25&beat=-5000");
  CHECK(friend_of_theirs.lay(61).ticks(600).dialog() == Contains("You have beaten your friend's"));
}

TEST_CASE("an ending leaves the board in sight, sets the result against par, and celebrates a record once") {
  Browser browser;
  browser.window = {320, 568};
  User user(browser, "game=maze");
  user.open_maze("S.T\n...").keys("Down Right Right Up", 10).ticks(60);
  CHECK(user.dialog() == Contains("Your best so far!\nSTEPS / PAR 4/2\nTIME 0:00\n2 steps fewer for gold\nWith these "
                                  "ghosts, 2 steps win gold"));
  const ui::Layout& layout = user.tab->app().frame().layout;
  CHECK((layout.board.size().y > 180 && layout.board.max.y <= layout.dialog.min.y));
  CHECK(user.hints() == Contains("R Restart"));
  CHECK(user.keys("Enter").keys("Down Right Right Up", 20).ticks(60).dialog() != Contains("Your best so far!"));
  CHECK(user.keys("r").win_maze().dialog() == Contains("Your old best: 4 steps"));
}

TEST_CASE("a shared replay opens at its start or at the sender's moment, and says what it is") {
  Browser browser;
  User sender(browser, "game=maze&seed=1");
  const std::string link = sender.win_maze().keys("c").tab->address();
  CHECK(link.starts_with("at=0&replay="));
  sender.tab->event().seek(50);
  const std::string at_fifty = sender.keys("c").tab->address();

  Browser other;
  User user(other, link);
  CHECK(user.number("tick") == 0);
  CHECK(user.dialog() == Contains("Key Maze · Keys 1 of 5: First steps\nTheir result: 18 steps"));
  CHECK(user.choose("Watch").ticks(400).hash() != sender.hash());
  CHECK(user.state("status") == "won");
  CHECK_FALSE(user.hud().bar.value_or(ui::ReplayBar()).can_take_over);
  user.tab->go_to(at_fifty);
  CHECK(user.hash() == sender.hash());
  CHECK(user.choose("Play this game").stat("LEAD") == 0);
  CHECK(user.number("seed") == 1);

  user.tab->go_to(link.substr(link.find("replay=")));
  CHECK((user.state("status") == "won" && user.heading().empty()));
}

TEST_CASE("a link that was copied before the first move opens as that game, ready to play") {
  Browser browser;
  User sender(browser, "rules=classic");
  Browser other(released_games(), Seed{2});
  const User user(other, sender.keys("c").tab->address());
  CHECK(user.replay() == sender.replay());
  CHECK_FALSE(user.is("watching"));
}

TEST_CASE("the lives come second, where the narrowest window has room for them") {
  Browser browser;
  User user(browser);
  CHECK(user.hud().stats.begin()[1].form == ui::Stat::Form::lives);
  CHECK(user.keys("2 l").choose("Tour").choose("Keys").hud().stats.begin()[1].form == ui::Stat::Form::lives);
}

}  // namespace
}  // namespace gridcade::test
