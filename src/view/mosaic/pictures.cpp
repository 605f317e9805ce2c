#include "view/mosaic/pictures.hpp"

#include "core/message.hpp"
#include "view/figures.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::view {

namespace {

/// That part of the board, at so many pixels to a cell.
Scene scene_of(Rect part, float cell_size) {
  Scene scene;
  scene.begin({{}, part.size() * cell_size}, {part.min * -cell_size, cell_size});
  return scene;
}

constexpr float margin = 0.04F;
/// The printed sheets go by this.
constexpr float usual_cell_size = 106;

}  // namespace

Picture puzzle_thumbnail(const mosaic::State& start) {
  Scene scene = scene_of(extent_of(start).grown(margin), usual_cell_size);
  MosaicColours colours = mosaic_colours();
  // At this size, lines are lost, and only areas show.
  colours.idle_facet = blend(colours.idle_facet, palette::violet, 0.45F);
  colours.open_facet = blend(palette::violet, palette::text, 0.35F);
  colours.cell = blend(colours.cell, palette::mint, 0.4F);
  draw_still_mosaic(start, colours, scene);
  Scene forms = scene_of(extent_of(start).grown(margin), usual_cell_size);
  forms.set_camera({});
  for (const Sprite& sprite : scene.sprites()) {
    if (sprite.shape != Shape::beam) forms.add(sprite);
  }
  return flat_picture_of(forms);
}

Picture puzzle_picture(const mosaic::State& start, std::span<const mosaic::Move> moves) {
  constexpr float pitch = 2.15F * tile_radius;
  const Rect board = extent_of(start).grown(margin);
  const std::span hand = moves.empty() ? start.supply.hand() : std::span<const mosaic::Tile>();
  const Vec2 first_in_hand{board.max.x + 0.6F * pitch, board.min.y + pitch / 2};
  const Vec2 past_hand = first_in_hand + Vec2{0.5F, static_cast<float>(hand.size()) - 0.5F} * pitch;
  Scene scene = scene_of(hand.empty() ? board : board.including(past_hand), usual_cell_size);

  mosaic::State state = start;
  for (const mosaic::Move move : moves) state = after(state, move);
  draw_still_mosaic(state, paper_colours(), scene);
  const Colour ink = paper_colours().number;
  for (int number = 1; const mosaic::Move move : moves) {
    scene.add(plate(place_of(move.hex), {0.12F, 0.12F}, ink, 0.12F, 0.01F, ink));
    scene.add(Label{place_of(move.hex), 0.2F, paper_colours().ground, std::to_string(number++)});
  }
  for (float row = 0; const mosaic::Tile& tile : hand)
    MosaicPainter(scene, paper_colours()).tile(tile, first_in_hand + Vec2{0, pitch * row++});
  return flat_picture_of(scene);
}

Picture vortex_picture(const std::array<mosaic::Edge, 3>& symbols) {
  constexpr auto hexes = std::to_array<mosaic::Hex>({{0, 0}, {1, -1}, {1, 0}});
  constexpr std::array corners{1UZ, 3UZ, 5UZ};
  mosaic::Puzzle puzzle;
  for (std::size_t index = 0; index < hexes.size(); ++index) {
    puzzle.laid.push_back({cell_at(hexes[index]).value_or(mosaic::CellId{}), {}});
    puzzle.laid.back().tile[corners[index]] = symbols[index];
  }
  const mosaic::State state = new_puzzle(std::move(puzzle));
  // The tiles are cut off, to leave the room to the triangle.
  Scene scene = scene_of(Rect::around(place_of(corner_of(hexes[0], corners[0])) - Vec2{0, 0.12F}, {1.3F, 1.15F}),
                         2 * usual_cell_size);
  MosaicColours colours = mosaic_colours();
  colours.idle_facet = colours.open_facet;
  draw_still_mosaic(state, colours, scene);
  return flat_picture_of(scene);
}

Picture mosaic_poster(const mosaic::State& state, std::string headline, std::string byline) {
  const Rect mosaic = extent_of(state);
  // A small mosaic is drawn larger, so the picture has about the same size and the same letters.
  constexpr float pixels = 1600;
  const float side = std::max(mosaic.size().x, mosaic.size().y) * 1.1F;
  Rect whole = Rect::around(mosaic.centre(), {side, mosaic.size().y + 0.1F * side});
  const Vec2 foot{whole.centre().x, whole.max.y};
  whole.max.y += 0.16F * side;
  Scene scene = scene_of(whole, pixels / side);
  draw_still_mosaic(state, mosaic_colours(), scene);
  scene.add(Label{foot + Vec2{0, 0.03F * side}, 0.075F * side, palette::gold, std::move(headline)});
  scene.add(Label{foot + Vec2{0, 0.1F * side}, 0.032F * side, palette::quiet, std::move(byline)});
  Picture picture = flat_picture_of(scene);
  picture.paths.insert(picture.paths.begin(),
                       {format("M0 0h{}v{}H0z", {picture.width, picture.height}), palette::night});
  return picture;
}

Picture review_graph(const mosaic::Review& review) {
  constexpr int width = 420;
  constexpr int height = 110;
  std::int64_t least = 0;
  std::int64_t most = 1;
  for (const std::vector<std::int64_t>* scores : {&review.scores, &review.bot_scores}) {
    least = std::min(least, std::ranges::min(*scores));
    most = std::max(most, std::ranges::max(*scores));
  }
  const std::size_t moves = std::max(review.scores.size(), review.bot_scores.size()) - 1;
  const auto point = [&](std::size_t move, std::int64_t score) {
    return format("{} {} ", {4 + width * move / moves, 4 + height * (most - score) / (most - least)});
  };
  const auto line = [&](const std::vector<std::int64_t>& scores) {
    std::string path = "M";
    for (std::size_t move = 0; move < scores.size(); ++move) path += point(move, scores[move]);
    return path;
  };
  Picture picture{width + 8,
                  height + 8,
                  {{"M" + point(0, 0) + point(moves, 0), palette::outline, 1, false},
                   {line(review.bot_scores), palette::quiet, 2, false},
                   {line(review.scores), palette::gold, 4, false}}};
  for (const mosaic::Retry& retry : review.retries)
    picture.paths.push_back({"M" + point(retry.index + 1, review.scores[retry.index + 1]) + "h0", palette::coral, 9});
  return picture;
}

}  // namespace gridcade::view
