// Key Maze's answer to each event, in effects and sound.
#include "view/maze/maze_view.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

using maze::Happening;

void answer(const maze::State& state, const maze::Event& event, Effects& effects, std::vector<Cue>& cues) {
  const Vec2 place = place_of(event.where);
  switch (event.what) {
    case Happening::stepped:
      cues.push_back({sounds::footstep, state.player.steps % 2 == 0 ? 1 : sounds::scale[1]});
      break;
    case Happening::waited:
      cues.push_back({sounds::footstep, 0.75F});
      effects.ripple(place, palette::quiet, 0.8F);
      break;
    case Happening::bumped:
      cues.push_back({sounds::thud});
      effects.burst(mix(place_of(state.player.cell), place, 0.7F), palette::quiet, 4, 0.35F);
      break;
    case Happening::key_taken: {
      const std::size_t held = state.maze->map().keys.size() - static_cast<std::size_t>(state.keys_left);
      cues.push_back({sounds::key, sounds::scale[(held - 1) % sounds::scale.size()]});
      effects.ripple(place, palette::gold, 1.4F);
      effects.burst(place, palette::gold, 14, 1.3F);
      effects.float_text(place, palette::gold,
                         std::to_string(held) + "/" + std::to_string(state.maze->map().keys.size()), 0.5F);
      break;
    }
    case Happening::unlocked:
      cues.push_back({sounds::unlock});
      for (const Cell target : state.maze->map().targets) {
        effects.ripple(place_of(target), palette::mint, 3);
        effects.burst(place_of(target), palette::mint, 12, 1.4F);
      }
      break;
    case Happening::spotted:
      cues.push_back({sounds::spotted});
      break;
    case Happening::caught:
      cues.push_back({sounds::caught, 1.5F});
      effects.ripple(place, palette::coral, 2.4F);
      effects.burst(place, palette::gold, 22, 2.4F);
      break;
    case Happening::won:
      cues.push_back({sounds::fanfare});
      celebrate(effects, place);
      break;
  }
}

}  // namespace

void react(const maze::State& state, Effects& effects, std::vector<Cue>& cues) {
  for (const maze::Event& event : state.events) answer(state, event, effects, cues);
}

}  // namespace gridcade::view
