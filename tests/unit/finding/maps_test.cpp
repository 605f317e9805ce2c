#include "formats/finding/maps.hpp"

#include "finding/found.hpp"
#include "formats/limits.hpp"

namespace gridcade {
namespace {

using doctest::Contains;
using test::errors_of;
using test::warnings_of;

doctest::String map_in(std::string text) {
  const Reading<FoundMap> found = find_map(std::move(text));
  return found ? test::lines_left_in(found->value.text) : errors_of(found);
}

TEST_CASE("a board is found in what surrounds it") {
  for (const char* text : {
           "Hello,\n\n%%%%%\n%P.G%\n%%%%%\n\nThanks, Jo\n",
           "~~~text\n%%%%%\n%P.G%\n%%%%%\n~~~\n",
           "```%%%%%\n%P.G%\n%%%%%```",
           "> > %%%%%\n> > %P.G%\n> > %%%%%\n>\n> Jo\n",
           "\f%%%%%\n%P.G%\n%%%%%\n\x1A",
           "%%%%%\n%P.G%\n%%%%%\n12\n",
           "%%%%%\n%P.G%\n%%%%%\n-- \nJo\n",
           "%%%%%\n\n%P.G%\n\n%%%%%\n",
           "#####\n#P.G#\n#####\n",
           "Mine:\n1. %%%%%\n2. %P.G%\n3. %%%%%\nBye\n",
           "0|%%%%%\n1|%P.G%\n2|%%%%%\n",
       }) {
    INFO(doctest::String(text));
    CHECK(map_in(text) == "%%%%%/%P.G%/%%%%%");
  }
}

TEST_CASE("each thing that is left out is told once, with its line") {
  CHECK(warnings_of(find_map("# mine\n%P.%\n")) == "");
  CHECK(warnings_of(find_map("Hello\n\n%P.%\n\nBest wishes\nJo\n")) ==
        "1:1: The line 'Hello' is left out.\n5:1: 2 lines are left out, from 'Best wishes' on.\n");
  CHECK(warnings_of(find_map("> ```\n> S.T\n> ```\n")) ==
        "1:1: The quoting marks (>) are left out.\n1:1: The marks around the code are left out.\n");
}

TEST_CASE("a board loses its indentation, even where a chat has trimmed the first row") {
  for (const char* text : {"  %%%%%\n   P.G%\n  %%%%%\n", "%%%%%\n   P.G%\n  %%%%%\n"}) {
    const Reading<FoundMap> found = find_map(text);
    REQUIRE(found);
    CHECK(found->value.text == "%%%%%\n P.G%\n%%%%%\n");
    CHECK(found->value.indent == 2);
    CHECK(warnings_of(found) == Contains("indentation"));
  }
}

TEST_CASE("a line between two rows stays, for the reader to refuse") {
  CHECK(map_in("%%%%%\n%P.G%\nwhat is this\n%%%%%\n") == "%%%%%/%P.G%/what is this/%%%%%");
  CHECK(map_in("%%%%%\n%P.G%\n\n# the end\n%%%%%\n") == "%%%%%/%P.G%/# the end/%%%%%");
}

TEST_CASE("a maze is found with its header and title, and without words as wide as its rows") {
  CHECK(map_in("Mine\n2 5\nS.X.T\n..X.G\nBye, Jo\n") == "Mine/2 5/S.X.T/..X.G");
  CHECK(map_in("Dear teacher,\nhere it is.\n2 5\nS.X.T\n..X.G\nCheers\n") == "2 5/S.X.T/..X.G");
  CHECK(map_in("Hello\nS.X.T\n..X.G\nAdieu\n") == "S.X.T/..X.G");
  CHECK(map_in("S.X.T\n..X.G\nHHHHH\n") == "S.X.T/..X.G/HHHHH");
  CHECK(map_in("#####\n#S.T#\n#####\n") == "XXXXX/XS.TX/XXXXX");
}

TEST_CASE("a space in a maze is floor, unless it stands between all cells") {
  CHECK(map_in("XXXXX\nXS TX\nXXXXX\n") == "XXXXX/XS.TX/XXXXX");
  CHECK(map_in("S . X\n. . T\n") == "S . X/. . T");
  CHECK(map_in("XXXXX\nX S  X\nXK TX\nXXXXX\n") == Contains("2:1: The rows differ in length"));
}

TEST_CASE("a tile list is found in a spreadsheet of any shape") {
  for (const char* text : {
           "6;-;2;9;+;\n5;+;;11;*;8\n",
           "6\t-\t2\t9\t+\t\n5\t+\t\t11\t*\t8\n",
           ",,6,\"-\",2,9,+,,\n,,5,+,,11,*,8,\n,,,,,,,,\n",
           "0;6;-;2;9;+;\n1;5;+;;11;*;8\n",
           ";1;2;3;4;5;6\n1.;6;-;2;9;+;\n2.;5;+;;11;*;8\n",
           "0 1 2 3 4 5\n6 - 2 9 + _\n5 + _ 11 * 8\n",
           "1) 6 - 2 9 + _\n2) 5 + _ 11 * 8\n",
           "Hello,\nhere is our deal.\n6;-;2;9;+;\n5;+;;11;*;8\nJo\n",
       }) {
    INFO(doctest::String(text));
    CHECK(map_in(text) == "6 - 2 9 + _/5 + _ 11 * 8");
  }
  CHECK(map_in("Our deal\n6 - 2 9 + _\n# hard\n5 + _ 11 *\n") == "Our deal/6 - 2 9 + _/# hard/5 + _ 11 *");
}

TEST_CASE("a spreadsheet that can be read in two ways says so") {
  CHECK(warnings_of(find_map("1;6;-;2;9;+\n2;5;+;3;11;*\n")) == Contains("The first column is read as a corner"));
  CHECK(warnings_of(find_map("1 2 3 4 5 6\n6 - 2 9 + _\n")) == Contains("If it is a header"));
  CHECK(map_in(";+;9;2;-;6;1\n8;*;11;;+;5;2\n") == Contains("more than six columns"));
  for (const char* error : {"#NAME?", "#REF!", "#N/A", "Err:510"})
    CHECK(map_in(format("6;-;2;9;+;\n{};+;;11;*;8\n", {error})) == Contains("2:1: The spreadsheet has put the error"));
}

TEST_CASE("a puzzle keeps a line with a slip in its first word, and loses a signature") {
  CHECK(map_in("Mathmosaic puzzle\nopen 1 -1\ntlie _ 5 - 6 - 5\n\nJo, class 7\n") ==
        "Mathmosaic puzzle/open 1 -1/tlie _ 5 - 6 - 5");
}

TEST_CASE("a text that is no map is told what it is") {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"Gridcade replay 1\n", "This is a replay"},
           {"Hello\nGridcade task 1\n", "This is a task"},
           {"Gridcade data 1\n", "This is an export"},
           {"1 2\nST\n~GAME~\nS-1:1\n", "This is a position log"},
           {"{\\rtf1 %P.%}", "plain text"},
           {"0 1 0 1\n1 1 0 1\n1 0 1 1\n", "in digits"},
           {"WWWWW\nW.P.W\nWWWWW\n", "whose walls are 'w'"},
           {"XXXXX\nX.P.X\nXXXXX\n", "whose walls are 'x'"},
           {"######\n#@ $*#\n# +&.#\n######\n", "map of another game"},
           {"%%%%\n%P.%\n%%%%\n\n%%%%\n%.P%\n%%%%\n", "6:1: This is the start of a second map"},
           {"6 - 2 9 + _\nturn one\nturn two\nturn three\n6 - 2 9 + _\n", "another program's file"},
           {"Hello\n", "1:1: There is no map here"},
           {std::string(limits::map_bytes + 1, '%'), "limit"},
       }) {
    CHECK(errors_of(find_map(text)) == Contains(cause));
  }
}

}  // namespace
}  // namespace gridcade
