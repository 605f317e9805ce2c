#include "platform/page.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include "platform/browser_host.hpp"
#include "platform/graphics.hpp"
#include "platform/speaker.hpp"
#include "store/export_file.hpp"

// Defined in web/imports.js.
extern "C" {
void page_show_hand_cursor(bool hand);
void page_show_busy(bool busy);
void page_add_face(const char* bytes, std::size_t count, bool is_bold);
void page_report_untranslated(const char* english);
}

namespace gridcade::platform {
namespace {

struct Program {
  Program(std::span<const screens::GameDefinition> games, app::CodingMaker make_coding)
      : app(host, games, make_coding) {}

  Graphics graphics;
  Speaker speaker;
  BrowserHost host{graphics};
  app::App app;

  bool is_frame_requested = false;
  /// The time of the last frame, while frames follow one another.
  std::optional<double> last_frame_ms;
  // What the page has been told.
  bool has_hand_cursor = false;
  bool is_busy = false;
  /// Text for the page stays valid until the next reply.
  std::string reply;
};

// The browser calls plain functions, so what they share has to be global.
Program* page = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void report_busy() {
  if (std::exchange(page->is_busy, page->app.is_busy()) != page->app.is_busy()) page_show_busy(page->is_busy);
}

/// Returns whether it wants another frame.
bool draw_frame(double seconds) {
  const bool is_moving = page->app.advance(seconds);
  page->speaker.play(page->app.sound());
  page->graphics.display().present(page->app.frame());
  const bool hand = render::Display::is_over_button();
  if (std::exchange(page->has_hand_cursor, hand) != hand) page_show_hand_cursor(hand);
  report_busy();
  return is_moving || page->graphics.display().is_busy();
}

EM_BOOL run_frame(double now_ms, void* /*unused*/) {
  page->is_frame_requested = false;
  const double seconds = (now_ms - page->last_frame_ms.value_or(now_ms)) / 1000;
  if (page->last_frame_ms) page->graphics.count_frame(seconds);
  const bool wants_more = draw_frame(seconds);
  page->last_frame_ms = wants_more ? std::optional(now_ms) : std::nullopt;
  if (wants_more) request_frame();
  return EM_TRUE;
}

/// The program, for the length of one event, which may change the picture.
struct Event {
  Event() { request_frame(); }
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;
  ~Event() { report_busy(); }
  app::App* operator->() const { return &page->app; }
};

const char* reply(std::string text) { return (page->reply = std::move(text)).c_str(); }

}  // namespace

void request_frame() {
  if (!std::exchange(page->is_frame_requested, true)) emscripten_request_animation_frame(run_frame, nullptr);
}

void wake_page() {
  if (page->app.wake()) request_frame();
  report_busy();
}

void run_page(std::span<const screens::GameDefinition> games, app::CodingMaker make_coding) {
  on_missing_translation(page_report_untranslated);
  const auto [text, bold] = render::typeface_files();
  page_add_face(text.data(), text.size(), /*is_bold=*/false);
  page_add_face(bold.data(), bold.size(), /*is_bold=*/true);
  static Program the_page(games, make_coding);
  page = &the_page;
}

// Called from web/.
extern "C" {

/// For when the canvas would be seen empty if the picture waited for the next frame.
EMSCRIPTEN_KEEPALIVE void draw_now() {
  request_frame();
  draw_frame(0);
}

EMSCRIPTEN_KEEPALIVE void on_canvas_cleared() {
  page->graphics.display().redraw_all();
  request_frame();
}

EMSCRIPTEN_KEEPALIVE void on_resize(int width, int height, float pixel_ratio) {
  page->graphics.resize(width, height);
  page->app.resize({static_cast<float>(width), static_cast<float>(height)}, pixel_ratio);
  on_canvas_cleared();
}

EMSCRIPTEN_KEEPALIVE void on_webgl(render::WebGl webgl) {
  page->graphics.set_webgl(webgl);
  if (page->graphics.display().is_busy()) draw_now();
}

EMSCRIPTEN_KEEPALIVE void on_preferences() { Event()->system_preferences_changed(); }

EMSCRIPTEN_KEEPALIVE bool on_key_down(const char* code, const char* typed, bool is_shortcut, bool has_shift,
                                      bool is_repeat) {
  return Event()->key_down({code, typed, is_shortcut, has_shift, is_repeat});
}

EMSCRIPTEN_KEEPALIVE void on_key_up(const char* code) { Event()->key_up({code}); }

EMSCRIPTEN_KEEPALIVE void on_pointer(input::PointerEvent::Phase phase, float x, float y, input::PointerEvent::Kind kind,
                                     int id, input::PointerEvent::Button button, bool has_ctrl) {
  Event()->pointer({phase, {x, y}, kind, id, button, has_ctrl});
}

EMSCRIPTEN_KEEPALIVE void on_wheel(float pixels, double time_ms) { Event()->wheel({pixels, time_ms}); }

EMSCRIPTEN_KEEPALIVE void on_gamepad(const float* axes, std::size_t byte_count, int index, bool is_standard,
                                     std::uint32_t buttons) {
  input::GamepadEvent state{index, is_standard, buttons};
  std::copy_n(axes, std::min(byte_count / sizeof(float), state.axes.size()), state.axes.begin());
  if (page->app.gamepad(state)) request_frame();
  report_busy();
}

EMSCRIPTEN_KEEPALIVE void on_dialog_focus(int version, int index) {
  Event()->dialog_event({version, DialogEvent::Focus{index}});
}
EMSCRIPTEN_KEEPALIVE void on_dialog_text(int version, const char* text) {
  Event()->dialog_event({version, DialogEvent::Text{text}});
}
EMSCRIPTEN_KEEPALIVE void on_dialog_press(int version, int index, bool is_second_click) {
  Event()->dialog_event({version, DialogEvent::Press{index, is_second_click}});
}
EMSCRIPTEN_KEEPALIVE void on_dialog_close(int version) { Event()->dialog_event({version, DialogEvent::Close{}}); }
EMSCRIPTEN_KEEPALIVE void on_dialog_columns(int columns) { page->app.set_dialog_columns(columns); }

EMSCRIPTEN_KEEPALIVE void on_interruption() {
  page->last_frame_ms.reset();
  Event()->interrupt();
  // A hidden tab gets no more frames, so this cannot wait for one.
  page->speaker.set_paused(true);
}

EMSCRIPTEN_KEEPALIVE void on_music_time(double now) { page->speaker.feed_music(now); }

EMSCRIPTEN_KEEPALIVE void on_address() { Event()->address_changed(); }

EMSCRIPTEN_KEEPALIVE std::size_t get_byte_limit(const char* start, std::size_t size) {
  return store::byte_limit({start, size});
}

EMSCRIPTEN_KEEPALIVE void on_files(int batch, std::size_t count) { Event()->open_files(batch, count); }

EMSCRIPTEN_KEEPALIVE void on_wake() { wake_page(); }

// These three answer a request of the host's, by its number.
EMSCRIPTEN_KEEPALIVE void on_file_read(int request, const char* bytes, std::size_t size, const char* name,
                                       std::size_t size_in_pieces) {
  page->host.file_reads.answer(request, {name, {bytes, size}, size_in_pieces});
  on_wake();
}
EMSCRIPTEN_KEEPALIVE void on_unpacked(int request, const char* bytes, std::size_t size, bool is_whole) {
  page->host.unpackings.answer(request, {{bytes, size}, is_whole});
  on_wake();
}
EMSCRIPTEN_KEEPALIVE void on_text(int request, const char* text) {
  page->host.texts.answer(request, text);
  on_wake();
}

EMSCRIPTEN_KEEPALIVE void on_database_row(const char* key, const char* value, std::size_t range) {
  page->host.database().add_row(range, {key, value});
}

EMSCRIPTEN_KEEPALIVE void on_database_answer(bool succeeded) {
  page->host.database().finish(succeeded);
  on_wake();
}

EMSCRIPTEN_KEEPALIVE void on_storage_changed() {
  page->app.storage_changed();
  report_busy();
}

EMSCRIPTEN_KEEPALIVE void on_seek(Tick tick) { Event()->seek(tick); }
EMSCRIPTEN_KEEPALIVE void on_export() { Event()->export_data(); }
EMSCRIPTEN_KEEPALIVE const char* get_replay() { return reply(page->app.replay_text()); }
EMSCRIPTEN_KEEPALIVE const char* get_state() { return reply(page->app.state_json()); }

}  // extern "C"

}  // namespace gridcade::platform
