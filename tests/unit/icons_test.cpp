#include "view/icons.hpp"

#include <doctest/doctest.h>

namespace gridcade::view {
namespace {

TEST_CASE("an icon's path becomes its lines") {
  using Line = std::vector<Vec2>;
  CHECK(lines_of({"M7 4l13 8-13 8zM1 2H5v-1 3"}) ==
        std::vector{Line{{7, 4}, {20, 12}, {7, 20}, {7, 4}}, Line{{1, 2}, {5, 2}, {5, 1}, {5, 4}}});
  CHECK(lines_of({"M0 0c0 8 8 8 8 0"}).front()[3] == Vec2{4, 6});
}

TEST_CASE("an arc goes round its centre, the long or the short way") {
  for (const auto& [path, middle] :
       {std::pair{"M5 0a5 5 0 0 1-5 5", Vec2{3.536F, 3.536F}}, {"M5 0a5 5 0 1 0-5 5", Vec2{-3.536F, -3.536F}}}) {
    const std::vector<Vec2> line = lines_of({path}).front();
    CHECK(length(line[line.size() / 2] - middle) < 0.01F);
    for (const Vec2 point : line) CHECK(length(point) == doctest::Approx(5));
  }
}

}  // namespace
}  // namespace gridcade::view
