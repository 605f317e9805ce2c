#include "ui/medals.hpp"

#include "core/message.hpp"

namespace gridcade::ui {
namespace {

/// These are none of the palette's, so that a metal is itself in every theme.
struct Metal {
  view::Colour shade;
  view::Colour face;
  view::Colour shine;
};
constexpr Metal bronze_metal{view::rgb(0x7a3d14), view::rgb(0xd9853f), view::rgb(0xffc48f)};
constexpr Metal silver_metal{view::rgb(0x59617d), view::rgb(0xc3cbe0), view::rgb(0xfafcff)};
constexpr Metal gold_metal{view::rgb(0x9a6500), view::rgb(0xffc928), view::rgb(0xfff2a8)};

/// Its top is at that point, and it is 40 wide.
std::string star_at(int x, int y) { return format("M{} {}l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z", {x, y}); }

}  // namespace

Note note_of(Medal medal) {
  constexpr std::array names{N_("Bronze medal"), N_("Silver medal"), N_("Gold medal")};
  constexpr std::array colours{view::palette::orange, view::palette::white, view::palette::gold};
  const std::size_t index = std::to_underlying(medal) - 1U;
  return {translate(names[index]), colours[index]};
}

view::Picture picture_of(Medal medal) {
  const Metal metal = std::array{bronze_metal, silver_metal, gold_metal}[std::to_underlying(medal) - 1U];
  const int place = std::to_underlying(Medal::gold) - std::to_underlying(medal) + 1;
  return {80,
          100,
          {{"M12 2h18l18 36H30z", view::rgb(0x3a5cf0), 2},
           {"M68 2H50L32 38h18z", view::rgb(0xf0455f), 2},
           {"M40 65h0", metal.shade, 68},
           {"M40 65h0", metal.face, 62},
           {"M40 42a23 23 0 0 0 0 46 23 23 0 0 0 0-46", metal.shade, 2, false},
           {"M13 60a28 28 0 0 1 22-22", metal.shine, 3, false}},
          {{std::to_string(place), {40, 65}, metal.shade, 34}}};
}

view::Picture picture_of_stars(int lit) {
  view::Picture picture{144, 54, {}};
  for (int star = 0; star < 3; ++star) {
    const std::string outline = star_at(24 + 48 * star, star == 1 ? 4 : 10);
    picture.paths.push_back(
        {outline, star < lit ? gold_metal.shade : view::palette::outline, star < lit ? 7 : 3, star < lit});
    if (star < lit) picture.paths.push_back({outline, gold_metal.face, 2});
  }
  return picture;
}

view::Picture picture_of_rank(std::size_t rank, std::string_view badge) {
  const Metal metal = std::array{bronze_metal, silver_metal, gold_metal}[rank / 2];
  constexpr const char* shield = "M40 5l31 9v44q0 24-31 37Q9 82 9 58V14z";
  view::Picture picture{
      80, 100, {{shield, metal.face, 9}, {shield, view::rgb(0x141838), 1}, {std::string(badge), gold_metal.face, 1}}};
  for (std::size_t stripe = 0; stripe < rank; ++stripe)
    picture.paths.push_back({format("M27 {}l13 7 13-7", {61 - 3 * rank + 7 * stripe}), metal.face, 4, false});
  return picture;
}

view::Picture picture_of_record() {
  constexpr const char* cup = "M22 8h56v26q0 24-22 30v16h14v12H30V80h14V64Q22 58 22 34z";
  return {100,
          100,
          {{"M22 18H7q0 28 22 30M78 18h15q0 28-22 30", gold_metal.face, 6, false},
           {cup, gold_metal.shade, 6},
           {cup, gold_metal.face, 1},
           {star_at(50, 13), gold_metal.shine, 1}}};
}

}  // namespace gridcade::ui
