// Rush's answer to its own events.
#include "core/message.hpp"
#include "view/arcade/rush_view.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

using enum Timbre;

constexpr std::array woke{Note{0, 0.12F, 523, 784, 0.09F, reed}};
constexpr std::array snap{Note{0, 0.07F, 262, 523, 0.2F, reed}, Note{0, 0.04F, 4000, 1200, 0.08F, noise}};
constexpr std::array whoosh{Note{0, 0.25F, 900, 5000, 0.12F, noise}, sounds::chime(0.1F, 1319, 0.2F, 0.1F)};
constexpr std::array beep{sounds::chime(0, 880, 0.15F, 0.16F)};

/// Up the pentatonic scale, for two octaves.
float rising_pitch(int step) {
  const auto index = static_cast<std::size_t>(std::min(step, 10));
  return index < 5 ? sounds::scale[index] : 2 * sounds::scale[index - 5];
}

void answer_in_rush(const arcade::Rush& state, const arcade::Event& event, Feedback& feedback) {
  Effects& effects = feedback.effects;
  std::vector<Cue>& cues = feedback.cues;
  const Vec2 heading = unit_vector(state.player.motion.heading);
  const Vec2 place = in_cells(event.where);
  switch (event.what) {
    using enum arcade::Happening;
    case sleeper_woke:
      cues.push_back({woke, rising_pitch(static_cast<int>(state.train.followers().size()) / 4)});
      break;
    case follower_eaten:
      cues.push_back({snap, rising_pitch(state.followers_on_pellet / 2)});
      feedback.hit(state.followers_on_pellet == 1 ? medium_impact : light_impact, heading);
      effects.burst(place, train_colour, 6, 1.6F);
      // They go ten a second, and only some of the numbers can be read.
      if (state.followers_on_pellet % 4 == 1 || state.train.followers().empty())
        effects.float_text(place, palette::white, std::to_string(event.points), 0.7F);
      if (state.train.followers().empty() && state.followers_on_pellet > 2) {
        cues.push_back({sounds::key, 1.5F});
        feedback.hit(heavy_impact, heading);
        effects.float_text(place - Vec2{0, 1}, train_colour, translate("TRAIN OF {0}!", {state.followers_on_pellet}),
                           1.1F);
      }
      break;
    case half_cleared:
      cues.push_back({sounds::unlock});
      effects.ripple(place, rush_fruit_colour, 3);
      effects.travel(in_cells(position_of(state.player.motion, arcade::rush_size)), place, rush_fruit_colour, 0.4F);
      break;
    case half_rebuilt:
      effects.light_walls(place, palette::mint);
      break;
    case combo_rose:
      cues.push_back({sounds::go, rising_pitch(state.combo() / 2)});
      effects.float_text(place, palette::gold, format("×{}", {state.combo()}), 0.9F);
      break;
    case near_miss:
      cues.push_back({whoosh});
      effects.ripple(place, palette::mint, 1.6F);
      effects.float_text(place, palette::mint, translate("CLOSE! +{0}", {event.points}), 0.7F);
      break;
    default:
      break;
  }
}

}  // namespace

void react_to_rush(const Moment<arcade::Rush>& moment, Feedback& feedback) {
  const arcade::Rush& state = moment.after;
  react(moment.as<arcade::State>(), feedback);
  for (const arcade::Event& event : state.events) answer_in_rush(state, event, feedback);
  const Tick left = arcade::rush_ticks - state.clock;
  if (left > 0 && left <= countdown_ticks && left % ticks_per_second == 0) feedback.cues.push_back({beep});
}

}  // namespace gridcade::view
