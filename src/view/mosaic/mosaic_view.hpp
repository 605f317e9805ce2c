// How Mathmosaic looks and sounds.
#pragma once

#include "games/mosaic/rules.hpp"
#include "view/effects.hpp"
#include "view/mosaic/painter.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

/// It goes by the share of the screen that a tile has, which holds for a phone and for a projector alike.
Distance distance_of(const Scene& scene);

/// When a move's vortex lights up, in seconds after the move. In a long chain they follow more closely.
float time_of_step(std::size_t index, std::size_t count);
/// How long before that a charge sets out for it.
float journey_seconds(std::size_t count);

void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene);
/// Marks a cell with arrows from all sides, which show even while a tile is tried on it.
void draw_goal(mosaic::Hex hex, Scene& scene);
/// Writes a vortex's calculation out above it.
void draw_calculation(const mosaic::Board& board, mosaic::VertexId vertex, Scene& scene);

/// The last move's vortices come in turn, as the seconds since it pass.
void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene);
/// At rest, with every symbol, and with no free cells but a puzzle's.
void draw_still_mosaic(const mosaic::State& state, const MosaicColours& colours, Scene& scene);
/// The board as a move would leave it, with the triangles that it would light. Where the player is to work the results
/// out, it shows neither them nor any chain.
void draw_preview(const mosaic::State& outcome, float spin, Scene& scene);

/// A mark on each cell that a rival has filled.
void draw_rival(const mosaic::State& rival, Scene& scene);

/// Responds to the move or the answer that led to this state.
void react(const mosaic::State& state, Effects& effects, std::vector<Cue>& cues);

}  // namespace gridcade::view
