#include "platform/page.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

#include <optional>
#include <utility>

#include "platform/page_text.hpp"

// Defined in web/imports.js.
extern "C" {
char* page_address_fragment();
int page_canvas_width();
int page_canvas_height();
bool page_was_reloaded();
bool page_expects_touch();
std::uint32_t page_random_bits();
void page_show_hand_cursor(bool hand);
void page_ask_for_file();
void page_report_file(const char* json);
void page_download(const char* name, const char* text);
void page_share_link(const char* name, const char* text, const char* preface);
void page_unpack_link(const char* payload, std::size_t byte_limit);
void page_ask_for_time();
void page_started();
void device_toggle_full_screen();
char* device_languages();
void device_set_language(const char* code, const char* canvas_label);
bool device_prefers_calm();
void device_announce(const char* text);
void page_report_untranslated(const char* english);
}

namespace gridcade::platform {
namespace {

/// The browser calls plain functions, so what they share has to be global.
struct Page {
  GLFWwindow* window = nullptr;
  PageListener* listener = nullptr;
  bool frame_requested = false;
  bool hand_cursor = false;
  /// The time of the last frame, while frames follow one another.
  std::optional<double> last_frame_ms;
  std::string reply;
};

Page page;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// Text for the page stays valid until the next reply.
const char* reply(std::string text) { return (page.reply = std::move(text)).c_str(); }

void request_frame();

EM_BOOL run_frame(double now_ms, void* /*unused*/) {
  page.frame_requested = false;
  const bool wants_more = page.listener->frame((now_ms - page.last_frame_ms.value_or(now_ms)) / 1000);
  page.last_frame_ms = wants_more ? std::optional(now_ms) : std::nullopt;
  if (wants_more) request_frame();
  return EM_TRUE;
}

void request_frame() {
  if (!std::exchange(page.frame_requested, true)) emscripten_request_animation_frame(run_frame, nullptr);
}

/// Any event may change the picture.
PageListener& woken_listener() {
  request_frame();
  return *page.listener;
}

}  // namespace

void open_window() {
  glfwInit();
  page.window = glfwCreateWindow(page_canvas_width(), page_canvas_height(), "Gridcade", nullptr, nullptr);
  glfwMakeContextCurrent(page.window);
}

void listen(PageListener& listener) { page.listener = &listener; }

std::string address_fragment() { return take_text(page_address_fragment()).value_or(""); }

bool was_reloaded() { return page_was_reloaded(); }

bool expects_touch() { return page_expects_touch(); }

Seed fresh_seed() { return Seed{page_random_bits()}; }

void ask_for_file() { page_ask_for_file(); }

void report_file(const std::string& json) { page_report_file(json.c_str()); }

void download(const std::string& name, const std::string& text) { page_download(name.c_str(), text.c_str()); }

void share_link(const char* name, const std::string& text, const std::string& preface) {
  page_share_link(name, text.c_str(), preface.c_str());
}

void unpack_link(const std::string& payload, std::size_t byte_limit) { page_unpack_link(payload.c_str(), byte_limit); }

void ask_for_time() { page_ask_for_time(); }

void report_started() { page_started(); }

void toggle_full_screen() { device_toggle_full_screen(); }
std::string languages() { return take_text(device_languages()).value_or(""); }
void set_language(const char* code, const std::string& canvas_label) {
  device_set_language(code, canvas_label.c_str());
}
bool prefers_calm() { return device_prefers_calm(); }
void announce(const std::string& text) { device_announce(text.c_str()); }
void report_untranslated(const char* english) { page_report_untranslated(english); }
std::int64_t date_ms() { return static_cast<std::int64_t>(emscripten_date_now()); }

TimeSlice::TimeSlice(double milliseconds) : ends_(emscripten_get_now() + milliseconds) {}

bool TimeSlice::has_time() const { return emscripten_get_now() < ends_; }

void show_hand_cursor(bool hand) {
  if (std::exchange(page.hand_cursor, hand) != hand) page_show_hand_cursor(hand);
}

// Called from web/.
extern "C" {

EMSCRIPTEN_KEEPALIVE void on_resize(int width, int height, float pixel_ratio) {
  glfwSetWindowSize(page.window, width, height);
  woken_listener().resized({static_cast<float>(width), static_cast<float>(height)}, pixel_ratio);
  // Resizing has cleared the canvas, which would be seen if the picture waited for the next frame.
  page.listener->frame(0);
}

EMSCRIPTEN_KEEPALIVE void on_preferences() { woken_listener().preferences_changed(); }
EMSCRIPTEN_KEEPALIVE void on_graphics_restored() { woken_listener().graphics_restored(); }

EMSCRIPTEN_KEEPALIVE bool on_key_down(const char* place, const char* typed, bool repeated) {
  return woken_listener().key_pressed({place, typed, repeated});
}

EMSCRIPTEN_KEEPALIVE void on_key_up(const char* place) { woken_listener().key_released(place); }

EMSCRIPTEN_KEEPALIVE void on_pointer(int phase, float x, float y, bool is_finger, float amount) {
  woken_listener().pointer_changed({static_cast<Pointer::Phase>(phase), {x, y}, is_finger, amount});
}

EMSCRIPTEN_KEEPALIVE void on_interruption() {
  page.last_frame_ms.reset();
  woken_listener().interrupted();
}

EMSCRIPTEN_KEEPALIVE void on_leaving() { page.listener->leaving(); }

EMSCRIPTEN_KEEPALIVE void on_navigation() { woken_listener().navigated(address_fragment()); }

EMSCRIPTEN_KEEPALIVE void on_file(const char* bytes, std::size_t size, const char* name) {
  woken_listener().file_opened({bytes, size}, name);
}

EMSCRIPTEN_KEEPALIVE void on_link(int outcome) { woken_listener().link_finished(static_cast<LinkOutcome>(outcome)); }

EMSCRIPTEN_KEEPALIVE void on_time() { woken_listener().work(); }

EMSCRIPTEN_KEEPALIVE void on_seek(Tick tick) { woken_listener().seek(tick); }

EMSCRIPTEN_KEEPALIVE const char* get_replay() { return reply(page.listener->replay_text()); }

EMSCRIPTEN_KEEPALIVE const char* get_state() { return reply(page.listener->state_json()); }

}  // extern "C"

}  // namespace gridcade::platform
