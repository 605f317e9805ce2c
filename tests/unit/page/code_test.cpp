// Code, with a stand-in for Python whose program is the one answer that it always gives.
#include "code/workbench.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

class FakeCodeHost final : public code::Host {
 public:
  void show_pane(const std::string& json) override { pane = json; }
  void show_text(int given, const std::string& shown, bool /*is_read_only*/) override {
    revision = given;
    text = shown;
  }
  void leave() override {}
  void ask_python(std::size_t interpreter, const std::string* program, const std::string& /*question*/,
                  std::chrono::milliseconds /*timeout*/) override {
    if (program != nullptr) programs[interpreter] = *program;
    if (program != nullptr && !seen[interpreter].contains(*program)) seen[interpreter] += *program;
    shares_an_interpreter = shares_an_interpreter || seen[interpreter] != programs[interpreter];
    asked = interpreter;
  }
  void discard_python(std::size_t interpreter) override { seen[interpreter].clear(); }

  code::Workbench* workbench = nullptr;
  std::string pane;
  std::string text;
  int revision = 0;
  std::array<std::string, 2> programs;
  std::array<std::string, 2> seen;
  bool shares_an_interpreter = false;
  std::optional<std::size_t> asked;
};

std::map<const app::Host*, FakeCodeHost>& code_hosts() {
  static std::map<const app::Host*, FakeCodeHost> hosts;
  return hosts;
}

std::unique_ptr<lesson::Coding> make_test_workbench(Page page, const screens::Navigator& navigator, app::Host& host) {
  FakeCodeHost& fake = code_hosts()[&host] = {};
  auto made = std::make_unique<code::Workbench>(page, navigator,
                                                code::Browser{&fake, &host, &host, &host, &host.session_storage()});
  fake.workbench = made.get();
  made->python().set_loading({code::Loading::State::ready});
  return made;
}

class Coder : public User {
 public:
  explicit Coder(Browser& browser, std::string address = "") : User(with_code(browser), std::move(address)) {
    settle();
  }
  /// For a tab that has left for Code's page.
  explicit Coder(const User& user) : User(*user.tab) {
    CHECK(tab->has_left_for_code);
    with_code(tab->browser());
    tab->go_to("");
    settle();
  }

  [[nodiscard]] FakeCodeHost& host() const { return code_hosts()[tab]; }
  [[nodiscard]] doctest::String pane() const { return host().pane.c_str(); }

  Coder& write(const std::string& text) {
    host().workbench->take_text(host().revision, host().text = text);
    return settle();
  }
  /// The first of the pane's buttons with that text. Python then answers for as long as it is asked, unless it loops.
  Coder& push_button(const std::string& text) {
    const std::string start = format(R"("text":"{}","id":")", {text});
    const std::size_t found = host().pane.find(start);
    REQUIRE_MESSAGE(found != std::string::npos, host().pane);
    const std::string rest = host().pane.substr(found + start.size());
    host().workbench->press(rest.substr(0, rest.find('"')));
    settle();
    while (const std::optional<std::size_t> asked = std::exchange(host().asked, std::nullopt)) {
      const std::string program = host().programs[*asked];
      if (program.starts_with("raise")) {
        host().workbench->python().take(*asked, {code::PythonEvent::Kind::exception, "Boom", 2});
      } else if (!program.starts_with("loop")) {
        host().workbench->python().take(*asked, {code::PythonEvent::Kind::output, program, 0});
      }
    }
    return settle();
  }
  Coder& settle() {
    tab->event().wake();
    ticks(2);
    tab->event();
    ticks(1);
    return *this;
  }

 private:
  static Browser& with_code(Browser& browser) {
    browser.make_coding = make_test_workbench;
    return browser;
  }
};

TEST_CASE("a player's page passes programs on to Code, and the one-file page says that it has none") {
  Browser browser;
  User user(browser);
  user.tab->drop({{"a.py", "right\r\n"}});
  user.ticks(2);
  const Coder coder(user);
  CHECK(coder.host().text == "right\n");
  CHECK_FALSE(coder.host().asked);

  Browser on_disk;
  on_disk.site = "";
  CHECK(User(on_disk).keys("Escape").choose("Code").toast() == Contains("no Python"));
}

