#include "formats/finding/records.hpp"

#include "catalog/arcade/kind.hpp"
#include "finding/found.hpp"

namespace gridcade {
namespace {

using doctest::Contains;

doctest::String record_found_in(std::string text) { return test::lines_left_in(find_record(std::move(text))->value); }

doctest::String commands_in(std::string text) {
  const Reading<std::string> found = find_commands(std::move(text), arcade::kind().verbs);
  return found ? test::lines_left_in(found->value) : test::errors_of(found);
}

TEST_CASE("a replay is found in an e-mail, even under its subject and a quoted task") {
  for (const char* before : {"", "Gridcade replay\n\nGood morning\n", "> Gridcade task 1\n> game maze\n\n"}) {
    INFO(doctest::String(before));
    CHECK(record_found_in(format("{}Gridcade replay 1\nplay\n0 up\nend 9\nJo\n\n7 April\n", {before})) ==
          "Gridcade replay 1/play/0 up/end 9");
  }
}

TEST_CASE("blank lines do not end a replay") {
  CHECK(record_found_in("Gridcade replay 1\n\n|ST\n\nhash 0 1f\n\n0 up\n\nend\n\nJo\n") ==
        "Gridcade replay 1/|ST/hash 0 1f/0 up/end");
}

TEST_CASE("play after a replay's end stays, and so does the next replay or what is left of it") {
  CHECK(record_found_in("Gridcade replay 1\nend 9\n10 up\n") == "Gridcade replay 1/end 9/10 up");
  CHECK(record_found_in("Gridcade replay 1\nend 9\n\nGridcade replay 1\nend 5\n") ==
        "Gridcade replay 1/end 9/Gridcade replay 1/end 5");
  CHECK(record_found_in("Gridcade replay 1\nend 9\nGridc") == "Gridcade replay 1/end 9/Gridc");
}

TEST_CASE("a position log keeps its title, and loses a signature") {
  CHECK(record_found_in("Mine\n1 2\nST\n~GAME~\nS-1:1\nS–1:2\n\nSincerely\nJo\n") == "Mine/1 2/ST/~GAME~/S-1:1/S–1:2");
}

TEST_CASE("commands are found in an e-mail and in a spreadsheet") {
  for (const char* text : {"Hello\n0 left\n20 right\nJo\n", "# mine\n\"0 left\"\n\"20 right\"\n# the end\n",
                           "1. 0 left\n2. 20 right\n", "0) 0 left\n1) 20 right\n"}) {
    INFO(doctest::String(text));
    CHECK(commands_in(text) == "0 left/20 right");
  }
  CHECK(commands_in("tick;command\n0;left\n") == "0;left");
  CHECK(commands_in("") == "");
}

TEST_CASE("a command with a slip in it stays, for the reader to refuse") {
  CHECK(commands_in("left\n20 rihgt\n") == "left/20 rihgt");
  CHECK(commands_in("1\n") == "1");
  CHECK(commands_in("0 lfet\n") == "0 lfet");
}

TEST_CASE("a text that is no list of commands is told what it is") {
  CHECK(commands_in("0;left\n#REF!;up\n") == Contains("2:1: The spreadsheet has put the error '#REF!'"));
  CHECK(commands_in("Gridcade replay 1\n0 left\n") == Contains("This is a recorded game"));
  CHECK(commands_in("Hello\n") == Contains("No line here is a command"));
  CHECK(commands_in("1 moved\n2 moved\n3 moved\n4 moved\n") == Contains("No line here is a command"));
}

TEST_CASE("a program's answer is a command without its tick, or a blank line") {
  const auto answer = [](const char* text) { return read_bare_command(text, arcade::kind().verbs); };
  CHECK(answer(" Left ").value_or(std::nullopt).transform([](const Command& each) { return each.verb->name; }) ==
        "left");
  CHECK(answer(" ").transform([](const auto& command) { return !command; }).value_or(false));
  CHECK(answer("left now").error_or("").ends_with("Write it as: left."));
  CHECK(answer("jump").error_or("").starts_with("'jump' is not a command"));
}

}  // namespace
}  // namespace gridcade
