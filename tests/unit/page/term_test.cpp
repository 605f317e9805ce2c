// Topics in the page, and a term of them: classes, hand-outs, a shared computer, and the camera.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using Rows = std::vector<std::string>;

User& in_class(User& user, std::string_view item) {
  return user.close_dialogs().click(input::control::menu).choose("Class").choose(item);
}

User& answer(User& pupil, int result) {
  for (const char digit : std::to_string(result)) pupil.keys(std::string{digit});
  return pupil.keys("Enter");
}

/// Answers so many sums of a topic. The first few answers are too large by 1.
User& work_out(User& pupil, int sums, int mistakes) {
  for (int count = 0; count < sums; ++count) {
    while (pupil.state("question") == "null") pupil.keys("Enter");
    std::string question = pupil.heading();
    for (const auto& [shown, plain] : {std::pair<std::string_view, std::string_view>{" × ", "*"}, {" = ?", ""}})
      question.replace(question.find(shown), shown.size(), plain);
    answer(pupil, read_fact(question).value_or(Fact{}).result() + (count < mistakes ? 1 : 0));
    if (count < mistakes) pupil.keys("Enter");
  }
  return pupil.ticks(120);
}

/// Returns the link's fragment.
std::string set_sevens(User& teacher, const char* class_button, const char* title, const char* pupils = nullptr) {
  in_class(teacher, "Set a task").choose("Sums: 5");
  if (pupils != nullptr) {
    teacher.choose("For the class: New class").fill_in(class_button).type_in(pupils).choose("Save");
  } else {
    teacher.choose(format("For the class: {}", {class_button}));
  }
  teacher.choose("Hand out").fill_in(title).choose("Copy link");
  return teacher.tab->clipboard.substr(1);
}

std::string file_of(User& pupil) {
  pupil.close_dialogs().keys("l").choose("Hand in").choose("Save file").close_dialogs();
  return pupil.tab->downloads.back().value;
}

std::string work_for(const std::string& link, const char* name, int mistakes, int sums = 5) {
  Browser home;
  User pupil(home, link);
  return file_of(work_out(pupil.fill_in(name), sums, mistakes));
}

/// As `name|first cell`.
Rows marks(const User& teacher) {
  Rows rows = teacher.table();
  for (std::string& row : rows) row = row.substr(0, row.find('|', row.find('|') + 1));
  return rows;
}

TEST_CASE("Work it out asks a topic's sums, and offers the wrong ones again without changing the game") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  user.keys("l").choose("Work it out").choose("Tables: 7").choose("Tables: 8").choose("Sums: 5").choose("Play");
  CHECK(user.hud().title == "Multiplying: 7, 8");
  const std::string played = work_out(user, 5, 1).hash();
  CHECK(user.heading() == "4 of 5 right");
  const std::string question = user.choose("Try the wrong ones again").heading();
  CHECK(user.fill_in("what").fill_in("0").heading() == question);
  CHECK(user.dialog() == Contains(", not 0."));
  const int result = std::stoi(question) * std::stoi(question.substr(question.find("× ") + 3));
  CHECK(user.fill_in(std::to_string(result)).hash() == played);
  CHECK(user.toast() == "Now you have them all right.");
  CHECK(user.choose("Play again").number("sums") == 5);
  CHECK(user.keys("n").state("sums").empty());
}

TEST_CASE("a negative answer is typed with the minus key or its button, and a list of facts opens as a topic") {
  Browser browser;
  User user(browser, "game=mosaic&topic=integers&seed=3");
  CHECK(user.keys("Enter - 4").dialog() == Contains("−4_"));
  CHECK(user.choose("Minus").keys("2").choose("Minus").keys("Enter").replay().contains(" answer -42\n"));
  CHECK(user.open("Mathmosaic facts\n7*8\n56/7\n").replay().contains("|8*7\n|56/7\n"));
}

TEST_CASE("nothing of one pupil is left for the next, by any way into the page") {
  Browser browser;
  User user(browser);
  const std::string link = set_sevens(user, "No class", "Monday");
  user.tab->go_to(link);
  const std::string annas = work_out(user.fill_in("Anna"), 2, 0).hash();
  CHECK(user.keys("r k").hash() == annas);
  CHECK(User(browser).keys("3").hash() != annas);

  SUBCASE("by the plain address") { user.tab->go_to(""); }
  SUBCASE("by leaving") { user.keys("l").choose("Leave"); }
  SUBCASE("by a reload at the name dialog") { user.keys("l").choose("Next pupil").reload().choose("Leave"); }
  SUBCASE("as another Anna") {
    user.keys("l").choose("Next pupil").fill_in("anna").choose("No, I am").fill_in("Anna K.");
  }
  CHECK(user.keys("3 u ctrl+z").hash() != annas);
  CHECK_FALSE(user.list("Suspended").tab->dialog_json.contains("Monday"));
  CHECK(in_class(user, "Your tasks").choose("Monday").come_back_as("Anna").hash() == annas);
}

