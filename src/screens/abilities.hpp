// What only some games can do. A presenter has an ability by deriving from its interface.
#pragma once

#include <tuple>
#include "input/intent.hpp"
#include "play/help.hpp"
#include "screens/presenter.hpp"
#include "view/feedback.hpp"

namespace gridcade::screens {

using view::Feedback;

/// The pointer, as a board and its tray meet it.
struct BoardPoint {
  input::Point pointer;
  /// In cells, even if it is beside the board.
  view::Vec2 anywhere;
  /// What it is over, if anything: a position on the board, in cells, or one of the tray's pictures.
  std::optional<view::Vec2> position = std::nullopt;
  std::optional<std::size_t> picture = std::nullopt;
};

/// Without it, a direction steers and nothing else is pressed. It is asked only in live play.
class Pressing {
 public:
  virtual ~Pressing() = default;
  /// For the directions and the definition's controls.
  virtual std::optional<Command> press(const input::Press& press, const play::Playback& playback,
                                       Feedback& feedback) = 0;
  /// These come to `press` too, and take their keys from every other control.
  [[nodiscard]] virtual input::ActiveControls first_controls(const AnyState& /*state*/) const { return {}; }
};
/// The default: a direction's first press steers, and anything else is ignored.
inline std::optional<Command> steering(const input::Press& press) {
  return press.control->direction && !press.is_repeat ? std::optional(steer(*press.control->direction)) : std::nullopt;
}

class Repeating {
 public:
  virtual ~Repeating() = default;
  /// Whether a direction whose button is still down counts again on the next tick.
  [[nodiscard]] virtual bool repeats(const AnyState& state, Direction held) const = 0;
};

class Pointing {
 public:
  virtual ~Pointing() = default;
  /// Only in live play.
  virtual std::optional<Command> point(const BoardPoint& point, const play::Playback& playback, Feedback& feedback) = 0;
  /// For what the pointer may only look at. This is asked first, and in replays too.
  virtual void look_at(const BoardPoint& /*point*/, const play::Playback& /*playback*/) {}
};

/// The page plays one side.
class BotOpponent {
 public:
  virtual ~BotOpponent() = default;
  [[nodiscard]] virtual bool is_bots_turn(const AnyState& state) const = 0;
  [[nodiscard]] virtual Command bots_move(const AnyState& state) const = 0;
};

/// The player has to answer something before play goes on.
class Asking {
 public:
  virtual ~Asking() = default;
  [[nodiscard]] virtual bool is_asking(const AnyState& state) const = 0;
  /// Its buttons work the first controls, of which the first two are shown as hints.
  [[nodiscard]] virtual ControlDialog question(const AnyState& state) const = 0;
};

class Hinting {
 public:
  virtual ~Hinting() = default;
  virtual void give_hint(const play::Playback& playback, play::HelpPermit permit) = 0;
};

/// It has more on the screen than the game's state: an aim, and the tray's pictures.
class Aiming {
 public:
  virtual ~Aiming() = default;
  /// Lets time pass for that, and says whether any of it is still moving.
  virtual bool animate(const play::Playback& playback, float seconds) = 0;
  /// About the origin, and one cell large.
  virtual void draw_picture(const play::Playback& playback, std::size_t index, view::Scene& scene) const = 0;
};

/// It has effects and sounds.
class Reacting {
 public:
  virtual ~Reacting() = default;
  /// Answers the tick that has just been played.
  virtual void add_feedback(const play::Playback& playback, Feedback& feedback) const = 0;
  [[nodiscard]] virtual view::Music music(const AnyState& state) const = 0;
};

class Haunted {
 public:
  virtual ~Haunted() = default;
  /// Nothing past the last one.
  [[nodiscard]] virtual std::optional<view::Vec2> ghost_position(const play::Playback& playback,
                                                                 std::size_t ghost) const = 0;
  /// Adds how the ghost hunts, and what it has done, to its dialog.
  virtual void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const = 0;
  virtual void add_ghost_overlay(const play::Playback& playback, play::HelpPermit permit, view::Scene& scene) const = 0;
};

/// Without it, a rival is not drawn.
class ShowingRival {
 public:
  virtual ~ShowingRival() = default;
  /// Between the rival's last two ticks.
  virtual void add_rival(const play::Playback& playback, const AnyState& before, const AnyState& after,
                         view::Scene& scene) const = 0;
};

/// Without it, the score decides a race.
class JudgingRaces {
 public:
  virtual ~JudgingRaces() = default;
  /// How far ahead a game is of its rival, on the same tick.
  [[nodiscard]] virtual std::int64_t lead(const AnyState& own, const AnyState& rival) = 0;
  /// The same between their ends. Its sign decides the race.
  [[nodiscard]] virtual std::int64_t final_lead(const AnyState& own, const AnyState& rival) = 0;
  [[nodiscard]] virtual std::string describe_end(const AnyState& last) const = 0;
};

/// A presenter with the abilities that its class has.
class AnyPresenter {
 public:
  template <std::derived_from<Presenter> Class>
  explicit AnyPresenter(std::unique_ptr<Class> presenter) {
    std::apply([&](auto*&... ability) { (find(*presenter, ability), ...); }, abilities_);
    core_ = std::move(presenter);
  }

  Presenter* operator->() const { return core_.get(); }
  /// Null if it lacks that ability.
  template <class Ability>
  [[nodiscard]] Ability* as() const {
    return std::get<Ability*>(abilities_);
  }

 private:
  template <class Class, class Ability>
  static void find(Class& presenter, Ability*& ability) {
    if constexpr (std::derived_from<Class, Ability>) ability = &presenter;
  }

  std::unique_ptr<Presenter> core_;
  std::tuple<Pressing*, Repeating*, Pointing*, BotOpponent*, Asking*, Hinting*, Aiming*, Reacting*, Haunted*,
             ShowingRival*, JudgingRaces*>
      abilities_;
};

template <class Class>
AnyPresenter make_presenter(StateType /*type*/) {
  return AnyPresenter(std::make_unique<Class>());
}

}  // namespace gridcade::screens
