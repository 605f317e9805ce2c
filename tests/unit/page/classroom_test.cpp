// A lesson in the page: setting a task, doing it, and the results.
#include "catalog/mosaic/kind.hpp"
#include "decoding/to_utf8.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using Lines = std::vector<std::string>;

User& open_class(User& user, std::string_view item) {
  return user.close_dialogs().click(input::control::menu).choose("Class").choose(item);
}

/// Returns the link's fragment.
std::string hand_out(User& teacher, const char* title) {
  teacher.choose("Hand out").fill_in(title).choose("Copy link");
  return teacher.tab->clipboard.substr(1);
}

std::string hand_out_short_deal(User& teacher) {
  open_class(teacher, "Set a task")
      .choose("Task: A deal")
      .choose("More")
      .choose("Tiles at the start: −10")
      .choose("Tiles at the start: −10");
  return hand_out(teacher, "6.B & spol.");
}

User& open_task(User& pupil) {
  pupil.click(*pupil.hud().modes.control);
  return pupil.ticks(1);
}

std::string hand_in(User& pupil) {
  open_task(pupil).choose("Hand in").choose("Save file").keys("Escape Escape");
  return pupil.tab->downloads.back().value;
}

/// Lays the tiles where the hints say, which for a puzzle takes three.
User& play_by_hints(User& pupil, std::string_view hints = "g") {
  while (pupil.state("status") != "finished") pupil.keys(hints).keys("Enter");
  return pupil.ticks(300);
}

TEST_CASE("a task's link asks for a name, survives a reload, and goes on when it is opened again") {
  Browser school;
  User teacher(school);
  const std::string link = hand_out_short_deal(teacher);
  CHECK(link.ends_with("&title=6%2EB%20%26%20spol%2E"));

  Browser home;
  User anna(home, link + ").");
  CHECK(anna.heading() == "6.B & spol.");
  CHECK(anna.keys("Escape").reload().fill_in("  ").heading() == "6.B & spol.");
  CHECK(anna.fill_in(std::string(61, 'x')).tab->dialog_json.contains("at most 60 characters"));
  const std::string played = anna.fill_in(" Anna ").lay(2).hash();
  CHECK(anna.replay().starts_with("Gridcade replay 1\nname Anna\ntask 6.B & spol.\ngame mosaic 1\n"));
  CHECK(anna.reload().heading().empty());
  CHECK(anna.hash() == played);

  anna.keys("1").tab->go_to(link);
  CHECK_FALSE(anna.replay().contains("Anna"));
  CHECK(anna.come_back_as("ANNA").hash() == played);
  CHECK(open_task(anna).choose("Leave").reload().replay().starts_with("Gridcade replay 1\ngame"));
}

TEST_CASE("on a shared computer each pupil has their own game, and hands in their best attempt with all their help") {
  Browser browser;
  User user(browser);
  user.tab->go_to(hand_out_short_deal(user));
  const std::string annas = user.fill_in("Anna").lay(2).hash();
  CHECK(open_task(user).choose("Next pupil").fill_in("Ben").number("tick") == 0);
  CHECK(user.keys("ctrl+z").number("tick") == 0);

  const std::int64_t best = play_by_hints(user.lay(1).keys("ctrl+z")).number("score");
  const std::int64_t hints = user.number("tick");
  user.choose("Try again").lay(61).ticks(300);
  REQUIRE(user.number("score") < best);
  CHECK(user.reload().ticks(300).choose("Hand in").dialog() ==
        Contains(format("Ben · 6.B & spol. · {} points", {best}).c_str()));
  user.choose("Save file");
  CHECK(user.tab->downloads.back().key == "gridcade-Ben.txt");
  CHECK(user.tab->downloads.back().value.contains(format("hints {}\nundos 1\nattempts 2\n", {hints})));
  CHECK(user.choose("Next pupil").come_back_as("Anna").hash() == annas);
}

