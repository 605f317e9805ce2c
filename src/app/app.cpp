#include "app/app.hpp"

#include "menus/code_link.hpp"
#include "menus/exports.hpp"
#include "menus/sharing.hpp"
#include "screens/status.hpp"

namespace gridcade::app {

std::unique_ptr<lesson::Coding> link_to_code(Page page, const screens::Navigator& /*navigator*/, Host& host) {
  return std::make_unique<menus::CodeLink>(page, host, host);
}

App::App(Host& host, std::span<const screens::GameDefinition> games, CodingMaker make_coding)
    : host_(&host),
      data_(host.database(), host.local_storage(), host.random_bits()),
      toasts_(host, host),
      scheduler_(host),
      dialogs_(host, scheduler_),
      page_parts_{&scheduler_, &toasts_, &data_, &host, [this] { navigator_.save(); }},
      devices_(host.system_preferences().expects_touch ? input::Device::pointer : input::Device::keyboard),
      preferences_(page_, host),
      navigator_(games, page_, host),
      coding_(make_coding(page_, navigator_, host)),
      lesson_(page_, navigator_, host, host, host, *coding_),
      address_(page_, host, navigator_.kinds()),
      visit_(page_, navigator_, address_, preferences_, host.session_storage()),
      opener_(page_, navigator_, host, address_, visit_, lesson_),
      shortcuts_(page_, navigator_, preferences_, lesson_, visit_, host, host, host, devices_),
      autosave_(page_, host, visit_, toasts_),
      frames_(navigator_, preferences_),
      input_(page_, navigator_, shortcuts_, dialogs_, frames_, devices_, preferences_.bindings()) {
  preferences_.apply();
  scheduler_.start(visit_.start(opener_.follow_address()));
  coding_->start();
  scheduler_.start(report_start());
  scheduler_.run();
  // On a weak machine the first frames alone take long enough to flash a dialog.
  scheduler_.delay_progress(1000);
  settle();
}

Flow<> App::report_start() {
  visit_.finish_start();
  host_->report_started();
  co_return;
}

bool App::key_down(const input::KeyEvent& key) {
  const input::Button button = button_of(key);
  // Tab takes the keys away from the game.
  if (button.name == "tab") tab().screen().interrupt();
  const bool is_ours = input_.takes(button) && button.name != "backspace";
  take(devices_.take(key));
  return is_ours;
}

void App::pointer(const input::PointerEvent& event) {
  take(devices_.take(event, tab().screen().dragging(), frame().unit));
}

bool App::gamepad(const input::GamepadEvent& state) {
  const input::Signals signals = devices_.take(state, host_->steady_ms());
  if (!signals.empty()) take(signals);
  return !signals.empty();
}

void App::take(const input::Signals& signals) {
  is_away_ = is_away_ && std::ranges::none_of(signals, input::is_press);
  for (const input::Signal& signal : signals) input_.enqueue(signal);
  settle();
}

void App::dialog_event(DialogEvent event) {
  is_away_ = is_away_ && std::holds_alternative<DialogEvent::Focus>(event.what);
  input_.enqueue(std::move(event));
  settle();
}

void App::start(Flow<> flow) {
  is_away_ = false;
  scheduler_.start(std::move(flow));
  autosave_.schedule();
  settle();
}

void App::resize(view::Vec2 size, float pixel_ratio) {
  frames_.resize(size, pixel_ratio);
  input_.note_change();
}

void App::system_preferences_changed() {
  preferences_.apply();
  settle();
}

void App::interrupt() {
  is_away_ = sound_.is_paused = true;
  input_.release_all();
  tab().screen().interrupt();
  autosave_.save_at_once();
  settle();
}

void App::storage_changed() {
  visit_.catch_up();
  settle();
}

bool App::wake() {
  timer_ms_.reset();
  const bool has_worked = settle();
  return has_worked || frames_.is_hud_stale(input_.screen_keymap());
}

bool App::run_flows() {
  const bool was_busy = scheduler_.is_busy();
  const bool has_run = scheduler_.run();
  if (has_run) input_.note_change();
  if (has_run && was_busy) autosave_.schedule();
  // The game waits for every dialog and for all long work.
  if (dialogs_.is_modal()) tab().screen().interrupt();
  const bool has_status = !dialogs_.is_modal() && tab().screen().status_kind() != screens::StatusKind::none;
  dialogs_.update(has_status ? screens::status_dialog(tab(), host_->date_ms()) : std::nullopt);
  return has_run;
}

bool App::settle() {
  bool has_worked = run_flows();
  // Input waits for short work, so that none is lost or goes to a game that is being left. Long work can be cancelled.
  while ((!scheduler_.is_busy() || dialogs_.shows_progress()) && input_.handle_next()) {
    run_flows();
    autosave_.schedule();
    has_worked = true;
  }
  autosave_.update(tab());
  toasts_.expire();
  update_language();
  publish_dialogs();
  for (const std::optional<double> due : {scheduler_.due_ms(), autosave_.due_ms(), toasts_.due_ms()}) {
    if (!due || (timer_ms_ && *timer_ms_ <= *due)) continue;
    timer_ms_ = due;
    host_->wake_after(*due - host_->steady_ms());
  }
  return has_worked;
}

void App::publish_dialogs() {
  dialogs_.publish(preferences_.share(menus::setting::size), toasts_.text(),
                   ui::as_shares(frame().layout.dialog, frame()));
}

void App::publish_caption() {
  const ui::Caption caption = caption_of(frame());
  if (caption.title != caption_.title) host_->set_title(format("{} · Gridcade", {caption.title}));
  if (std::exchange(caption_, caption) != caption) host_->show_caption(to_json(caption));
}

void App::update_language() {
  if (std::exchange(published_preferences_, preferences_.revision()) == preferences_.revision()) return;
  screens::Shortcuts in_play;
  shortcuts_.add_for_play(&tab(), in_play);
  const input::Keymap keys{&preferences_.bindings(), in_play.offered()};
  host_->set_language(preferences_.language(),
                      translate("The game. {0} opens the menu, and {1} lists the keys.",
                                {keys.label(input::control::menu), keys.label(input::control::help)}));
}

bool App::advance(double seconds) {
  const input::Signals fingers = devices_.judge_fingers(tab().screen().dragging(), frame().unit);
  if (!fingers.empty()) take(fingers);
  if (tab().game_screen().playback().is_running()) autosave_.schedule();
  const bool is_moving = tab().advance(
      {seconds, preferences_.share(menus::setting::visit_speed), devices_.held_direction(), dialogs_.is_modal()});
  const bool has_worked = settle();

  frames_.build(input_.screen_keymap(), TickClock::capped(seconds));
  input_.note_frame();
  publish_dialogs();
  frames_.take_sound(sound_);
  sound_.is_paused = sound_.is_paused || is_away_;
  publish_caption();
  coding_->follow_screen();
  const std::string speech =
      announcer_.follow(frame().hud, tab().game_screen().playback().is_running(), TickClock::capped(seconds));
  if (!speech.empty()) host_->announce(speech);
  return is_moving || has_worked || !tab().screen().viewport().is_settled();
}

std::string App::state_json() {
  const play::Playback& playback = tab().game_screen().playback();
  const Recording& recording = playback.recording();
  JsonWriter json;
  playback.now().write_members(json.begin_object());
  json.boolean("paused", playback.is_paused()).number("seed", std::to_underlying(recording.setup.seed));
  json.boolean("watching", playback.is_watching()).boolean("practice", recording.practice);
  if (tab().is_editing()) json.text("draft", tab().editor()->draft().text());
  if (const auto lead = tab().replay() == nullptr ? tab().play().lead() : std::nullopt) json.number("lead", *lead);
  return json.end_object().result();
}

void App::seek(Tick tick) {
  start(without_result(Action([this, tick] {
    page_.close_dialogs();
    tab().watch().seek_at_once(tick);
  })()));
}

void App::export_data() {
  visit_.save();
  scheduler_.start(menus::export_all(page_, host_, ExportTarget::script));
  settle();
}

}  // namespace gridcade::app
