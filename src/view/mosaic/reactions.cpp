// Mathmosaic's answer to a move, in effects and sound.
#include <ranges>
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/topic_view.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

using enum Timbre;
using sounds::chime;

constexpr std::array tile_down{Note{0, 0.1F, 392, 294, 0.18F, pure}, Note{0, 0.02F, 2500, 1200, 0.07F, noise}};
constexpr std::array vortex_lit{chime(0, 523, 0.6F, 0.16F), Note{0, 0.5F, 262, 262, 0.07F, pure}};
constexpr std::array charge_flow{Note{0, 0.25F, 392, 784, 0.07F, swell}};
constexpr std::array vortex_spoilt{Note{0, 0.3F, 349, 247, 0.14F, reed}};

constexpr std::array vortex_burst{Note{0, 0.12F, 5000, 900, 0.2F, noise},
                                  chime(0.04F, 784, 0.25F),
                                  chime(0.1F, 1047, 0.25F),
                                  chime(0.16F, 1319, 0.25F),
                                  chime(0.22F, 1568, 0.25F),
                                  chime(0.3F, 2093, 0.8F, 0.14F)};

/// Up the pentatonic scale, for two octaves.
float pitch_of_step(std::size_t index) {
  index = std::min(index, 10UZ);
  return sounds::scale[index % 5] * static_cast<float>(1U << (index / 5));
}

void light_up(const mosaic::Evaluation& evaluation, Vec2 place, Effects& effects) {
  const Colour colour = colour_of(evaluation);
  const bool is_prize = evaluation.is_golden() || evaluation.bursts;
  effects.ripple(place, colour, is_prize ? 2.5F : 0.7F);
  if (!evaluation.is_invalid()) effects.burst(place, colour, is_prize ? 36 : 6, is_prize ? 2.4F : 0.6F);
  if (is_prize) effects.float_text(place, palette::gold, signed_text(evaluation.points), 0.36F, /*plated=*/true);
}

}  // namespace

void react(const mosaic::TopicGame& game, Effects& effects, std::vector<Cue>& cues) {
  if (game.laid) cues.push_back({tile_down});
  if (!game.has_answered) return;
  const mosaic::Sum& sum = game.answered_sums().back();
  if (!sum.is_right()) {
    cues.push_back({sounds::thud});
    return;
  }
  const Colour colour = mosaic_colours().signs[mosaic::Edge::of(sum.fact.operation).kind];
  effects.ripple(place_of(sum.vertex), colour, 0.9F);
  effects.burst(place_of(sum.vertex), colour, 12, 0.9F);
  // The notes climb for as long as the answers are right.
  const auto run = std::ranges::find_if_not(game.answered_sums() | std::views::reverse, &mosaic::Sum::is_right);
  cues.push_back({vortex_lit, pitch_of_step(static_cast<std::size_t>(game.answered_sums().end() - run.base()) - 1)});
}

void react(const mosaic::State& state, Effects& effects, std::vector<Cue>& cues) {
  if (!state.laid && !state.has_answered) return;
  const std::size_t count = state.latest().size();
  effects.begin_sequence(count == 0 ? 0 : time_of_step(count, count) + 0.65F);
  if (state.laid) {
    effects.ripple(place_of(hex_of(*state.laid)), palette::quiet, 0.9F);
    cues.push_back({tile_down});
  }
  const std::optional<mosaic::Answers::Mistake>& mistake = state.answers.mistake();
  if (mistake) cues.push_back({sounds::thud});
  std::size_t notes = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const mosaic::Reckoning reckoning = state.latest()[index];
    const mosaic::Evaluation evaluation = state.board.vortex(reckoning.vertex);
    const float time = time_of_step(index, count);
    if (mistake && mistake->vertex == reckoning.vertex) continue;
    if (reckoning.charged_from)
      cues.push_back({charge_flow, pitch_of_step(notes), std::max(time - journey_seconds(count), 0.F)});
    effects.set_delay(time);
    light_up(evaluation, place_of(reckoning.vertex), effects);
    cues.push_back(evaluation.is_invalid() ? Cue{vortex_spoilt, 1, time}
                                           : Cue{vortex_lit, pitch_of_step(notes++), time});
    if (evaluation.tiles_won > 0 && !state.puzzle) cues.push_back({sounds::key, 1, time});
    if (evaluation.bursts) cues.push_back({vortex_burst, 1, time});
    if (evaluation.is_golden()) cues.push_back({sounds::fanfare, 1, time});
  }
  effects.set_delay(0);
}

}  // namespace gridcade::view