TEST_CASE("a code opens its task, a mistyped one is refused, and each name may get its own deal") {
  Browser browser;
  browser.site = "";
  User user(browser);
  open_class(user, "Set a task").choose("More").choose("Tiles: By name").choose("Hand out").fill_in("Friday");
  CHECK_FALSE(std::string(user.dialog().c_str()).contains("Copy link"));
  std::string code = user.shown_dialog()->class_parts->invitation.value_or(ui::Invitation()).code;
  user.choose("Save file").choose("Close");
  const std::string file = user.tab->downloads.back().value;

  const std::string annas = open_class(user, "Join a task").fill_in(code).fill_in("Anna").hash();
  const std::string annas_work = hand_in(user);
  CHECK(user.open(file).fill_in("A/B: \"C\"").hash() != annas);
  const std::string others_work = hand_in(user);
  CHECK(user.tab->downloads.back().key == "gridcade-A_B_ _C_.txt");
  CHECK(user.open(annas_work).open(others_work).dialog() == Contains("HANDED IN 2"));

  code[0] = code[0] == '1' ? '2' : '1';
  CHECK(open_class(user.keys("Escape"), "Join a task").fill_in(code).tab->dialog_json.contains("may be mistyped"));
  user.tab->go_to("task=0123456789AB");
  CHECK(user.heading() == "CHECK THE LINK");
}

TEST_CASE("a set of puzzles is played in order, printed with its answers, and counted in the results") {
  Browser school;
  User teacher(school);
  open_class(teacher, "Set a task")
      .choose("Task: Puzzles")
      .choose("First sums 1")
      .choose("Chapter: 2")
      .choose("Turning 3");
  CHECK(teacher.choose("Print").ticks(2).tab->printed.contains("1. Lay 1 tile. The goal is 10 points."));
  CHECK(teacher.tab->printed.contains("2. 27 points: "));
  const std::string link = hand_out(teacher, "Two");
  CHECK(teacher.dialog() == Contains("no code to type"));

  Browser home;
  User anna(home, link);
  play_by_hints(anna.fill_in("Anna").ticks(5), "g g g");
  const std::string half = hand_in(anna);
  play_by_hints(anna.choose("Next puzzle").ticks(30).reload().ticks(30), "g g g");
  CHECK(open_task(anna).items() == Lines{"Puzzle 1, 10 points", "Puzzle 2, 27 points"});
  const std::string whole = hand_in(anna.keys("Escape"));

  CHECK(teacher.choose("Results").open(half).table() ==
        Lines{"Anna|1 / 2|✓|not tried|10|3|Verified|It is not finished."});
  teacher.open(whole).open(whole.substr(0, whole.rfind("Gridcade replay")));
  CHECK(teacher.table() == Lines{"Anna|2 / 2|✓|✓|37|9|2|3|Verified"});
  CHECK(teacher.choose("Anna").items().at(0).ends_with("Cut off · Ask for it again."));
  CHECK(teacher.choose("Watch the hand-in that counts").choose("Puzzle 2").number("score") == 27);
}

TEST_CASE("a maze of one's own is a task too, and a cut link to it is refused") {
  Browser browser;
  User user(browser);
  open_class(user.open_maze("S.K.T", "ours.txt"), "Set a task")
      .choose("Task: A maze")
      .choose("ours.txt")
      .choose("More")
      .choose("Mode: turns");
  CHECK(user.choose("Try it").replay().contains("name Teacher"));
  const std::string link = hand_out(open_class(user, "Set a task"), "Maze");
  user.tab->go_to(link.substr(0, link.size() - 30));
  CHECK(user.dialog() == Contains("This link is cut off."));
  user.tab->go_to(link);
  user.fill_in("Ben").keys("Right Right Right Right", 20).ticks(120);
  const std::string bens = hand_in(user);
  user.tab->go_to(link);
  const std::string evas = hand_in(user.fill_in("Eva").keys("Right Right Right Right", 20).ticks(120));
  user.tab->go_to(link);
  const std::string adams = hand_in(user.fill_in("Adam").keys("Right", 20));
  // The same shortest way is no copy, and a game that is not won sorts after those that are.
  CHECK(user.open(bens).open(evas).open(adams).choose("Score").table() ==
        Lines{"Ben|4|Verified|", "Eva|4|Verified|", "Adam|1|Verified|It is not finished."});
}