TEST_CASE("Run plays the game on the board, and the notes follow the replay") {
  Browser browser;
  Coder coder(browser);
  coder.open_maze("S..T");
  coder.write("# hello\n# mark 1 2\nright\n").push_button("Run");
  CHECK(coder.pane() == Contains("Result: 3 steps"));
  coder.keys("Home");
  CHECK(coder.push_button("▶").pane() == Contains(R"(tick 10","notes":"hello")"));
  CHECK(coder.number("tick") == 10);
  CHECK(coder.hud().banner.text == "hello");
  CHECK(coder.keys("t").replay().find("note") == std::string::npos);
}

TEST_CASE("a mark lies on its cell, and pointing there names that cell, in every game") {
  for (const char* game : {"arcade", "maze", "mosaic"}) {
    Browser browser;
    Coder coder(browser, format("game={}&seed=1", {game}));
    const bool is_mosaic = std::string_view(game) == "mosaic";
    // The player's cell, or the one that the first tile goes to.
    const std::string start =
        coder.tab->app().state_json().substr(is_mosaic ? 0 : coder.tab->app().state_json().find("player"));
    const auto number = [&](const char* key) { return is_mosaic ? 0 : std::stoi(start.substr(start.find(key) + 5)); };
    coder.write(format("# mark {} {}\nfly\n", {number("row\""), number("col\"")})).push_button("Run").ticks(120);
    const std::vector<view::Sprite>& sprites = coder.tab->app().frame().board.sprites();
    const view::Vec2 mark = sprites.back().centre;
    const float cell_size = coder.tab->app().frame().board.camera().cell_size;
    const auto is_beneath = [&](const view::Sprite& figure) {
      return figure.shape != view::Shape::ring && length(figure.centre - mark) < cell_size / 3;
    };
    CHECK_MESSAGE(std::ranges::any_of(sprites, is_beneath), game);
    coder.click(mark);
    CHECK(coder.settle().pane() ==
          Contains(
              (is_mosaic ? "q = 0, r = 0" : format("Row {}, column {}", {number("row\""), number("col\"")})).c_str()));
  }
}

TEST_CASE("Run leaves a game in progress as it is") {
  Browser browser;
  Coder coder(browser, "seed=5");
  const std::string before = coder.keys("Left", 30).keys("Space").replay();
  coder.write("raise").push_button("Run");
  CHECK(coder.pane() == Contains("Line 2: Boom"));
  CHECK(coder.pane() == Contains(R"("faultyLine":2)"));
  CHECK(coder.write("mended").pane() == Contains(R"("faultyLine":0)"));
  CHECK(coder.keys("Escape").replay() == before);
}

TEST_CASE("a run ends with Stop, or with its view") {
  Browser browser;
  Coder coder(browser);
  CHECK(coder.write("loop").push_button("Run").host().workbench->python().is_running());
  CHECK_FALSE(coder.push_button("Stop").host().workbench->python().is_running());
  CHECK(coder.pane() == Contains("stopped here"));
  coder.push_button("Run").push_button("Exercises").choose("2. A corridor");
  CHECK_FALSE(coder.host().workbench->python().is_running());
  CHECK(coder.host().seen == std::array<std::string, 2>{});
}

TEST_CASE("a program outlasts a reload and an export, and two tabs make two of it") {
  Browser browser;
  Coder first(browser);
  first.write("one\n");
  Coder second(browser);
  CHECK(second.host().text == "one\n");
  second.write("two\n");
  first.write("three\n").reload();
  CHECK(first.settle().host().text == "three\n");
  CHECK(first.push_button("Programs").items().size() == 2);

  Browser other;
  Coder elsewhere(other);
  elsewhere.open(first.exported()).close_dialogs();
  CHECK(elsewhere.push_button("Programs").items().size() == 2);
}

TEST_CASE("a program travels in a link, and is kept once however often that is opened") {
  Browser browser;
  Coder author(browser);
  author.write("if x:\n\t'Žluť'\n\n").push_button("Share").choose("Copy link");
  Browser other;
  const std::string fragment = author.tab->clipboard.substr(author.tab->clipboard.find('#') + 1);
  CHECK(Coder(other, fragment).host().text == "if x:\n\t'Žluť'\n\n");
  CHECK(Coder(other, fragment).push_button("Programs").items().size() == 1);
}

TEST_CASE("in a league no two programs share an interpreter, and a failure spoils nothing") {
  Browser browser;
  Coder coder(browser);
  coder.open_maze("S..T");
  coder.tab->drop(
      {{"a.py", "raise"}, {"gridcade.py", "module"}, {"b.py", "right\n"}, {"c.py", "left \n"}, {"d.py", ""}});
  CHECK(coder.settle().dialog() == Contains("d.py: This file is empty"));
  coder.close_dialogs();
  coder.settle().push_button("Versus").push_button("Run");
  CHECK_FALSE(coder.host().shares_an_interpreter);
  const std::vector<code::Pane::Row> table = coder.host().workbench->pane().table;
  REQUIRE(table.size() == 4);
  CHECK(table.back().front().text == "a");
  CHECK(table.back()[4].text == "4");
  CHECK(table[1].size() == 9);
  CHECK(coder.push_button("failed").pane() == Contains("Line 2: Boom"));
  CHECK(coder.is("watching"));
}

TEST_CASE("exercises are handed out, worked by two pupils on one computer, handed in and run again") {
  Browser school;
  User teacher_at_first(school);
  teacher_at_first.keys("Escape").choose("Class").choose("Set a task").choose("Task: Python exercises");
  Coder teacher(teacher_at_first);
  teacher.choose("1. One step").choose("3. Breadth").choose("Hand out").fill_in("Week 1").choose("Copy link");
  const std::string link = teacher.tab->clipboard.substr(teacher.tab->clipboard.find('#') + 1);

  Browser lab;
  Coder pupil{User(lab, link)};
  CHECK(pupil.fill_in("Eva").items().size() == 2);
  pupil.choose("1. One step");
  CHECK(pupil.settle().write("goto 1 2\n").push_button("Run").pane() == Contains("Not passed yet"));
  pupil.reload();
  CHECK(pupil.settle().host().text == "goto 1 2\n");
  pupil.push_button("Hand in").choose("Save file").choose("Close");
  pupil.push_button("Exercises").choose("Next pupil").fill_in("Jan").choose("1. One step");
  CHECK(pupil.settle().host().text.contains("def choose"));
  pupil.write("raise").push_button("Run").push_button("Hand in").choose("Save file");

  teacher.choose("Close").tab->drop(
      {{"1.txt", pupil.tab->downloads[0].value}, {"2.txt", pupil.tab->downloads[1].value}});
  CHECK(teacher.settle().table() == std::vector<std::string>{"Eva|0 / 6|Verified", "Jan|0 / 6|Verified"});
  teacher.choose("Programs");
  CHECK(teacher.settle().push_button("☆☆☆").host().text == "goto 1 2\n");
  CHECK(teacher.push_button("Run again").pane() == Contains("☆☆☆ → ☆☆☆"));
  CHECK_FALSE(teacher.host().shares_an_interpreter);
  CHECK(teacher.push_button("League").pane() == Contains(R"("title":"League")"));
}

}  // namespace
}  // namespace gridcade::test
