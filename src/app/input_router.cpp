#include "app/input_router.hpp"

#include "menus/practice.hpp"
#include "ui/hud_buttons.hpp"

namespace gridcade::app {
namespace {

namespace control = input::control;

constexpr int lines_in_a_page = 100;

constexpr std::array question_controls{&control::press_key, &control::move_left, &control::move_up, &control::move_down,
                                       &control::move_right};

}  // namespace

bool InputRouter::is_modal() const {
  const std::optional<Dialogs::Shown>& shown = dialogs_->shown();
  return shown && shown->source != Dialogs::Source::status;
}

input::ActiveControls InputRouter::status_controls() const {
  switch (tab().screen().status_kind()) {
    case screens::StatusKind::none:
      return {};

    case screens::StatusKind::question:
      return question_controls;
    case screens::StatusKind::ending:
      // It cannot be closed, so Esc is the screen's.
      return std::span(menus::dialog_controls).first(menus::dialog_controls.size() - 1);
  }
  std::unreachable();
}

input::Keymap InputRouter::screen_keymap() {
  shortcuts_.clear();
  table_->add_for_shown_screen(shortcuts_);
  const input::ActiveControls first = status_controls();
  screen_controls_.assign(first.begin(), first.end());
  screen_controls_.insert(screen_controls_.end(), shortcuts_.offered().begin(), shortcuts_.offered().end());
  return {bindings_, screen_controls_, devices_->last_used()};
}

input::ActiveControls InputRouter::active_controls() {
  return is_modal() ? menus::dialog_controls : screen_keymap().active;
}

bool InputRouter::takes(const input::Button& button) {
  return (dialogs_->key_question() != nullptr && input::Bindings::can_bind(button)) ||
         bindings_->match(button, active_controls());
}

bool InputRouter::handle_next() {
  if (waiting_.empty()) return false;
  const Input next = std::move(waiting_.front());
  waiting_.pop_front();
  std::visit([this](const auto& each) { handle(each); }, next);
  return true;
}

void InputRouter::release_all() {
  // What has been clicked or typed in a dialog still counts.
  waiting_.remove_if([](const Input& each) { return std::holds_alternative<input::Signal>(each); });
  for (const input::Intent& intent : devices_->release_all())
    std::visit([this](const auto& each) { handle(each); }, intent);
}

void InputRouter::handle(const input::Signal& signal) {
  if (const auto* const button = std::get_if<input::ButtonSignal>(&signal)) {
    note_change();
    const std::optional<int> dialog = dialogs_->shown().transform([](const Dialogs::Shown& shown) { return shown.id; });
    if (button->phase == input::ButtonPhase::repeated && dialog && dialog != pressed_in_) return;
    if (button->phase == input::ButtonPhase::pressed || button->phase == input::ButtonPhase::tapped)
      pressed_in_ = dialog;
    OpenDialog* const question = dialogs_->key_question();
    if (question != nullptr && button->phase == input::ButtonPhase::pressed &&
        input::Bindings::can_bind(button->button)) {
      question->give(button->button);
      return;
    }
  }
  for (const input::Intent& intent : devices_->intents_of(signal, *bindings_, active_controls()))
    std::visit([this](const auto& each) { handle(each); }, intent);
}

void InputRouter::handle(const DialogEvent& event) {
  note_change();
  use(dialogs_->handle(event));
}

bool InputRouter::press_in_dialog(const input::Control& control) {
  const input::ActiveControls own = is_modal() ? menus::dialog_controls : status_controls();
  if (!std::ranges::contains(own, &control)) return false;
  if (control.direction) dialogs_->move_focus(*control.direction);
  if (&control == &control::confirm || &control == &control::press_key) use(dialogs_->press_focused());
  if (&control == &control::close) dialogs_->close();
  if (&control == &control::scroll_up) dialogs_->scroll(-lines_in_a_page);
  if (&control == &control::scroll_down) dialogs_->scroll(lines_in_a_page);
  return true;
}

void InputRouter::use(const input::Control* control) {
  if (control == nullptr) return;
  note_change();
  screen_keymap();
  press_on_screen({control});
  handle(input::Release{control});
}

void InputRouter::press_on_screen(const input::Press& press) {
  if (const Action* const action = shortcuts_.action_of(*press.control)) {
    page_.start(without_result((*action)()));
  } else if (shortcuts_.offers(*press.control)) {
    tab().screen().press(press);
  }
}

void InputRouter::handle(const input::Press& press) {
  if (!press_in_dialog(*press.control)) press_on_screen(press);
}

void InputRouter::handle(const input::Release& release) { tab().screen().release(*release.control); }

bool InputRouter::point_at_hud(const input::Point& point, const ui::Frame& frame) {
  using Phase = input::Point::Phase;
  if (point.phase == Phase::pressed) {
    pressed_button_ = control_at(frame, point.position);
    is_scrubbing_ = frame.hud.bar && scrubber_of(frame).grip.contains(point.position);
  }
  screens::ReplayScreen* const replay = tab().replay();
  if (is_scrubbing_ && replay != nullptr && point.phase != Phase::cancelled)
    replay->seek(scrubber_of(frame).tick_at(point.position, replay->playback().timeline().length()));
  if (point.phase == Phase::moved || point.phase == Phase::pressed) return false;

  is_scrubbing_ = false;
  const input::Control* const pressed = std::exchange(pressed_button_, nullptr);
  if (point.phase != Phase::released || pressed == nullptr || pressed != control_at(frame, point.position))
    return false;
  use(pressed);
  return true;
}

void InputRouter::handle(const input::Point& point) {
  ui::Frame& frame = frames_->frame();
  // The HUD must hear of a release even under a dialog, or its button would stay down.
  if (is_modal()) {
    frame.pointer.push_back({input::Point::Phase::cancelled, point.position});
    point_at_hud(frame.pointer.back(), frame);
    return;
  }
  if (std::exchange(is_frame_stale_, false)) frames_->build(screen_keymap(), 0);
  frame.pointer.push_back(point);
  if (point_at_hud(point, frame)) return;

  screens::BoardPoint on_board{point, frame.board.camera().to_board(point.position)};
  if (frame.layout.board.contains(point.position)) on_board.position = on_board.anywhere;
  for (std::size_t index = 0; index < frame.hud.tray.pictures; ++index) {
    if (frame.layout.picture(index).contains(point.position)) on_board.picture = index;
  }
  if (const auto ghost = tab().is_editing() ? std::nullopt : tab().game_screen().ghost_at(on_board)) {
    page_.start(without_result(menus::show_ghost(page_, &tab(), *ghost)));
  } else {
    tab().screen().point(on_board);
  }
}

void InputRouter::handle(const input::Pinch& pinch) {
  if (is_modal()) return;
  tab().screen().viewport().pan(pinch.shift);
  tab().screen().viewport().zoom_by(pinch.factor);
}

}  // namespace gridcade::app