TEST_CASE("each bad hand-in gets a row that says so, and the table is kept, sorted, saved, exported and erased") {
  Browser school;
  User teacher(school);
  const std::string link = hand_out_short_deal(teacher);
  const auto work_of = [&](const char* name, int tiles) {
    Browser home;
    User pupil(home, link);
    return hand_in(pupil.fill_in(name).lay(tiles).ticks(300));
  };
  const std::string annas = work_of("Anna", 61);
  const std::string bens = work_of("Ben", 2);
  std::string altered = bens;
  altered.replace(altered.find("name Ben"), 8, "name Eva");
  Recording other = bot_recording(mosaic::kind(), {}, 1);
  other.label = {"Dana", "Monday"};
  const auto linked = [](std::string_view text) { return "https://school.example/#" + link_to("replay", text); };
  teacher.choose("Results").open(format("Name,Link\n1,{}\n2,\"{}\"\n3,{}\n4,{}\n5,{}\n",
                                        {linked(annas), linked(annas), linked(work_of("=Čeněk", 61)), linked(altered),
                                         linked(bens.substr(0, bens.size() - 40))}),
                                 "form.csv");
  teacher.tab->drop({{"dana.txt", write_recording(other)}, {"photo.png", to_utf8(std::string("\x89PNG\0", 5))}});
  teacher.ticks(1);
  const auto verdicts = [&] {
    Lines rows = teacher.table();
    for (std::string& row : rows) {
      const std::size_t notes = row.rfind('|');
      row =
          row.substr(0, row.find('|')) + row.substr(row.rfind('|', notes - 1), notes - row.rfind('|', notes - 1) + 20);
    }
    return rows;
  };
  const Lines expected{"=Čeněk|Verified|The same game as: A", "Anna|Verified|The same game as: =",
                       "Ben|Cut off|Ask for it again.",       "Dana|Another task|Monday It is not fi",
                       "Eva|Not valid|The replay disagree",   "photo.png|Not valid|This is not a text "};
  CHECK(verdicts() == expected);
  open_class(teacher.reload(), "Results").choose("6.B");
  CHECK(verdicts() == expected);
  CHECK(teacher.dialog() == Contains("HANDED IN 2"));
  CHECK(teacher.choose("photo.png").choose("Watch").tab->dialog_json.contains("no game in it"));
  CHECK(teacher.choose("Delete").choose("Delete").choose("Back").table().size() == 5);
  CHECK(teacher.choose("Save as CSV").tab->downloads.back().value.contains("\r\n'=Čeněk,6.B & spol.,verified,mosaic,"));

  teacher.choose("Hide names").choose("Save as CSV");
  CHECK_FALSE(teacher.tab->downloads.back().value.contains("Anna"));
  CHECK_FALSE(open_class(teacher.reload(), "Results").choose("6.B").tab->dialog_json.contains("Anna"));
  const std::string best = teacher.choose("Score").table().front();
  CHECK(teacher.choose(best.substr(0, best.find('|'))).choose("Watch").ticks(30).heading() == "Review");
  CHECK_FALSE((teacher.tab->title.contains("Anna") || teacher.tab->title.contains("Čeněk")));
  CHECK(open_task(teacher.keys("Escape")).heading() == "6.B & spol.");

  Browser elsewhere;
  User colleague(elsewhere);
  CHECK(open_class(colleague.open(teacher.exported()), "Results").choose("6.B").table().size() == 5);
  CHECK(teacher.choose("Erase").choose("Erase").heading() == "Results");
  CHECK_FALSE(teacher.exported().contains("Anna"));
}

TEST_CASE(
    "the results expect a task whose link is pasted, and more than 2,000 games are refused before any is played") {
  Browser school;
  User teacher(school);
  const std::string link = hand_out_short_deal(teacher);
  Browser home;
  User user(home);
  CHECK(open_class(user, "Results").open("It is https://school.example/#" + link + ".", "").heading() == "6.B & spol.");

  std::string links;
  for (int count = 0; count <= 2000; ++count) links += "#replay=x\n";
  CHECK(user.open(links).dialog() == Contains("at most 2\u00a0000 games"));
  user.keys("Escape").tab->drop(std::vector<File>(2001, {"first.txt", "hello"}));
  CHECK(user.ticks(1).dialog() == Contains("at most 2\u00a0000 games"));
  CHECK(user.keys("Escape").table().empty());
  CHECK(user.open(links.substr(0, 650)).choose("Page: +1").table().size() == 5);
}

}  // namespace
}  // namespace gridcade::test
