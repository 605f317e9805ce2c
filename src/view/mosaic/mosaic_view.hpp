// How Mathmosaic looks and sounds.
#pragma once

#include "games/mosaic/rules.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

/// The picture's extent. A tile is a little under one of its cells wide.
inline constexpr GridSize mosaic_size{8, 9};
inline constexpr float tile_radius = 0.566F;

Vec2 place_of(mosaic::Point point);
inline Vec2 place_of(mosaic::Hex hex) { return place_of(centre_of(hex)); }
inline Vec2 place_of(mosaic::VertexId vertex) { return place_of(vertex_of(vertex).point); }
std::optional<mosaic::Hex> hex_at(Vec2 place);

/// When a move's vortex lights up, in seconds after the move. In a long chain they follow more closely.
float time_of_step(std::size_t index, std::size_t count);

/// A tile on its own. `spin` is how many turns it still lags behind, as it swings round.
void draw_tile(const mosaic::Tile& tile, Vec2 centre, float spin, Scene& scene);
void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene);

/// The last move's vortices come in turn, as the seconds since it pass.
void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene);
/// The board as a move would leave it, with all that the move sets off marked and written out.
void draw_preview(const mosaic::State& outcome, float spin, Scene& scene);

/// Answers the move that led to this state.
void react(const mosaic::State& state, Effects& effects, std::vector<Cue>& cues);
Music music_of(const mosaic::State& state);

// In words.
std::string symbol_of(mosaic::Edge edge);
/// As `6 × 4 = 24`; if it is invalid, only its symbols.
std::string equation_of(const mosaic::Evaluation& evaluation);
/// The equation, its points, and the reason for anything special.
std::string account_of(const mosaic::Board& board, mosaic::Reckoning reckoning);
/// With a plus or a minus.
std::string signed_text(std::int64_t points);
Colour colour_of(const mosaic::Evaluation& evaluation);

}  // namespace gridcade::view
