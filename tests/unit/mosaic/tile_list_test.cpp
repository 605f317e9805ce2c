#include "catalog/catalog.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/opening.hpp"
#include "mosaic/play.hpp"
#include "refusal.hpp"

namespace gridcade::mosaic {
namespace {

TEST_CASE("a tile list reads the same however it was typed, and is told from the maps") {
  for (const char* text :
       {"6 - 2 9 + _\n13 * 1 / 10 _", "6 − 2 9 + _\r\n13 × 1 ÷ 10 _\r\n", "6 – 2 9 + _\n\n13 x 1 : 10 _ \t",
        "Třída 7.B\n6;-;2;9;+;_\n13,X,1,/,10,_", "# a deal\n6-2 9+_ # first\n13·1/10_",
        "Úkol 3 - 12. 5. 2026\n\"6\"\t\"-\"\t2\t9\t+\t_\n  13 * 1 / 10 _"}) {
    CAPTURE(text);
    CHECK(write_tile_list(tiles_of(text)) == "6 - 2 9 + _\n13 * 1 / 10 _\n");
    CHECK(kind_of_map(text, all_kinds()) == &kind());
  }
  for (const char* map : {"3 5\nS.X.T\nXXXX.\nK....", "3,5\nS,.,X,.,T\nX,X,X,X,.\nK,.,.,.,.", "%%%%%%\n%1234%\n%P...%",
                          "5 5\nX X X X X"}) {
    CHECK(kind_of_map(map, all_kinds()) != &kind());
  }
}

TEST_CASE("a tile list's faults are listed together, each with its place") {
  const doctest::String errors = test::errors_of(read_tile_list("6 - 14 9 + _\n6 - 2 9 +\n1 2 3 4 5 6 7\n0 a 2 9 + _"));
  for (const char* part : {"1:5: A tile cannot hold '14'", "2:9: This tile has too few", "3:13: This tile has too many",
                           "4:1: A tile cannot hold '0'", "4:3: A tile cannot hold 'a'"}) {
    CHECK(errors == doctest::Contains(part));
  }
  CHECK(test::errors_of(read_tile_list("")) == doctest::Contains("no tiles"));
  CHECK(test::errors_of(read_tile_list("q - 2 9 + _")) == doctest::Contains("1:1: A tile cannot hold 'q'"));
}

TEST_CASE("a tile with a slip in its first place is refused, and never passed over as a title or a comment") {
  for (const std::string slip : {"n/a", "about 6", "six", "#DIV/0!", "#NÁZEV?"}) {
    CAPTURE(slip);
    CHECK(test::errors_of(read_tile_list(slip + ",-,2,9,+,_\n1,2,3,4,5,6")) == doctest::Contains("1:1: A tile cannot"));
    CHECK(test::errors_of(read_tile_list("1;2;3;4;5;6\n" + slip + ";-;2;9;+;_")) ==
          doctest::Contains("2:1: A tile cannot"));
  }
  for (const std::string above : {"#6,-,2,9,+,_", "#Note", "#a,b,c,d,e,f", "Deal 3 - 12/5/2026", "top,b,c,d,e,f"}) {
    CHECK(write_tile_list(tiles_of(above + "\n1 2 3 4 5 6")) == "1 2 3 4 5 6\n");
  }
}

}  // namespace
}  // namespace gridcade::mosaic