TEST_CASE("a topic hands in its first attempt, under a corrected name, for the deal of the first") {
  Browser browser;
  User user(browser);
  in_class(user, "Set a task").choose("More").choose("Tiles: By name");
  user.tab->go_to(set_sevens(user, "No class", "Monday"));
  work_out(work_out(user.fill_in("Ana"), 5, 3).choose("Try again"), 5, 0).choose("Hand in");
  CHECK(user.choose("Correct the name").fill_in("Anna").dialog() == Contains("Anna · Monday · 2 of 5 right"));
  const std::string file = file_of(user);
  CHECK(file.contains("name Anna\ntask Monday\nhandout "));
  CHECK(user.open(file).table().at(0).ends_with("|2|Verified|It was played as Ana."));
  CHECK(marks(user) == Rows{"Anna|40%"});
}

TEST_CASE("each class and each hand-out has its own table, and the term shows them side by side") {
  Browser school;
  User teacher(school);
  const std::string a1 = set_sevens(teacher, "6.A", "A1", "Příjmení;Jméno\nMalá;Eva\nNovák;Jan\nNovák;Jan\n");
  const std::string b1 = set_sevens(teacher, "6.B", "B1", "");
  const std::string a2 = set_sevens(teacher, "6.A", "A2");
  teacher.close_dialogs()
      .open(work_for(a1, "eva malá", 3))
      .open(work_for(a1, "Jan Novák", 0))
      .open(work_for(a1, "Honza", 1));
  CHECK(marks(teacher) == Rows{"Honza|80%", "Malá Eva|40%", "Novák Jan|100%", "Novák Jan (2)|"});
  CHECK(teacher.dialog() == Contains("Still missing: Novák Jan (2)."));
  teacher.choose("Honza").choose("Whose is it?").choose("Novák Jan (2)").choose("Back");
  CHECK(marks(teacher) == Rows{"Malá Eva|40%", "Novák Jan|100%", "Novák Jan (2)|80%"});

  CHECK(marks(teacher.open(work_for(b1, "Ota", 5))) == Rows{"Ota|0%"});
  teacher.open(work_for(a2, "Eva Malá", 4)).open(work_for(a2, "Eva Malá", 1)).open(work_for(a2, "Honza", 2));
  teacher.open(work_for(a2, "Zdena", 0)).choose("Zdena").choose("Whose is it?").choose("Add Zdena");
  in_class(teacher.reload(), "Results").choose("6.A");
  CHECK(teacher.table() == Rows{"Malá Eva|60%|↑ 40|80%|40%", "Novák Jan|100%|||100%", "Novák Jan (2)|70%|↓ 20|60%|80%",
                                "Zdena|100%||100%|"});
  CHECK(teacher.choose("Save as CSV").tab->downloads.back().value.contains("\r\nMalá Eva,60,40,80,40\r\n"));
  CHECK(teacher.shown_dialog()->figures.size() == 1);
  CHECK(teacher.choose("Malá Eva").table().size() == 2);

  teacher.choose("Practise the mistakes").fill_in("Again").choose("Copy link");
  const std::string practice = work_for(teacher.tab->clipboard.substr(1), "Eva Malá", 0, 20);
  CHECK(practice.contains("|Mathmosaic facts\n"));
  CHECK(marks(teacher.close_dialogs().open(practice)).at(0) == "Malá Eva|100%");

  in_class(teacher, "Results").choose("6.A").choose("Erase").choose("Erase");
  CHECK_FALSE(teacher.exported().contains("Malá"));
  CHECK(teacher.exported().contains("Ota"));
}

TEST_CASE("the camera adds a hand-in once, and nothing else, also in a browser that did not set the task") {
  Browser school;
  User teacher(school);
  const std::string link = set_sevens(teacher, "6.A", "A1", "Anna\nBen");
  const std::string file = teacher.choose("Save file").tab->downloads.back().value;
  const std::string annas = "#" + link_to("replay", work_for(link, "Anna", 1));

  Browser other;
  User phone(other);
  in_class(phone, "Results").choose("Scan");
  CHECK(phone.type_in(annas).ticks(2).dialog() == Contains("Anna · A1"));
  for (const std::string& text : {annas, "#" + link, annas, annas.substr(0, 200), std::string("WIFI:S:school;;")})
    phone.type_in(text).ticks(2);
  CHECK(phone.tab->dialog_json.contains("This code is no hand-in."));
  CHECK(phone.tab->beeps == 1);
  CHECK(marks(phone.choose("Done").open(file)) == Rows{"Anna|80%"});
  CHECK(phone.dialog() == Contains("6.A · "));
}

TEST_CASE("a topic's replay can be shared, though it has no picture") {
  Browser browser;
  User user(browser, "game=mosaic&topic=add-10&seed=1");
  user.keys("v").click(input::control::share);
  CHECK(user.heading() == "SHARE");
  CHECK(user.dialog() != doctest::Contains("picture"));
}

}  // namespace
}  // namespace gridcade::test
