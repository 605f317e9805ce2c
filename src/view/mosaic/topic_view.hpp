// How a game of one topic looks and sounds.
#pragma once

#include "games/mosaic/topic/game.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

/// It marks the cells of the `offered` moves. A `tried` one lies on the board, with its sums but not their results.
void draw_topic(const mosaic::TopicGame& game, std::span<const mosaic::Move> offered, std::optional<mosaic::Move> tried,
                float spin, Scene& scene);
void react(const mosaic::TopicGame& game, Effects& effects, std::vector<Cue>& cues);

}  // namespace gridcade::view
