// PacMan's answer to each event, in effects and sound.
#include "core/message.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/cast.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

using arcade::Happening;

void answer(const arcade::State& state, const arcade::Event& event, Feedback& feedback) {
  Effects& effects = feedback.effects;
  std::vector<Cue>& cues = feedback.cues;
  const Vec2 heading = unit_vector(state.player.motion.heading);
  const Vec2 place = in_cells(event.where);
  const Colour ghost_colour = character_of(event.ghost).colour;
  switch (event.what) {
    case Happening::play_began:
      cues.push_back({sounds::go});
      effects.ripple(place, palette::gold, 1.4F);
      break;
    case Happening::dot_eaten: {
      // Dots in a row play a small tune, up and down the scale.
      constexpr std::array<std::size_t, 8> tune{0, 2, 1, 3, 2, 4, 3, 1};
      cues.push_back({sounds::nibble, sounds::scale[tune[static_cast<std::size_t>(state.food_left) % tune.size()]]});
      effects.burst(place, palette::cream, 4, 0.8F);
      break;
    }
    case Happening::pellet_eaten:
      cues.push_back({sounds::power});
      feedback.hit(light_impact);
      effects.light_walls(place, palette::white);
      effects.ripple(place, palette::cyan, 2.5F);
      effects.burst(place, palette::cream, 14, 1.8F);
      effects.float_text(place, palette::cream, std::to_string(event.points), 0.6F);
      break;
    case Happening::ghost_eaten:
      cues.push_back({sounds::gulp, sounds::scale[std::min(static_cast<std::size_t>(state.eaten_on_pellet), 4UZ)]});
      feedback.hit(heavy_impact, heading);
      effects.ripple(place, ghost_colour, 1.8F);
      effects.burst(place, ghost_colour, 18, 2);
      effects.float_text(place, palette::white, std::to_string(event.points),
                         0.85F + 0.12F * static_cast<float>(std::min(state.eaten_on_pellet, 4)));
      break;
    case Happening::player_spotted:
      cues.push_back({sounds::spotted});
      effects.animate(Animation::sighting, event.ghost);
      break;
    case Happening::ghost_revived:
      cues.push_back({sounds::revived});
      effects.ripple(place, ghost_colour, 1);
      break;
    case Happening::player_caught:
      cues.push_back({sounds::caught});
      feedback.hit(fatal_impact, heading * -1);
      effects.ripple(place, palette::coral, 2.4F);
      break;
    case Happening::board_cleared:
      cues.push_back({sounds::fanfare});
      feedback.hit(heavy_impact, {0, -1});
      celebrate(effects, place);
      break;
    case Happening::game_lost:
      cues.push_back({sounds::farewell});
      break;
    case Happening::fruit_eaten:
      cues.push_back({sounds::key});
      feedback.hit(medium_impact, heading);
      effects.burst(place, palette::magenta, 14, 1.6F);
      effects.float_text(place, palette::magenta, std::to_string(event.points), 0.85F);
      break;
    case Happening::life_won:
      cues.push_back({sounds::fanfare, 1.5F});
      effects.float_text(place, palette::mint, translate("EXTRA LIFE"), 0.7F);
      break;
    case Happening::game_finished:
      cues.push_back({sounds::fanfare});
      break;
    default:  // Rush answers its own events
      break;
  }
}

/// The rules have no events for these, since they change no score.
void answer_movements(const arcade::State& before, const arcade::State& after, Effects& effects) {
  if (before.status != Status::playing || after.status != Status::playing) return;
  const bool has_bumped = before.player.moving && !after.player.moving;
  if (has_bumped || before.player.motion.heading != after.player.motion.heading)
    effects.animate(Animation::squash, 0, unit_vector(before.player.motion.heading));
  for (std::size_t id = 0; id < std::min(before.ghosts.size(), after.ghosts.size()) && !after.is_classic(); ++id) {
    if (mode_of(before.ghosts[id]) == arcade::Mode::chasing && mode_of(after.ghosts[id]) == arcade::Mode::roaming)
      effects.animate(Animation::puzzlement, id);
  }
}

}  // namespace

void react(const Moment<arcade::State>& moment, Feedback& feedback) {
  const arcade::State& state = moment.after;
  Effects& effects = feedback.effects;
  for (const arcade::Event& event : state.events) answer(state, event, feedback);
  answer_movements(moment.before, state, effects);

  constexpr auto pop_ticks = static_cast<Tick>(collapse_ends * ticks_per_second);
  if (state.status == Status::dying && state.tick == state.status_since + pop_ticks) {
    const Vec2 place = in_cells(position_of(state.player.motion, state.board().size()));
    effects.burst(place, palette::gold, 22, 1.9F);
    effects.ripple(place, palette::gold, 1.3F);
  }
}

}  // namespace gridcade::view
