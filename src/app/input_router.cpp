#include "app/input_router.hpp"

namespace gridcade::app {

InputRouter::InputRouter(Navigator& navigator, Preferences& preferences, Services& services, ui::Frame& frame,
                         Perform perform)
    : navigator_(&navigator),
      preferences_(&preferences),
      services_(&services),
      frame_(&frame),
      perform_(std::move(perform)),
      devices_(services.host->system_preferences().expects_touch ? input::Device::pointer : input::Device::keyboard) {
  dialog_shortcuts_.add_for_modal_dialog();
}

input::Keymap InputRouter::screen_keymap() {
  const Screen& screen = navigator_->screen();
  screen_shortcuts_.clear();
  if (screen.status_kind() == StatusKind::pause) screen_shortcuts_.add_for_pause_dialog();
  if (screen.status_kind() == StatusKind::ending) screen_shortcuts_.add_for_ending_dialog();
  screen.add_shortcuts(screen_shortcuts_, navigator_->tabs().size());
  return {&preferences_->bindings(), screen_shortcuts_.controls(), devices_.last_used()};
}

const Shortcuts& InputRouter::active_shortcuts() {
  if (services_->dialogs.is_modal()) return dialog_shortcuts_;
  screen_keymap();
  return screen_shortcuts_;
}

const input::Control* InputRouter::control_to_bind() const {
  const DialogStack::Open* const dialog = services_->dialogs.shown();
  const auto* const asked = dialog != nullptr ? std::get_if<ui::AskForKey>(&dialog->source) : nullptr;
  return asked != nullptr ? asked->control : nullptr;
}

bool InputRouter::takes(const input::Button& button) {
  return (control_to_bind() != nullptr && input::Bindings::can_bind(button)) ||
         preferences_->bindings().match(button, active_shortcuts().controls());
}

void InputRouter::enqueue(const input::Signals& signals) {
  waiting_.insert(waiting_.end(), signals.begin(), signals.end());
}

bool InputRouter::handle_next() {
  if (waiting_.empty() || (services_->tasks.is_busy() && !services_->tasks.progress())) return false;
  const input::Signal signal = std::move(waiting_.front());
  waiting_.pop_front();
  if (try_to_bind(signal)) return true;
  for (const input::Intent& intent :
       devices_.intents_of(signal, preferences_->bindings(), active_shortcuts().controls()))
    std::visit([this](const auto& each) { handle(each); }, intent);
  return true;
}

bool InputRouter::try_to_bind(const input::Signal& signal) {
  const input::Control* const control = control_to_bind();
  const auto* const pressed = std::get_if<input::ButtonSignal>(&signal);
  if (control == nullptr || pressed == nullptr || pressed->phase != input::ButtonPhase::pressed ||
      !input::Bindings::can_bind(pressed->button)) {
    return false;
  }
  preferences_->bind(*control, pressed->button);
  perform_(ui::DialogAction::close);
  return true;
}

void InputRouter::use(const input::Control& control) {
  handle(input::Press{&control});
  handle(input::Release{&control});
}

void InputRouter::release_all() {
  waiting_.clear();
  for (const input::Intent& intent : devices_.release_all())
    std::visit([this](const auto& each) { handle(each); }, intent);
}

void InputRouter::handle(const input::Press& press) {
  const std::optional<ui::Action> action = active_shortcuts().action_of(*press.control);
  if (!action) return;
  ui::is_something(*action) ? perform_(*action) : navigator_->screen().press(press);
}

void InputRouter::handle(const input::Release& release) { navigator_->screen().release(*release.control); }

void InputRouter::handle(const input::Point& point) {
  // The HUD must hear of a release even under a dialog, or its button would stay down.
  if (services_->dialogs.is_modal()) {
    frame_->pointer.push_back({input::Point::Phase::cancelled, point.position});
    return;
  }
  frame_->pointer.push_back(point);
  BoardPoint on_board{point};
  if (frame_->board.area().contains(point.position))
    on_board.position = frame_->board.camera().to_board(point.position);
  for (std::size_t index = 0; index < frame_->hud.tray.pictures; ++index) {
    if (frame_->layout.picture(index).contains(point.position)) on_board.picture = index;
  }
  perform_(navigator_->screen().point(on_board));
}

void InputRouter::handle(const input::Pinch& pinch) {
  if (services_->dialogs.is_modal()) return;
  navigator_->screen().viewport().pan(pinch.shift);
  navigator_->screen().viewport().zoom_by(pinch.factor);
}

}  // namespace gridcade::app
