#include "catalog/arcade/kind.hpp"
#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "core/utf8.hpp"
#include "decoding/to_utf8.hpp"
#include "formats/arcade/map.hpp"
#include "formats/commands.hpp"
#include "formats/limits.hpp"
#include "formats/maze/map.hpp"
#include "formats/mosaic/tile_list.hpp"
#include "formats/options.hpp"
#include "refusal.hpp"

namespace gridcade {
namespace {

using arcade::Tile;
using doctest::Contains;
using test::errors_of;
using test::warnings_of;
using namespace std::string_literals;

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST_CASE("an arcade map reads the same however it was saved") {
  const std::string clean = "%%%%%%%\n%P... %\n%o-G%%%\n";
  const arcade::Map expected = read_arcade_map(clean)->value;
  for (const std::string& form :
       {"%%%%%%%\r\n%P... %\r\n%o-G%%%"s, "%%%%%%%\r%P... %\r%o-G%%%\r"s, "\xEF\xBB\xBF" + clean,
        as_utf16(clean, false), as_utf16(clean, true), "\n \t\n" + clean + "\n\n",
        "%%%%%%% \t\n%P... %\u00A0\n%o-G%%%  "s, "%%%%%%%\n%P…\u00A0%\n%o–G%%%"s, "%%%%%%%\n%P\x85\xA0%\n%o\x96G%%%"s,
        "%%%%%%%\n%p... %\n%O-g"s, "%%%%%%%\n\n%P... %\n\n%o-G%%%\n\n"s, "Moje první mapa\n" + clean}) {
    CAPTURE(form);
    const auto map = read_arcade_map(to_utf8(form));
    REQUIRE(map.has_value());
    CHECK(map->value == expected);
  }
}

TEST_CASE("a short row is padded with floor if its left edge is open, and with wall otherwise") {
  const Grid<Tile> tiles = read_arcade_map("%%%%%\n P.\n%.\n")->value.tiles;
  CHECK(tiles[{1, 4}] == Tile::floor);
  CHECK(tiles[{2, 4}] == Tile::wall);
}

TEST_CASE("numbered ghosts get their ids by number") {
  CHECK(read_arcade_map("2P.1")->value.ghosts == std::vector<Cell>{{0, 3}, {0, 0}});
}

TEST_CASE("an arcade map is refused with the cause and the place, and several faults together") {
  CHECK(errors_of(read_arcade_map("")) == Contains("1:1: There is no map"));
  CHECK(errors_of(read_arcade_map("%P.%\n\0"s)) == Contains("not a text file"));
  CHECK(errors_of(read_arcade_map("\n%P…P%")) == Contains("2:4: The map has several starts"));
  CHECK(errors_of(read_arcade_map("%P%.%")) == Contains("1:4: There is nothing to eat that can be reached"));
  const doctest::String several = errors_of(read_arcade_map("%%%%\n% #%"));
  CHECK(several == Contains("no start"));
  CHECK(several == Contains("nothing to eat"));
  CHECK(several == Contains("2:3: A map cannot hold '#'"));
}

TEST_CASE("unreachable dots and unknown letters are passed over with a warning") {
  const auto map = read_arcade_map("%P.BB%..%");
  CHECK(warnings_of(map) == Contains("1:4: 'B' means nothing"));
  CHECK(warnings_of(map) == Contains("1:7: Dots that cannot be reached are left out (2 in all"));
  CHECK(map->warnings.size() == 2);
  CHECK(map->value.tiles[{0, 6}] == Tile::floor);
}

TEST_CASE("an arcade map at a limit is read, and one past it is refused") {
  const auto rows = [](int count) {
    std::string text = "P\n";
    for (int row = 1; row < count; ++row) text += ".\n";
    return text;
  };
  CHECK(read_arcade_map(rows(512)).has_value());
  CHECK(errors_of(read_arcade_map(rows(513))) == Contains("513:1: The map has more rows than the limit of 512"));
  CHECK(read_arcade_map("P" + std::string(511, '.')).has_value());
  CHECK(errors_of(read_arcade_map("P" + std::string(512, '.'))) == Contains("1:513: This row has more cells"));
  CHECK(read_arcade_map("P." + std::string(256, 'G')).has_value());
  CHECK(errors_of(read_arcade_map("P." + std::string(257, 'G'))) == Contains("the limit is 256"));
  CHECK(errors_of(read_arcade_map(std::string(limits::map_bytes + 1, '\n'))) == Contains("limit of 2 MB"));
}

TEST_CASE("a user's text stays text") {
  CHECK(printable("a\x1B[2Jb\xC2\x9B\xFF") == "a\uFFFD[2Jb\uFFFD\uFFFD");
  CHECK(translate("{0} and {1}", {"{} %s", 2}) == "{} %s and 2");
  CHECK(read_arcade_map("%P.\x1B%").error().errors.front().excerpt == "%P.\uFFFD%");
}

TEST_CASE("an excerpt of a long line shows the part with the fault") {
  const Diagnostic error = read_arcade_map("P" + std::string(300, '.') + "#").error().errors.front();
  CHECK(error.place.column == 302);
  CHECK(error.excerpt == "…" + std::string(29, '.') + "#");
  CHECK(error.excerpt_column == 31);
}

TEST_CASE("commands are read in order, whatever their case, spacing and comments") {
  const auto commands = read_commands("# warm-up\r\n0 left\r\n\r\n  12\tUP\r\n12;down", arcade::kind().verbs);
  REQUIRE(commands.has_value());
  CHECK(std::ranges::equal(commands->value.all(),
                           std::vector<TimedCommand>{
                               {0, steer(Direction::left)}, {12, steer(Direction::up)}, {12, steer(Direction::down)}}));
}

TEST_CASE("bad commands are refused, each with its line") {
  const doctest::String errors =
      errors_of(read_commands("5 up\n4 up\nleft\n6 jump\n-1 up\n7 up 3\n5184000 up", arcade::kind().verbs));
  for (const char* expected :
       {"2:1: Tick 4 comes after tick 5", "3:1: A line needs a tick", "4:3: 'jump' is not a command",
        "5:1: '-1' is not a tick", "6:6: This command has the wrong", "7:1: This tick is past"}) {
    CHECK(errors == Contains(expected));
  }
}

TEST_CASE("a seed has 32 bits, and is always decimal") {
  CHECK(read_seed("4294967295").value() == Seed{4294967295});
  CHECK(read_seed("010").value() == Seed{10});
  for (const char* bad : {"4294967296", "-1", "", "1.5", "0x10", "seven"}) CHECK_FALSE(read_seed(bad).has_value());
}

TEST_CASE("UTF-16 is read in pairs where it must be, and a broken unit becomes the replacement character") {
  const std::initializer_list<std::pair<std::string, const char*>> cases{
      {"\x3D\xD8\x7B\xDC"s, "👻"}, {"\x3D\xD8\x41\0"s, "\uFFFDA"}, {"\x7B\xDC"s, "\uFFFD"}, {"A\0B"s, "A\uFFFD"}};
  for (const auto& [units, text] : cases) CHECK(to_utf8("\xFF\xFE" + units) == text);
}

TEST_CASE("commas and every kind of space divide a command's words") {
  const auto commands = read_commands("1,up\n,,\n2\u202Fup\n3\u2009up\n", arcade::kind().verbs);
  REQUIRE(errors_of(commands) == "accepted");
  CHECK(commands->value.size() == 3);
}

TEST_CASE("a referee's objection refuses its line, and after a fault it hears no more") {
  int heard = 0;
  const Referee referee = [&](const TimedCommand& timed) {
    ++heard;
    return timed.tick == 1 ? std::optional("Not now."s) : std::nullopt;
  };
  CHECK(errors_of(read_commands("0 up\n1 up\n2 up", arcade::kind().verbs, referee)) == "2:3: Not now.\n");
  CHECK(heard == 2);
}

TEST_CASE("every reader refuses what is not text, and lists twenty faults at most") {
  const auto check = [](const std::string& faulty_line, auto read) {
    CHECK(errors_of(read("\0"s)) == Contains("not a text file"));
    std::string text;
    for (int line = 0; line < 150; ++line) text += faulty_line + "\n";
    CHECK(diagnostics_of(read(text)).errors.size() == 20);
  };
  check("%P.?", read_arcade_map);
  check("SST", read_maze_map);
  check("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", read_tile_list);
  check("0 goto 1 99999", [](std::string_view text) { return read_commands(text, maze::kind().verbs); });
}

TEST_CASE("faults in odd places of a map are named") {
  CHECK(errors_of(read_arcade_map("%P.\t%")) == Contains("1:4: A map cannot hold a tab"));
  CHECK(warnings_of(read_arcade_map("%P.7%")) == Contains("1:4: '7' means nothing"));
  CHECK(errors_of(read_arcade_map("%P.÷%")) == Contains("1:4: A map cannot hold '÷'"));
  CHECK(errors_of(read_arcade_map("%P.%" + std::string(600, '\n') + "%%%%")) ==
        Contains("513:1: The map has more rows"));
  CHECK(errors_of(read_maze_map("Only a title")) == Contains("1:1: There is no map here"));
}

TEST_CASE("two numbers above a board do not make it a maze, nor does a stray % make a maze a board") {
  CHECK(kind_of_map("3 5\n%%%%%\n%P..%\n%%%%%", all_kinds()) == &arcade::kind());
  CHECK(kind_of_map("2 3\nSXT\n%%%", all_kinds()) == &maze::kind());
}

TEST_CASE("a size is rows by columns, and a number is kept to its option's range") {
  constexpr GridSize least{5, 7};
  CHECK(read_size("5X512", least).value_or(least) == GridSize{5, 512});
  for (const char* text : {"4x7", "5x6", "513x7", "9", "x", ""}) {
    CHECK(read_size(text, least).error_or("").contains("from 5x7 to 512x512"));
  }
  CHECK(read_option(arcade::level_option, "0").error_or("").contains("from 1 to 1000000"));
}

}  // namespace
}  // namespace gridcade
