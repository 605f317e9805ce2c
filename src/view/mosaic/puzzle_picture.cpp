// A puzzle as a line drawing, for paper and for lists.
#include "view/mosaic/pictures.hpp"

#include "games/mosaic/rules.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::view {
namespace {

constexpr float paper_radius = 60;
constexpr Colour ink = palette::text;

Vec2 on_paper(mosaic::Point point) {
  return Vec2{static_cast<float>(point.x) * 0.866F, static_cast<float>(point.y) / 2} * paper_radius;
}

std::string coordinates_of(Vec2 place) { return format("{} {} ", {std::lrint(place.x), std::lrint(place.y)}); }

std::string outline_at(Vec2 centre, float scale = 1) {
  std::string path = "M";
  for (std::size_t corner = 0; corner < mosaic::corner_count; ++corner)
    path += coordinates_of(centre + on_paper(corner_of(mosaic::Hex{}, corner)) * scale);
  return path + "z";
}

void add_outline(Vec2 centre, int width, Picture& picture) {
  picture.paths.push_back({outline_at(centre), ink, width, false});
}

Rect area_of(const mosaic::State& start) {
  const Vec2 first = on_paper(centre_of(hex_of(start.puzzle->open.front())));
  Rect area{first, first};
  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (start.is_open(cell) || !start.board.is_free(cell)) area = area.including(on_paper(centre_of(hex_of(cell))));
  }
  return area.grown(paper_radius + 4);
}

void add_tile(const mosaic::Tile& tile, Vec2 centre, int width, Picture& picture) {
  add_outline(centre, width, picture);
  for (std::size_t corner = 0; corner < mosaic::corner_count; ++corner) {
    if (!tile[corner].is_blank()) {
      picture.texts.push_back(
          {symbol_of(tile[corner]), centre + on_paper(corner_of(mosaic::Hex{}, corner)) * 0.58F, ink, 22});
    }
  }
}

/// The page fills a path that is to be filled with white, so a ring covers the tiles' edges.
void add_charges(const mosaic::Board& board, Vec2 origin, Picture& picture) {
  for (const mosaic::VertexId vertex : mosaic::all_vertices) {
    if (board.charge(vertex) == 0) continue;
    const Vec2 place = origin + on_paper(vertex_of(vertex).point);
    picture.paths.push_back({format("M{}m-14 0a14 14 0 0 0 28 0 14 14 0 0 0-28 0", {coordinates_of(place)}), ink, 2});
    picture.texts.push_back({short_text(board.charge(vertex)), place, ink, 17});
  }
}

}  // namespace

Picture puzzle_thumbnail(const mosaic::State& start) {
  const Rect area = area_of(start);
  std::string tiles;
  std::string open;
  for (const mosaic::CellId cell : mosaic::all_cells) {
    const Vec2 centre = on_paper(centre_of(hex_of(cell))) - area.min;
    if (!start.board.is_free(cell)) tiles += outline_at(centre, 0.84F);
    if (start.is_open(cell)) open += outline_at(centre, 0.8F);
  }
  return {static_cast<int>(area.size().x),
          static_cast<int>(area.size().y),
          {{tiles, palette::violet, 8}, {open, palette::mint, 9, false}}};
}

Picture puzzle_picture(const mosaic::State& start, std::span<const mosaic::Move> moves) {
  const Rect area = area_of(start);
  const Vec2 origin = Vec2{} - area.min;
  const auto middle_of = [origin](mosaic::Hex hex) { return origin + on_paper(centre_of(hex)); };

  Picture picture{static_cast<int>(area.size().x), static_cast<int>(area.size().y), {}};
  for (const mosaic::CellId cell : mosaic::all_cells) {
    const Vec2 centre = middle_of(hex_of(cell));
    if (!start.board.is_free(cell)) add_tile(start.board.tile(cell), centre, 2, picture);
    if (start.board.is_stable(cell)) {
      picture.paths.push_back(
          {format("M{}m-6-2h12v9h-12zm2 0v-3a4 4 0 0 1 8 0v3", {coordinates_of(centre)}), ink, 2, false});
    }
    if (!start.is_open(cell) || !moves.empty()) continue;
    add_outline(centre, 1, picture);
    picture.paths.push_back({"M" + coordinates_of(centre) + "h0", ink, 7, false});
  }
  mosaic::State state = start;
  for (int number = 1; const mosaic::Move move : moves) {
    const mosaic::Tile tile = state.supply.hand()[static_cast<std::size_t>(move.slot)];
    add_tile(turned(tile, static_cast<std::size_t>(move.turns)), middle_of(move.hex), 6, picture);
    picture.texts.push_back({format("({})", {number++}), middle_of(move.hex), ink, 15});
    state = after(state, move);
  }
  add_charges(start.board, origin, picture);
  if (!moves.empty()) return picture;

  constexpr int pitch = 128;
  for (int top = 0; const mosaic::Tile& tile : start.supply.hand()) {
    add_tile(tile, {area.size().x + pitch * 0.6F, static_cast<float>(top) + pitch * 0.5F}, 4, picture);
    picture.height = std::max(picture.height, top += pitch);
  }
  picture.width += pitch + 8;
  return picture;
}

}  // namespace gridcade::view
