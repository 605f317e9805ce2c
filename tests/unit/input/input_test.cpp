#include <doctest/doctest.h>

#include "core/random.hpp"
#include "input/controls.hpp"
#include "input/devices.hpp"

namespace gridcade::input {
namespace {

constexpr Control second_right{
    .name = "second-right", .keys = {{{"KeyD"}}}, .direction = Direction::right, .player = PlayerId::second};
constexpr std::array active{&second_right,       &control::move_left,  &control::move_up,
                            &control::move_down, &control::move_right, &control::pause,
                            &control::restart,   &control::undo,       control::games.data()};

/// As `+left:1 -left:1`, with the player's number.
std::string intents(Devices& devices, const Signals& signals) {
  std::string text;
  for (const Signal& signal : signals) {
    for (const Intent& intent : devices.intents_of(signal, {}, active)) {
      if (const auto* const press = std::get_if<Press>(&intent))
        text += format("+{}:{} ", {press->control->name, std::to_underlying(press->player) + 1});
      if (const auto* const release = std::get_if<Release>(&intent)) text += format("-{} ", {release->control->name});
    }
  }
  return text;
}

GamepadEvent unknown_pad(std::size_t axis, float value) {
  GamepadEvent state{.is_standard = false};
  state.axes.fill(0.F);
  state.axes[9] = 9.F / 7;
  state.axes.at(axis) = value;
  return state;
}

TEST_CASE("an intent names its player: the arrows and the first gamepad, or keys of their own and the second") {
  Devices devices(Device::keyboard);
  constexpr std::uint32_t up = 1U << std::to_underlying(PadButton::up);
  CHECK(intents(devices, devices.take(KeyEvent{"ArrowLeft", "arrowleft"})) == "+left:1 ");
  CHECK(intents(devices, devices.take(KeyEvent{"KeyD", "d"})) == "+second-right:2 ");
  CHECK(intents(devices, devices.take({.index = 3, .buttons = up}, 0)) == "+up:1 ");
  CHECK(intents(devices, devices.take({.index = 0, .buttons = up}, 0)) == "+up:2 ");
  CHECK(intents(devices, devices.take({.index = 3}, 0)) == "-up ");
  CHECK(intents(devices, devices.take({.index = 0}, 0)) == "-up ");
  CHECK(devices.held_direction() == Direction::right);
  CHECK(intents(devices, Devices::take(KeyUpEvent{"KeyD"})) == "-second-right ");
  CHECK(devices.held_direction() == Direction::left);
}

TEST_CASE("a gamepad steers with its direction pad on axes 6 and 7, or on 9") {
  const auto pressed = [](std::size_t axis, float value) {
    Devices devices(Device::keyboard);
    return intents(devices, devices.take(unknown_pad(axis, value), 0));
  };
  CHECK(pressed(6, -1) + pressed(6, 1) + pressed(7, -1) + pressed(7, 1) == "+left:1 +right:1 +up:1 +down:1 ");
  CHECK(pressed(9, -1) + pressed(9, -3.F / 7) + pressed(9, 1.F / 7) + pressed(9, 5.F / 7) ==
        "+up:1 +right:1 +down:1 +left:1 ");
  CHECK(pressed(0, 0.9F) + pressed(1, 0.3F) + pressed(9, 0) == "+right:1 ");
}

TEST_CASE("triggers that rest on axes 6 and 7 do not steer") {
  GamepadEvent state = unknown_pad(6, -1);
  state.axes[7] = -1;
  CHECK(Gamepad().update(state, 0).empty());
}

TEST_CASE("a gamepad's button repeats as a key does, where its control repeats") {
  Devices devices(Device::keyboard);
  const GamepadEvent state{.buttons = 1U << std::to_underlying(PadButton::left_trigger) |
                                      1U << std::to_underlying(PadButton::select)};
  std::string all;
  for (int ms = 0; ms < 600; ms += 10) all += intents(devices, devices.take(state, ms));
  CHECK(all == "+undo:1 +pause:1 +undo:1 +undo:1 ");
}

TEST_CASE("a wheel gives a step for each notch, however small, and a trackpad one or two for a flick") {
  const auto steps = [](int events, double gap_ms, auto pixels_of) {
    Wheel wheel;
    int count = 0;
    for (int index = 0; index < events; ++index) count += wheel.turn({pixels_of(index), index * gap_ms}) ? 1 : 0;
    return count;
  };
  CHECK(steps(13, 60, [](int) { return 4.F; }) == 13);
  CHECK(steps(13, 20, [](int) { return -120.F; }) == 13);
  CHECK(steps(60, 16.7, [](int index) { return static_cast<float>(index < 10 ? 12 * index + 1 : 130 - 2 * index); }) ==
        2);
  CHECK(steps(30, 16.7, [](int) { return 3.F; }) == 1);
  CHECK(steps(5, 200, [](int) { return 0.F; }) == 0);
}

TEST_CASE("whatever keys are chosen, each key that a text names works that control") {
  Random random(Seed{1}, Stream::effects);
  const auto keys = std::to_array<KeyEvent>({{"KeyW", "w"},
                                             {"KeyR", "r"},
                                             {"KeyU", "u"},
                                             {"KeyJ", "j"},
                                             {"Space", " "},
                                             {"ArrowUp", "arrowup"},
                                             {"Digit1", "1"},
                                             {"Backspace", "backspace"},
                                             {"KeyZ", "z", true},
                                             {"KeyA", "a"},
                                             {"KeyS", "s"},
                                             {"KeyD", "d"},
                                             {"ArrowLeft", "arrowleft"},
                                             {"ArrowDown", "arrowdown"},
                                             {"ArrowRight", "arrowright"}});
  Bindings bindings;
  for (int round = 0; round < 300; ++round) {
    const Control& chosen = *random.one_of(active);
    if (const Button button = button_of(random.one_of(keys)); Bindings::can_bind(button)) {
      bindings.bind(chosen.name, button);
      CHECK(Keymap{&bindings, active}.label(chosen) == button.label);
    }
    for (const KeyEvent& key : keys) {
      const Button button = button_of(key);
      const std::optional<Match> match = bindings.match(button, active);
      for (const Control* control : active) {
        CHECK(std::ranges::contains(Keymap{&bindings, active}.labels(*control), button.label) ==
              (match && match->control == control));
      }
    }
  }
}

TEST_CASE("the middle button drags the board, and a finger can steer again without lifting") {
  using enum PointerEvent::Phase;
  Pointers mouse;
  mouse.update({.phase = down, .position = {10, 10}, .button = PointerEvent::Button::middle}, Dragging::swipes, 1);
  CHECK(std::get<Pinch>(mouse.update({moved, {15, 30}}, Dragging::swipes, 1).at(0)).shift == view::Vec2{5, 20});

  Devices devices(Device::keyboard);
  std::string all;
  for (const auto& [phase, position] : std::to_array<std::pair<PointerEvent::Phase, view::Vec2>>(
           {{down, {0, 0}}, {moved, {30, 0}}, {moved, {60, 0}}, {moved, {60, 30}}, {up, {60, 31}}})) {
    all += intents(devices, devices.take({phase, position, PointerEvent::Kind::touch}, Dragging::swipes, 1));
  }
  CHECK(all == "+right:1 -right +down:1 -down ");
}

}  // namespace
}  // namespace gridcade::input
