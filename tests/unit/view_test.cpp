

#include "arcade/play.hpp"
#include "games/arcade/ghosts.hpp"
#include "games/mosaic/bots.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/figures.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/music.hpp"

namespace gridcade::view {
namespace {

using arcade::State;

std::vector<Sprite> sprites_of(Shape shape, const State& before, const State& after, float blend) {
  // A scene rounds to a quarter of a pixel, which with cells this large loses nothing.
  constexpr float cell_size = 2400;
  Scene scene;
  scene.begin(Rect{}.grown(100 * cell_size), {{}, cell_size});
  ArcadeView view;
  view.draw({before, after, blend}, {}, scene);
  std::vector<Sprite> sprites = scene.sprites();
  std::erase_if(sprites, [shape](const Sprite& sprite) { return sprite.shape != shape; });
  for (Sprite& sprite : sprites) sprite.centre = scene.camera().to_board(sprite.centre);
  return sprites;
}

TEST_CASE("between two ticks a figure is drawn between its two places") {
  const State before = arcade::game_on("%P  .%");
  State after = before;
  press(after, Direction::right);
  CHECK(sprites_of(Shape::eater, before, after, 0.25F).at(0).centre.x == doctest::Approx(1 + 55. / 2400));
}

TEST_CASE("at the tunnel's seam the player is drawn at both edges, and never in between") {
  State before = arcade::game_on("%%%%%\nP%.  \n%%%%%");
  press(before, Direction::left);
  wait(before, 4);
  State after = before;
  wait(after, 1);
  const std::vector<Sprite> sprites = sprites_of(Shape::eater, before, after, 0.5F);
  REQUIRE(sprites.size() == 2);
  CHECK(std::abs(sprites[0].centre.x - sprites[1].centre.x) == doctest::Approx(5));
  CHECK(std::max(sprites[0].centre.x, sprites[1].centre.x) == doctest::Approx(4.5).epsilon(0.01));
}

TEST_CASE("a frightened ghost blinks white only in the last two seconds, under three times a second") {
  State state = arcade::game_on("%P.%G%");
  press(state, Direction::up);
  frighten_ghosts(state);
  std::vector<Tick> flashes;
  for (bool was_white = false; state.ghosts[0].frightened; wait(state, 1)) {
    const Colour colour = sprites_of(Shape::ghost, state, state, 1).at(0).colour;
    const bool white = colour == palette::white;
    if (!white) CHECK(colour.blue > 2 * colour.red);
    if (white && !was_white) flashes.push_back(state.fright_ends - state.tick);
    was_white = white;
  }
  CHECK(flashes == std::vector<Tick>{120, 96, 72, 48, 24});
}

TEST_CASE("nothing blinks or pulses in a steady moment, but the end of fright still shows") {
  State state = arcade::game_on("%P.%G%");
  press(state, Direction::up);
  frighten_ghosts(state);
  int changes = 0;
  ArcadeView view;
  for (Colour last; state.ghosts[0].frightened; wait(state, 1)) {
    Scene scene;
    scene.begin({{-100, -100}, {100, 100}});
    view.draw({.before = state, .after = state, .blend = 1, .is_steady = true}, {}, scene);
    const Colour colour = std::ranges::find(scene.sprites(), Shape::ghost, &Sprite::shape)->colour;
    changes += std::exchange(last, colour) == colour ? 0 : 1;
    CHECK(scene.board().pulse == 0.5F);
  }
  CHECK(changes == 2);
}

TEST_CASE("every hexagon is found at its own centre, and none off the board") {
  for (const mosaic::CellId cell : mosaic::all_cells) CHECK(hex_at(place_of(hex_of(cell))) == hex_of(cell));
  CHECK(!hex_at({0, 0}));
}

TEST_CASE("a move's effects light its vortices in turn, and settle; its music has a layer for each sort of event") {
  mosaic::State state = mosaic::new_game({}, Seed{2});
  CHECK(music_of(state).song.empty());
  while (state.latest().size() < 3 || tally_of(state.board).golden == 0)
    state = after(state, best_move(state, mosaic::Skill::farsighted));
  Effects effects;
  std::vector<Cue> cues;
  react(state, effects, cues);
  const auto lit_after = [&](float seconds) {
    Scene scene;
    scene.begin({{-100, -100}, {100, 100}});
    draw_mosaic(state, seconds, scene);
    return std::ranges::count_if(scene.sprites(), [](const Sprite& sprite) {
      return sprite.shape == Shape::triangle && static_cast<Glazing>(sprite.pose[1]) <= Glazing::hatched;
    });
  };
  for (std::size_t index = 0; index < state.latest().size(); ++index) {
    CHECK(lit_after(time_of_step(index, state.latest().size())) == lit_after(0) + static_cast<int>(index) + 1);
  }
  effects.advance(5);
  CHECK(effects.is_settled());

  for (const float level : music_of(state).levels) CHECK(level > 0);
}

TEST_CASE("a view that has shown one state shows any other as a fresh view would") {
  const State start = arcade::built_in_game();
  State later = start;
  press(later, Direction::left);
  wait(later, 60);
  const auto tiles_after = [](std::initializer_list<const State*> states) {
    ArcadeView view;
    Scene scene;
    for (const State* state : states) view.draw({*state, *state, 1}, {}, scene);
    return std::pair(scene.board().tiles->fingerprint(), scene.board().tiles->texels());
  };
  CHECK(tiles_after({&later}).first != tiles_after({&start}).first);
  CHECK((tiles_after({&start, &later}) == tiles_after({&later})));
  CHECK((tiles_after({&later, &start}) == tiles_after({&start})));
}

}  // namespace
}  // namespace gridcade::view
