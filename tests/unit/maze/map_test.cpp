#include "formats/arcade/map.hpp"
#include "catalog/catalog.hpp"
#include "decoding/to_utf8.hpp"
#include "maze/play.hpp"
#include "maze/wild_map.hpp"
#include "refusal.hpp"

namespace gridcade::maze {
namespace {

using doctest::Contains;
using test::errors_of;
using test::warnings_of;

constexpr std::string_view clean = "3 5\nS.X.T\n..X.G\nK....\n";

TEST_CASE("a maze reads the same however it was typed or saved, and is known for a maze") {
  std::vector<std::string> forms{"3 5\ns.x.t\n..x.g\nk....",
                                 "  3 5\n  S.X.T\n\n\t..X.G\n\n  K....",
                                 "3 5\nS . X . T\n. . X . G\nK . . . .",
                                 "3,5,,,\r\nS,.,X,.,T\r\n.,.,X,.,G\r\nK,.,.,.,.\r\n,,,,\r\n",
                                 "3\t5\nS\t.\tX\t.\tT\n.\t.\tX\t.\tG\nK\t.\t.\t.\t.",
                                 "sep=;\n\"3\";\"5\"\n\"S\";.;X;.;T\n.;.;X;.;G\nK;.;.;.;.",
                                 "3×5\nS.×.T\n..X.G\nK….",
                                 "3 \xD7 5\nS.X.T\n..X.G\nK\x85."};
  for (const char* header : {"3x5", "3 X 5", "3,5", "3; 5", "Test\n3 5", "% 100% pro\n%%%%%%%%%%\n\n3 5",
                             "2022 2023\n3 5", "Bludi\x9At\xEC\n3 5"}) {
    forms.push_back(header + std::string(clean.substr(3)));
  }
  for (const std::string& form : forms) {
    CAPTURE(form);
    const auto map = open_found_map(find_map(to_utf8(form)), all_kinds());
    REQUIRE(warnings_of(map) == "");
    CHECK(map->value.kind->clean_files(map->value.start).front() == clean);
  }
}

TEST_CASE("a missing or swapped header, and another game's items, are read with a warning") {
  for (const auto& [form, warning] : {std::pair{"My maze\nS.X.T\n..X.G\nK....", "2:1: There is no header"},
                                      {"5 3\nS.X.T\n..X.G\nK....", "1:1: The header has rows and columns swapped"},
                                      {"3 5\nSPX.T\npPX.G\nK..P.", "2:2: 'P' means nothing"}}) {
    const auto map = open_map(form, all_kinds());
    REQUIRE(warnings_of(map) == Contains(warning));
    CHECK(map->warnings.size() == 1);
    CHECK(map->value.kind->clean_files(map->value.start).front() == clean);
  }
}

TEST_CASE("a faulty maze is refused with the cause and the place") {
  for (const auto& [form, error] : {std::pair{"2 3\nS.T", "1:1: The header gives a size of 2 rows by 3 columns"},
                                    {"3 3\nS.\n...\n..T", "2:3: This row is 2 wide"},
                                    {"1 3\n..T", "no start"},
                                    {"1 3\nS, S, T", "2:4: The map has several starts"},
                                    {"1 3\nS..", "no target"},
                                    {"2 3\nSTX\n.XK", "3:3: The key at row 2, column 3 cannot be reached"},
                                    {"1 4\nSXTT", "2:3: The target at row 1, column 3 cannot be reached"},
                                    {"1 3\nS#T", "2:2: A map cannot hold '#'"},
                                    {"4 4", "There is no map here"},
                                    {"Dear teacher, here is my homework.", "There is no map here"},
                                    {"513 1\nS\nT", "limit of 512"},
                                    {"99999999999999999999 1\nS\nT", "limit of 512"}}) {
    CHECK(errors_of(open_map(form, all_kinds())) == Contains(error));
  }
}

TEST_CASE("a maze may have 1,024 keys, and no more") {
  const std::string keys = std::string(512, 'K') + "\n" + std::string(512, 'K') + "\nST" + std::string(509, '.');
  CHECK(read_maze_map(keys + ".").has_value());
  CHECK(errors_of(read_maze_map(keys + "K")) == Contains("3:512: The map has 1025 keys, and the limit is 1024"));
}

TEST_CASE("a map that is written reads back as the same map") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const Map map = read_maze_map(wild_map(seed, 3))->value;
    CHECK(read_maze_map(write_maze_map(map))->value == map);
  }
  for (const char* text : {"%%%%\n%P.B\n\n 21G\n%G4%", "P.", "%P.%..\n%%%%"}) {
    const arcade::Map map = read_arcade_map(text)->value;
    CHECK(kind_of_map(write_arcade_map(map), all_kinds())->name == "arcade");
    CHECK(read_arcade_map(write_arcade_map(map))->value == map);
  }
}

}  // namespace
}  // namespace gridcade::maze
