// Tasks as codes and as files, and links in the texts that people paste.
#include <doctest/doctest.h>

#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "classroom/links.hpp"
#include "classroom/table.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"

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
  CHECK(read_task("Gridcade task 2\n", all_kinds()).error().errors.at(0).message.contains("newer version"));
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

TEST_CASE("names sort as in a Czech class register, and what is empty comes last either way") {
  const std::vector<std::string> sorted{"adam",  "Ádel", "Cyril", "Čeněk", "Hugo",
                                        "Chloe", "Ivo",  "Šárka", "Žofie", "Юля"};
  CHECK(std::ranges::is_sorted(sorted, {}, alphabetical_key));
  const std::vector<SortKey> keys{{5}, {}, {9}, {5}};
  CHECK(sorted_order(keys, false) == std::vector<std::size_t>{0, 3, 2, 1});
  CHECK(sorted_order(keys, true) == std::vector<std::size_t>{2, 0, 3, 1});
}

}  // namespace
}  // namespace gridcade::classroom
