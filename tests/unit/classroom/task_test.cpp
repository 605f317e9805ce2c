// Tasks as codes and as files, and links in the texts that people paste.
#include <doctest/doctest.h>

#include "../../parity/varied_setup.hpp"
#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "classroom/links.hpp"
#include "classroom/roster.hpp"
#include "classroom/table.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "replay/names.hpp"
#include "replay/verifier.hpp"

namespace gridcade::classroom {
namespace {

constexpr std::string_view characters_of_codes = "088025630589ABCDEFGHJKMNPQRSTVWXYZ";

/// A deal, a run of puzzles or a maze, with any options.
Task any_task(Random& random) {
  const int subject = random.below(3);
  Task task{.kind = subject == 2 ? &maze::kind() : &mosaic::kind(),
            .has_own_deals = subject == 0 && random.below(2) == 0};
  Setup setup;
  if (subject != 1) setup.seed = static_cast<Seed>(random.below(seeds_with_a_code));
  for (const Option* option : task.kind->options) {
    const int values =
        option->names.empty() ? option->most - option->least + 1 : static_cast<int>(option->names.size());
    if (!option->is_for_practice && !option->label.empty()) setup.choose(*option, option->least + random.below(values));
  }
  const int first = std::array{0, 2 + random.below(25), random.below(12)}.at(static_cast<std::size_t>(subject));
  for (const int count = subject == 1 ? 1 + random.below(most_parts) : 1; std::ssize(task.parts) < count;) {
    setup.files = built_in_files(*task.kind, static_cast<std::size_t>(first) + task.parts.size());
    task.parts.push_back(setup);
  }
  return task;
}

Task deal_task(std::uint32_t seed) {
  Setup setup;
  setup.seed = Seed{seed};
  return {&mosaic::kind(), {setup}};
}

TEST_CASE("a task comes back from its code and from its file, and its title is no part of its identity") {
  Random random(Seed{1}, Stream::bot);
  for (int round = 0; round < 30; ++round) {
    Task task = any_task(random);
    const Hash identity = identity_of(task);
    task.title = "6.B: zlomky & <b>";
    const std::string code = code_of(task, all_kinds()).value_or("");
    REQUIRE(code.size() == 12);
    CHECK(identity_of(read_code(spaced_code(code), all_kinds()).value()) == identity);
    const Task again = read_task(write_task(task), all_kinds()).value().value;
    CHECK(identity_of(again) == identity);
    CHECK(again.title == task.title);
  }
}

TEST_CASE("a code stays what it is, and may be typed in any case, with dashes, and with O for 0") {
  const Task task = deal_task(7);
  CHECK(code_of(task, all_kinds()) == "7HVW400006AE");
  CHECK(identity_of(read_code("7hvw-4OOO-O6ae", all_kinds()).value()) == identity_of(task));
}

TEST_CASE("a code with up to three wrong characters, or with one too few, is refused") {
  Random random(Seed{2}, Stream::bot);
  const std::string code = code_of(any_task(random), all_kinds()).value_or("");
  for (std::size_t place = 0; place < code.size(); ++place) {
    CHECK(read_code(std::string(code).erase(place, 1), all_kinds()).error().contains("has 11"));
    for (const char wrong : std::string(characters_of_codes) + "U?") {
      std::string typed = code;
      typed[place] = wrong;
      CHECK(read_code(typed, all_kinds()).has_value() == (typed == code));
    }
  }
  for (int round = 0; round < 20'000; ++round) {
    std::string typed = code;
    for (int errors = 0; errors < 3; ++errors)
      typed[static_cast<std::size_t>(random.below(12))] = random.one_of(characters_of_codes);
    if (typed != code) REQUIRE_FALSE(read_code(typed, all_kinds()));
  }
  CHECK_FALSE(read_code("000000000000", all_kinds()));
}

TEST_CASE("what does not fit in a code gets none") {
  CHECK_FALSE(code_of(deal_task(seeds_with_a_code), all_kinds()));
  Task scattered{&mosaic::kind(), {built_in_setup(mosaic::kind(), 2), built_in_setup(mosaic::kind(), 4)}};
  CHECK_FALSE(code_of(scattered, all_kinds()));
  scattered.parts = {Setup()};
  scattered.parts[0].files = {"6 - 2 9 + _\n"};
  CHECK_FALSE(code_of(scattered, all_kinds()));
}

TEST_CASE("a task's file that is cut off or changed is refused") {
  const Task task{&mosaic::kind(), {built_in_setup(mosaic::kind(), 2), built_in_setup(mosaic::kind(), 3)}};
  const std::string text = write_task(task);
  for (std::size_t length = 0; length + 1 < text.size(); length += 5)
    CHECK_FALSE(read_task(text.substr(0, length), all_kinds()));
  std::string changed = write_task(deal_task(7));
  CHECK_FALSE(read_task(changed.replace(changed.find("seed 7"), 6, "seed 8"), all_kinds()));
  CHECK(read_task("Gridcade task 3\n", all_kinds()).error().errors.at(0).message.contains("newer version"));
}

TEST_CASE("with own deals, a name decides the seed") {
  Task task = deal_task(7);
  CHECK(task.setup_for(0, "Anna").seed == Seed{7});
  task.has_own_deals = true;
  CHECK(identity_of(task) != identity_of(deal_task(7)));
  CHECK(task.setup_for(0, "Anna").seed != task.setup_for(0, "Ben").seed);
  CHECK(std::to_underlying(task.setup_for(0, "Anna").seed) == 880256305);
}

TEST_CASE("a link is found inside quotes, sentences and tables, and when it is wrapped or escaped") {
  const std::string first = "AbCdEfGhIjKlMnOpQrStUvWxYz-01";
  const std::string whole = first + "_23aBcDeFgHiJkLmNoPqRsTuVwXyZ" + "End";
  const std::string middle = whole.substr(first.size(), 29);
  const std::vector<std::string> texts{
      "See <https://a.example/#replay=" + whole + ">.",
      "Anna;\"https://a.example/#at=0&replay=" + whole + "\";6.B\r\nBen;;",
      "(#replay=" + whole + "), thanks",
      "[game](#replay=" + first + "\\" + whole.substr(first.size()) + ")",
      "<a href=\"#at=0&amp;replay&#61;" + whole + "\">#replay=" + whole + "</a>",
      "?url=https%3A%2F%2Fa.example%2F%23replay%3D" + first + "%5F" + whole.substr(first.size() + 1) + "&data=1",
      "%2523replay%253D" + whole,
      "#rep=\r\nlay=3D" + first + "=\r\n" + middle + "End\r\n",
      "> > #replay=" + first + "\n> > " + middle + "\n> > End\n> > Anna",
      "#replay=\n" + first + " " + middle + "\r\nEnd. Bye",
      "#replay=" + whole + "\n------------------------------\nAnna"};
  for (const std::string& text : texts) {
    CAPTURE(text);
    const std::vector<FoundLink> links = find_links(text, "replay", 9);
    REQUIRE(links.size() == 1);
    CHECK(std::ranges::count(links[0].payloads, whole) == 1);
  }
  const std::vector<FoundLink> two = find_links("a\n#replay=A\nhttps://b.example/#replay=B\n#replay=C", "replay", 2);
  CHECK(std::tuple(two.size(), two.at(0).line, two.at(1).line, two.at(1).payloads.at(0)) == std::tuple(2, 2, 3, "B"));
}

TEST_CASE("a hand-out's code has 16 characters, and holds its number with any topic or other task") {
  Random random(Seed{24}, Stream::effects);
  for (std::uint32_t number = 0; number < 100; ++number) {
    Task task = any_task(random);
    if (number % 2 == 0) {
      task = {&mosaic::kind(), {varied_topic(number)}, number % 4 == 0};
      task.parts.front().seed = Seed{number * 101};
    }
    const Hash released = identity_of(task);
    task.handout = number == 0 ? largest_handout_number : 1 + random.below(largest_handout_number);
    task.class_name = "6.A";
    CHECK(identity_of(task) != released);
    std::string code = code_of(task, all_kinds()).value_or("");
    REQUIRE(code.size() == 16);
    CHECK(identity_of(*read_code(spaced_code(code), all_kinds())) == identity_of(task));
    code[number % 16] = code[number % 16] == '7' ? '8' : '7';
    CHECK_FALSE(read_code(code, all_kinds()));
    const Task again = read_task(write_task(task), all_kinds())->value;
    CHECK(std::pair(identity_of(again), again.class_name) == std::pair(identity_of(task), task.class_name));
  }
}

TEST_CASE("spellings of one name get one deal in a hand-out, and each its own in a released task") {
  Task task = deal_task(7);
  task.has_own_deals = true;
  for (const char* spelling : {"eva malá", "EVA MALÁ", "Eva  Malá", "Eva\u00a0Malá", "Eva Mala\u0301"}) {
    task.handout = 0;
    CHECK(task.setup_for(0, spelling).seed != task.setup_for(0, "Eva Malá").seed);
    task.handout = 5;
    CHECK(task.setup_for(0, spelling).seed == task.setup_for(0, "Eva Malá").seed);
  }
  CHECK(task.setup_for(0, "Eva Mala").seed != task.setup_for(0, "Eva Malá").seed);
  CHECK(name_key("ІВАН") == "іван");
}

TEST_CASE("a replay verifies after its accents have been taken apart") {
  Recording recording = new_recording(mosaic::kind(), {});
  recording.label = {"Eva Malá"};
  std::string text = write_recording(recording);
  text.replace(text.find("á"), 2, "a\u0301");
  CHECK(ReplayVerifier(text, all_kinds()).finish()->value.recording.label.name == "Eva Malá");
}

TEST_CASE("a link is found wherever saved mail has broken its line") {
  const std::string payload = "AbCdEfGhIjKlMnOpQrStUvWxYz0123456789AbCd";
  const auto finds = [&](std::string text, std::size_t at, std::string_view line_break) {
    const std::vector<FoundLink> links = find_links(text.insert(at, line_break), "replay", 9);
    return links.size() == 1 && std::ranges::contains(links[0].payloads, payload);
  };
  for (std::size_t at = 1; at < 20; ++at) CHECK_MESSAGE(finds("%23replay%3D" + payload, at, "=\r\n"), at);
  for (std::size_t at = 1; at < 9; ++at) CHECK_MESSAGE(finds("#replay=" + payload, at, " \r\n"), at);
}

TEST_CASE("a list of pupils is read however it was typed or pasted") {
  const std::vector<std::string> clean{"Eva Malá", "Jan Žák", "Pupil 2"};
  for (const char* text : {"Eva Malá\nJan Žák\nPupil 2", "\uFEFF  Eva  Mala\u0301 \r\n\r\nJan\u00a0Žák\r\nPupil 2\r\n",
                           "Eva Malá, Jan Žák, Pupil 2", "1. Eva Malá\n2) Jan Žák\n• Pupil 2\n",
                           "Třída 6.A\nč.;Jméno;Třída\n1;Eva Malá;6.A\n;;\n2;Jan Žák;6.A\n3;Pupil 2;6.A\n",
                           "Student\tE-mail\nEva Malá\te@example.org\nJan Žák\t\nPupil 2\t\n",
                           "1,\"Eva Malá\",F\n2,\"Jan Žák\",M\n3,\"Pupil 2\",M\n",
                           "| Name |\n|---|\n| Eva Malá |\n| Jan Žák |\n| Pupil 2 |"}) {
    CHECK_MESSAGE(read_roster(text) == clean, std::string(text));
  }
  using Names = std::vector<std::string>;
  CHECK(read_roster("Jan;Žák\nEva;Malá") == Names{"Jan Žák", "Eva Malá"});
  CHECK(read_roster("Note,First name,Last name\nnew,Anna Marie,van Dijk") == Names{"Anna Marie van Dijk"});
  CHECK(read_roster("Jan Novák\njan novák\nJan Novák") == Names{"Jan Novák", "jan novák (2)", "Jan Novák (3)"});
  CHECK(read_roster(" \n") == Names{});
  CHECK(read_roster(std::string(61, 'x')).error().contains("60 characters"));
  std::string school;
  for (int count = 0; count <= 200; ++count) school += "Anna\n";
  CHECK(read_roster(school).error().contains("200 pupils"));
}

}  // namespace
}  // namespace gridcade::classroom
