#include "platform/browser_host.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include "core/message.hpp"
#include "platform/page_text.hpp"

// Defined in web/imports.js.
extern "C" {
std::uint32_t page_random_bits();
void page_wake_after(double milliseconds);
char* page_address();
void page_clear_address();
char* page_site();
bool page_was_reloaded();
void page_share_link(const char* start, const char* text);
void page_begin_copy();
void page_share_lines(const char* lines, const char* fragment, const char* text);
void page_show_toast(const char* text);
void page_unpack_link(const char* payload, std::size_t byte_limit);
void page_unpack(const char* payload, std::size_t byte_limit);
void page_print(const char* json);
void page_choose_file();
void page_report_file(const char* json);
void page_download(const char* name, const char* bytes, std::size_t count);
void page_append_to_export(const char* text);
void page_finish_export(gridcade::app::ExportTarget target, bool is_whole);
void page_started();
void database_request_persistence();
bool database_is_persistent();
void dialog_show(const char* json);
void dialog_focus(int index);
void dialog_scroll(int steps);
void device_toggle_full_screen();
char* device_languages();
void device_set_language(const char* code, const char* canvas_label);
bool device_prefers_calm();
bool device_has_full_screen();
bool device_expects_touch();
void device_announce(const char* text);
}

namespace gridcade::platform {

double BrowserHost::steady_ms() { return glfwGetTime() * 1000; }
std::int64_t BrowserHost::date_ms() { return static_cast<std::int64_t>(emscripten_date_now()); }
std::uint32_t BrowserHost::random_bits() { return page_random_bits(); }
void BrowserHost::wake_after(double milliseconds) { page_wake_after(milliseconds); }

void BrowserHost::request_persistence() { database_request_persistence(); }
bool BrowserHost::is_storage_persistent() { return database_is_persistent(); }

std::string BrowserHost::address() { return take_text(page_address()).value_or(""); }
void BrowserHost::clear_address() { page_clear_address(); }
std::string BrowserHost::site() { return take_text(page_site()).value_or(""); }
bool BrowserHost::was_reloaded() { return page_was_reloaded(); }

void BrowserHost::share_link(const std::string& start, const std::string& text) {
  page_share_link(start.c_str(), text.c_str());
}
void BrowserHost::begin_copy() { page_begin_copy(); }
void BrowserHost::share_lines(const std::string& lines, const std::string& fragment, const std::string& text) {
  page_share_lines(lines.c_str(), fragment.c_str(), text.c_str());
}
void BrowserHost::unpack_link(const std::string& payload, std::size_t byte_limit) {
  page_unpack_link(payload.c_str(), byte_limit);
}
void BrowserHost::unpack(const std::string& payload, std::size_t byte_limit,
                         std::function<void(std::string, bool)> done) {
  after_unpacking_ = std::move(done);
  page_unpack(payload.c_str(), byte_limit);
}

void BrowserHost::choose_file() { page_choose_file(); }
void BrowserHost::report_file(const std::string& json) { page_report_file(json.c_str()); }
void BrowserHost::download(const std::string& name, const std::string& text) {
  page_download(name.c_str(), text.data(), text.size());
}
void BrowserHost::print(const std::string& json) { page_print(json.c_str()); }
void BrowserHost::append_to_export(const std::string& text) { page_append_to_export(text.c_str()); }
void BrowserHost::finish_export(app::ExportTarget target, bool is_whole) { page_finish_export(target, is_whole); }

void BrowserHost::show_dialog(const std::string& json) { dialog_show(json.c_str()); }
void BrowserHost::focus_dialog_button(int index) { dialog_focus(index); }
void BrowserHost::scroll_dialog(int steps) { dialog_scroll(steps); }
void BrowserHost::show_toast(const std::string& text) { page_show_toast(text.c_str()); }
void BrowserHost::set_title(const std::string& text) { graphics_->set_title(text); }
void BrowserHost::announce(const std::string& text) { device_announce(text.c_str()); }

void BrowserHost::set_language(const char* code, const std::string& canvas_label) {
  device_set_language(code, canvas_label.c_str());
}

app::SystemPreferences BrowserHost::system_preferences() {
  return {take_text(device_languages()).value_or(""), device_prefers_calm(), device_expects_touch(),
          device_has_full_screen()};
}

void BrowserHost::toggle_full_screen() { device_toggle_full_screen(); }
void BrowserHost::report_started() { page_started(); }

}  // namespace gridcade::platform
