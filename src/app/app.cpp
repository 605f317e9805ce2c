#include "app/app.hpp"

#include "app/dialogs/messages.hpp"
#include "app/dialogs/status.hpp"
#include "app/frame_builder.hpp"
#include "app/sharing.hpp"
#include "core/overloaded.hpp"

namespace gridcade::app {
namespace {

void zoom(view::Viewport& viewport, ui::Zoom how) {
  constexpr float step = 1.35F;
  how == ui::Zoom::fit ? viewport.fit() : viewport.zoom_by(how == ui::Zoom::in ? step : 1 / step);
}

}  // namespace

App::App(Host& host, std::span<const GameDefinition> games)
    : services_(host),
      preferences_(services_),
      navigator_(games, services_),
      items_(navigator_, services_),
      classroom_(navigator_, items_, preferences_, services_),
      router_(navigator_, items_, classroom_, services_),
      visit_(navigator_, router_, preferences_, services_),
      autosave_(visit_, navigator_, services_),
      files_(navigator_, items_, classroom_, router_, visit_, services_),
      opener_(navigator_, preferences_, classroom_, services_),
      input_(navigator_, preferences_, services_, frame_, [this](const ui::Action& action) { dispatch(action); }),
      announcer_(host) {
  for (const GameDefinition& game : games) frame_.tabs.push_back({game.kind->title, game.emblem});
  preferences_.apply();
  visit_.start();
  settle();
}

bool App::key_down(const input::KeyEvent& key) {
  const input::Button button = button_of(key);
  // Tab takes the keys away from the game.
  if (button.name == "tab") navigator_.screen().interrupt();
  const bool is_ours = input_.takes(button) && button.name != "backspace";
  take(input_.devices().take(key));
  return is_ours;
}

void App::pointer(const input::PointerEvent& event) {
  take(input_.devices().take(event, navigator_.screen().dragging(), frame_.unit));
}

bool App::gamepad(const input::GamepadEvent& state) {
  const input::Signals signals = input_.devices().take(state, services_.host->steady_ms());
  if (!signals.empty()) take(signals);
  return !signals.empty();
}

void App::take(const input::Signals& signals) {
  is_away_ = is_away_ && std::ranges::none_of(signals, input::is_press);
  input_.enqueue(signals);
  autosave_.schedule();
  settle();
}

void App::perform(const ui::Action& action) {
  is_away_ = false;
  dispatch(action);
  autosave_.schedule();
  settle();
}

void App::press_dialog_button(int index) {
  services_.dialogs.set_focus(index);
  perform(ui::DialogAction::confirm);
}

void App::dispatch(const ui::Action& action) {
  const auto own_game = [this]() -> PlayScreen& { return navigator_.show_play(navigator_.tab()); };
  const auto in_editor = [this](auto what) {
    if (navigator_.editor() != nullptr) navigator_.editor()->perform(what);
  };
  const Overloaded owner{
      [](std::monostate) {},
      [&](ui::PlayAction what) { dispatch(own_game().perform(what)); },
      [&](ui::ChooseMap what) { own_game().perform(what); },
      [&](ui::StartTour what) { own_game().perform(what); },
      [&](ui::SetOption what) { own_game().perform(what); },
      [&](ui::GameAction what) { navigator_.tab().play.presenter().perform(what, navigator_, services_); },
      [&](ui::ReplayAction what) { navigator_.watch().perform(what); },
      [&](ui::Seek what) { navigator_.watch().perform(what); },
      [&](ui::EditorAction what) { in_editor(what); },
      [&](ui::ResizeDraft what) { in_editor(what); },
      [&](ui::Zoom what) { zoom(navigator_.screen().viewport(), what); },
      [&](ui::UseControl what) { input_.use(*what.control); },
      [&](ui::Navigation what) { dispatch(navigator_.perform(what)); },
      [&](ui::SwitchGame what) { navigator_.show_play(*navigator_.tabs()[what.index]); },
      [&](ui::StoredAction what) { items_.perform(what); },
      [&](ui::PlayDaily what) { items_.play_today(*navigator_.tabs()[what.game], what.variant); },
      [&](ui::UseItem what) {
        items_.perform(what);
        if (what.use == ui::UseItem::Use::erase) visit_.catch_up();
      },
      [&](ui::Share what) { share(what, navigator_, services_); },
      [&](ui::SettingAction what) { preferences_.perform(what); },
      [&](ui::SetSetting what) { preferences_.perform(what); },
      [&](ui::Show what) {
        // The player has moved on from what a toast says about the game.
        if (!services_.dialogs.is_modal()) services_.toasts.dismiss();
        opener_.show(what, input_.devices().last_used());
      },
      [&](ui::AskForKey what) { services_.dialogs.open(key_question(*what.control), what); },
      [&](ui::AskToErase what) { services_.dialogs.open(erase_question(what.item), what); },
      [&](ui::DialogAction what) { dispatch(what); },
      [&](ui::MoveFocus what) { services_.dialogs.move_focus(what.way); },
      [&](ui::PageAction what) { dispatch(what); },
      [&](ui::ClassAction what) { classroom_.perform(what); },
  };
  std::visit(owner, action);
}

void App::dispatch(ui::DialogAction action) {
  DialogStack& dialogs = services_.dialogs;
  if (services_.tasks.progress()) {
    services_.tasks.cancel();
    return;
  }
  if (dialogs.shown() == nullptr) return;
  const std::optional<ui::Button> button = action == ui::DialogAction::close
                                               ? ui::Button{{}, {}, dialogs.shown()->content.on_close}
                                               : dialogs.focused_button();
  // Making the dialog again would lose what has been typed in it.
  if (!button || (action == ui::DialogAction::close && button->then == ui::Then::stay)) return;
  if (button->then == ui::Then::close_all) dialogs.close_all();
  if (button->then == ui::Then::go_back) dialogs.close();
  const DialogStack::Open* const top = dialogs.shown();
  const ui::Action remake = top != nullptr && !ui::opens_dialog(button->action) ? top->source : ui::Action();
  dispatch(button->action);
  if (std::holds_alternative<ui::Show>(remake)) dispatch(remake);
}

void App::dispatch(ui::PageAction action) {
  switch (action) {
    case ui::PageAction::toggle_full_screen:
      services_.host->toggle_full_screen();
      break;
    case ui::PageAction::choose_file:
      navigator_.screen().interrupt();
      services_.host->choose_file();
      break;
    case ui::PageAction::mend_refused_map:
      files_.mend_refused_map();
      break;
    case ui::PageAction::erase_all:
      visit_.erase_all();
      break;
  }
}

void App::resize(view::Vec2 size, float pixel_ratio) {
  frame_.size = size;
  pixel_ratio_ = pixel_ratio;
}

void App::system_preferences_changed() {
  preferences_.apply();
  settle();
}

void App::interrupt() {
  is_away_ = sound_.is_paused = true;
  input_.release_all();
  navigator_.screen().interrupt();
  autosave_.save_at_once();
  settle();
}

void App::storage_changed() {
  visit_.catch_up();
  settle();
}

void App::address_changed() {
  services_.tasks.then([this] { router_.follow(); });
  perform({});
}

void App::open_file(std::string_view text, std::string_view name, std::size_t files_left) {
  files_.open_file(text, name, files_left);
  perform({});
}

void App::open_link(std::string_view text, bool is_whole) {
  files_.open_link({std::string(text), is_whole}, router_.replay_start());
  perform({});
}

void App::link_finished(LinkOutcome outcome) {
  report_link(outcome, services_);
  visit_.save();
  settle();
}

bool App::wake() {
  timer_ms_.reset();
  const bool has_worked = settle();
  frame_.keymap = input_.screen_keymap();
  return has_worked || hud_of(navigator_, preferences_, frame_.keymap) != frame_.hud;
}

bool App::settle() {
  bool has_worked = services_.tasks.run();
  for (update_dialogs(); input_.handle_next(); update_dialogs()) {
    services_.tasks.run();
    autosave_.schedule();
    has_worked = true;
  }
  autosave_.update();
  services_.toasts.expire();
  update_language();
  publish_dialogs();

  for (const std::optional<double> due : {services_.tasks.due_ms(), autosave_.due_ms(), services_.toasts.due_ms()}) {
    if (!due || (timer_ms_ && *timer_ms_ <= *due)) continue;
    timer_ms_ = due;
    services_.host->wake_after(*due - services_.host->steady_ms());
  }
  return has_worked;
}

void App::update_dialogs() {
  DialogStack& dialogs = services_.dialogs;
  dialogs.set_progress(services_.tasks.progress().transform(progress_dialog));
  if (dialogs.is_modal()) navigator_.screen().interrupt();
  const bool has_status = !dialogs.is_modal() && navigator_.screen().status_kind() != StatusKind::none;
  dialogs.set_status(has_status ? std::optional(status_dialog(navigator_.tab().play, input_.screen_keymap()))
                                : std::nullopt);
}

void App::publish_dialogs() {
  const auto share = [this](view::Vec2 point) {
    return view::Vec2{point.x / std::max(frame_.size.x, 1.F), point.y / std::max(frame_.size.y, 1.F)};
  };
  services_.dialogs.publish(preferences_.share(setting::size), services_.toasts.text(),
                            {share(frame_.layout.dialog.min), share(frame_.layout.dialog.max)});
}

void App::update_language() {
  if (std::exchange(published_preferences_, preferences_.revision()) == preferences_.revision()) return;
  Shortcuts in_play;
  navigator_.tab().play.add_shortcuts(in_play, navigator_.tabs().size());
  const input::Keymap keys{&preferences_.bindings(), in_play.controls()};
  services_.host->set_language(preferences_.language(),
                               translate("The game. {0} opens the menu, and {1} lists the keys.",
                                         {keys.label(control::menu), keys.label(control::help)}));
}

bool App::advance(double seconds) {
  frame_.unit = ui::unit_for(frame_.size, pixel_ratio_, preferences_.share(setting::size));
  const input::Signals fingers = input_.devices().judge_fingers(navigator_.screen().dragging(), frame_.unit);
  if (!fingers.empty()) take(fingers);
  if (navigator_.game_screen().playback().is_running()) autosave_.schedule();
  const FrameTime time{seconds, preferences_.share(setting::visit_speed), input_.devices().held_direction()};
  const bool is_moving = navigator_.screen().advance(time);
  if (navigator_.replay() != nullptr && navigator_.replay()->is_finished()) navigator_.show_play(navigator_.tab());
  const bool has_worked = settle();

  frame_.keymap = input_.screen_keymap();
  frame_.hud = hud_of(navigator_, preferences_, frame_.keymap);
  draw_screen(navigator_.screen(), TickClock::capped(seconds), frame_);
  publish_dialogs();
  take_sound(navigator_, preferences_, sound_);
  sound_.is_paused = sound_.is_paused || is_away_;
  announcer_.follow(frame_.hud, navigator_.game_screen().playback().is_running(), TickClock::capped(seconds));
  return is_moving || has_worked || !navigator_.screen().viewport().is_settled();
}

std::string App::state_json() {
  const play::Playback& playback = navigator_.game_screen().playback();
  const Recording& recording = playback.recording();
  JsonWriter json;
  playback.now().write_members(json.begin_object());
  json.boolean("paused", playback.is_paused()).number("seed", std::to_underlying(recording.setup.seed));
  json.boolean("watching", playback.is_watching()).boolean("practice", recording.practice);
  if (const EditorScreen* const editor = navigator_.editor()) json.text("draft", editor->draft().text());
  if (const auto lead = navigator_.replay() == nullptr ? navigator_.tab().play.lead() : std::nullopt)
    json.number("lead", *lead);
  return json.end_object().result();
}

void App::seek(Tick tick) {
  services_.dialogs.close_all();
  navigator_.watch().seek_at_once(tick);
  settle();
}

void App::export_data() {
  visit_.save();
  export_all(ExportTarget::script, navigator_, services_);
  settle();
}

}  // namespace gridcade::app
