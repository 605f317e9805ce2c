#include "presenters/mosaic/tile_input.hpp"

#include "games/mosaic/rules.hpp"
#include "presenters/mosaic/controls.hpp"
#include "view/mosaic/painter.hpp"
#include "view/sounds.hpp"

namespace gridcade::mosaic {

bool TileInput::press(const input::Control& control, const State& state, screens::Feedback& feedback) {
  if (&control == &turn_left || &control == &turn_right) turn(&control == &turn_left ? -1 : 1, feedback);
  if (&control == &next_tile) aim_.pick((aim_.slot() + 1) % state.supply.hand().size());
  if (control.direction) {
    aim_.nudge(*control.direction);
    show();
  }
  return &control == &lay_tile;
}

bool TileInput::point(const screens::BoardPoint& point, const State& state, screens::Feedback& feedback) {
  const input::Point& pointer = point.pointer;
  const std::optional<Hex> hex =
      pointer.phase == input::Point::Phase::cancelled ? std::nullopt : point.position.and_then(view::hex_at);
  if (pointer.phase == input::Point::Phase::secondary) return turn(1, feedback);
  if (pointer.phase == input::Point::Phase::pressed && point.picture) return grab(*point.picture, state);
  const bool is_repeated = is_aiming_ && hex == aim_.move().hex;
  // A mouse takes its preview along as it leaves the board. That of a finger, the keys or a hint stays.
  if (hex && (!pointer.is_touch || grabbed_ || pointer.is_click)) {
    aim_.point_at(*hex);
    is_aiming_ = true;
    is_by_keys_ = false;
  } else if (!pointer.is_touch && !is_by_keys_) {
    is_aiming_ = false;
  }
  if (pointer.phase == input::Point::Phase::cancelled) grabbed_.reset();
  if (pointer.phase != input::Point::Phase::released || !grabbed_)
    return hex && pointer.is_click && (is_repeated || !pointer.is_touch);
  // A tile that was chosen already turns if it is let go where it was grabbed.
  const bool turns = std::exchange(grabbed_, std::nullopt) == Grab::again && point.picture == aim_.slot();
  return turns ? turn(1, feedback) : hex.has_value();
}

std::optional<Command> TileInput::lay(bool is_legal, screens::Feedback& feedback) {
  const Move aimed = aim_.move();
  is_aiming_ = true;
  if (!is_legal) {
    feedback.effects.cross(view::place_of(aimed.hex));
    feedback.cues.push_back({view::sounds::thud});
    return std::nullopt;
  }
  aim_.lay();
  return place(aimed);
}

bool TileInput::turn(int turns, screens::Feedback& feedback) {
  aim_.turn(turns);
  feedback.cues.push_back({view::sounds::footstep, 1.5F});
  return false;
}

bool TileInput::grab(std::size_t slot, const State& state) {
  if (slot >= state.supply.hand().size()) return false;
  grabbed_ = slot == aim_.slot() ? Grab::again : Grab::anew;
  aim_.pick(slot);
  return false;
}

void TileInput::draw_tile(const State& state, std::size_t slot, view::Scene& scene) const {
  if (slot >= state.supply.hand().size()) return;
  scene.set_camera({scene.camera().origin, scene.camera().cell_size * 0.88F});
  view::MosaicPainter(scene, view::mosaic_colours())
      .tile(aim_.tile(state, slot), {}, {.spin = slot == aim_.slot() ? aim_.spin() : 0});
}

view::Framing TileInput::framing(const play::Playback& playback) const {
  return view::framing_of(playback.now().as<State>(), is_by_keys_ ? std::optional(aim_.move().hex) : std::nullopt,
                          /*needs_room=*/playback.is_live() && !playback.now().is_last());
}

}  // namespace gridcade::mosaic
