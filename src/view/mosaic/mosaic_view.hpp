// How Mathmosaic looks and sounds.
#pragma once

#include "games/mosaic/rules.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"
#include "view/viewport.hpp"

namespace gridcade::view {

/// The picture's extent. A tile is a little under one of its cells wide.
inline constexpr GridSize mosaic_size{8, 9};
inline constexpr float tile_radius = 0.566F;

Vec2 place_of(mosaic::Point point);
inline Vec2 place_of(mosaic::Hex hex) { return place_of(centre_of(hex)); }
inline Vec2 place_of(mosaic::VertexId vertex) { return place_of(vertex_of(vertex).point); }
std::optional<mosaic::Hex> hex_at(Vec2 place);
/// Of the vortices that have counted.
std::optional<mosaic::VertexId> vortex_at(const mosaic::Board& board, Vec2 place);

/// The tiles that are laid, with room for more around them if that is needed.
Framing framing_of(const mosaic::State& state, std::optional<mosaic::Hex> aimed_at, bool needs_room);

/// When a move's vortex lights up, in seconds after the move. In a long chain they follow more closely.
float time_of_step(std::size_t index, std::size_t count);

/// A tile on its own. `spin` is how many turns it still lags behind, as it swings round.
void draw_tile(const mosaic::Tile& tile, Vec2 centre, float spin, Scene& scene);
void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene);
/// Marks a cell with arrows from all sides, which show even while a tile is tried on it.
void draw_goal(mosaic::Hex hex, Scene& scene);
/// Writes a vortex's calculation out above it.
void draw_calculation(const mosaic::Board& board, mosaic::VertexId vertex, Scene& scene);

/// The last move's vortices come in turn, as the seconds since it pass.
void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene);
/// The board as a move would leave it, with the symbols of each vortex that it sets off. Where the player is to work
/// the results out, it shows neither them nor any chain.
void draw_preview(const mosaic::State& outcome, float spin, Scene& scene);

/// A dot on each cell that a rival has filled.
void draw_rival(const mosaic::State& rival, Scene& scene);

/// Responds to the move or the answer that led to this state.
void react(const mosaic::State& state, Effects& effects, std::vector<Cue>& cues);

// In words.
std::string symbol_of(mosaic::Edge edge);
/// Of at most four characters and a minus, to fit in a vortex: 12 345 is `12k`.
std::string short_text(std::int32_t number);
/// As `6 × 4 = 24`; if it is invalid, only its symbols.
std::string equation_of(const mosaic::Evaluation& evaluation);
/// The same without its result.
std::string question_of(const mosaic::Evaluation& evaluation);
/// The equation, its points, and the reason for anything special.
std::string account_of(const mosaic::Board& board, mosaic::Reckoning reckoning);
/// The calculations that lead from one state to a later one, in order.
std::string sums_of(const mosaic::State& start, const mosaic::State& solved);
/// With a plus or a minus.
std::string signed_text(std::int64_t points);
Colour colour_of(const mosaic::Evaluation& evaluation);

}  // namespace gridcade::view
