// Key Maze's answer to each event, in effects and sound.
#include "view/maze/maze_view.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

using maze::Happening;

void answer(const maze::State& state, const maze::Event& event, Feedback& feedback) {
  Effects& effects = feedback.effects;
  std::vector<Cue>& cues = feedback.cues;
  const Vec2 heading = unit_vector(state.player.heading.value_or(Direction::down));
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
      feedback.hit(light_impact);
      effects.animate(Animation::squash, 0, place - place_of(state.player.cell));
      effects.burst(mix(place_of(state.player.cell), place, 0.7F), palette::quiet, 4, 0.35F);
      break;
    case Happening::key_taken: {
      const std::size_t held = state.maze->map().keys.size() - static_cast<std::size_t>(state.keys_left);
      cues.push_back({sounds::key, sounds::scale[(held - 1) % sounds::scale.size()]});
      feedback.hit(medium_impact, heading);
      effects.ripple(place, palette::gold, 1.4F);
      effects.burst(place, palette::gold, 14, 1.3F);
      effects.float_text(place, palette::gold,
                         std::to_string(held) + "/" + std::to_string(state.maze->map().keys.size()), 0.5F);
      break;
    }
    case Happening::unlocked:
      cues.push_back({sounds::unlock});
      effects.animate(Animation::opening);
      effects.light_walls(place, palette::gold);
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
      feedback.hit(fatal_impact, heading * -1);
      effects.ripple(place, palette::coral, 2.4F);
      effects.burst(place, palette::gold, 22, 2.4F);
      break;
    case Happening::won:
      cues.push_back({sounds::fanfare});
      feedback.hit(heavy_impact, heading);
      celebrate(effects, place);
      break;
  }
}

void answer_movements(const maze::State& before, const maze::State& after, Effects& effects) {
  if (before.player.heading && before.player.heading != after.player.heading)
    effects.animate(Animation::squash, 0, unit_vector(*before.player.heading));
  for (std::size_t id = 0; id < std::min(before.ghosts.size(), after.ghosts.size()); ++id) {
    const bool sees = after.ghosts[id].sees_player;
    if (maze::kind_of(id) == maze::Kind::watcher && sees != before.ghosts[id].sees_player)
      effects.animate(sees ? Animation::sighting : Animation::puzzlement, id);
  }
}

}  // namespace

void react(const Moment<maze::State>& moment, Feedback& feedback) {
  answer_movements(moment.before, moment.after, feedback.effects);
  for (const maze::Event& event : moment.after.events) answer(moment.after, event, feedback);
}

}  // namespace gridcade::view
