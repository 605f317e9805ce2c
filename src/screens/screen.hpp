// What fills the page: a game in play, a replay, or the editor.
#pragma once

#include "input/pointers.hpp"
#include "screens/abilities.hpp"
#include "ui/frame.hpp"

namespace gridcade::screens {

struct FrameTime {
  double seconds = 0;
  /// Of live play.
  float game_speed = 1;
  std::optional<Direction> held = std::nullopt;
  /// A dialog or long work has the player's attention.
  bool is_interrupted = false;
};

/// What a screen shows, as a file.
struct SharedFile {
  /// What comes before it in a link: `map=`, or `at=0&replay=`.
  std::string link_start;
  std::string file_name;
  std::string text;
};

/// The dialog that follows from how a game stands. It takes the place of the scores and the tray.
enum class StatusKind : std::uint8_t { none, question, ending };

class Screen {
 public:
  virtual ~Screen() = default;

  // Input.

  [[nodiscard]] virtual input::Dragging dragging() const { return input::Dragging::points; }
  /// For the controls that its shortcuts give no action.
  virtual void press(const input::Press& /*press*/) {}
  virtual void release(const input::Control& /*control*/) {}
  virtual void point(const BoardPoint& point) = 0;
  /// The player's attention has gone elsewhere.
  virtual void interrupt() = 0;

  // Time.

  /// Returns whether anything is still moving.
  virtual bool advance(const FrameTime& time) = 0;

  // Output.

  virtual void describe(ui::Hud& hud) = 0;
  [[nodiscard]] virtual view::Framing framing() const = 0;
  virtual void draw(view::Scene& scene) = 0;
  virtual void draw_picture(std::size_t index, view::Scene& scene) const = 0;
  virtual void take_sound(ui::Sound& /*sound*/) {}
  [[nodiscard]] virtual StatusKind status_kind() const { return StatusKind::none; }
  /// For the help.
  [[nodiscard]] virtual Phrase instructions() const = 0;
  [[nodiscard]] virtual Phrase touch_help() const = 0;
  [[nodiscard]] virtual SharedFile shared_file() const = 0;

  virtual view::Viewport& viewport() = 0;
};

}  // namespace gridcade::screens
