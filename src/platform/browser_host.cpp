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
void page_begin_copy();
bool page_begin_share();
void page_copy(int request, const char* lines, const char* fragment, const char* text, bool becomes_address);
void page_show_caption(const char* json);
void page_show_toast(const char* text);
void page_unpack(int request, const char* payload, std::size_t byte_limit);
void page_load_translations(int request, const char* code);
void page_print(const char* json);
void page_save_picture(const char* name, const char* json);
void page_choose_file();
void page_read_file(int request, int batch, std::size_t index, int offset);
void page_report_batch(int batch, const char* json);
void page_download(const char* name, const char* bytes, std::size_t count);
void page_append_to_export(const char* text);
void page_finish_export(gridcade::ExportTarget target, bool is_whole);
void page_started();
bool page_has_code();
void page_open_code(int request);
void database_request_persistence();
bool database_is_persistent();
void dialog_show(const char* json);
void dialog_focus(int index);
void dialog_scroll(int lines);
void audio_beep();
bool device_sorts_before(const char* one, const char* other);
bool device_has_decimal_comma();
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

void BrowserHost::begin_copy() { page_begin_copy(); }
Route BrowserHost::begin_share() { return page_begin_share() ? Route::share_sheet : Route::clipboard; }
void BrowserHost::copy(const Link& link, std::function<void(std::string)> done) {
  page_copy(texts.add(std::move(done)), link.lines.c_str(), link.fragment.c_str(), link.text.c_str(),
            link.becomes_address);
}
void BrowserHost::unpack(const std::string& payload, std::size_t byte_limit,
                         std::function<void(classroom::Unpacked)> done) {
  page_unpack(unpackings.add(std::move(done)), payload.c_str(), byte_limit);
}

void BrowserHost::choose_file() { page_choose_file(); }
void BrowserHost::read_file(int batch, std::size_t index, std::optional<std::size_t> offset,
                            std::function<void(File)> done) {
  page_read_file(file_reads.add(std::move(done)), batch, index, offset ? static_cast<int>(*offset) : -1);
}

void BrowserHost::report_batch(int batch, const std::string& json) { page_report_batch(batch, json.c_str()); }
void BrowserHost::download(const std::string& name, const std::string& text) {
  page_download(name.c_str(), text.data(), text.size());
}
void BrowserHost::save_picture(const std::string& name, const std::string& json) {
  page_save_picture(name.c_str(), json.c_str());
}
void BrowserHost::print(const std::string& json) { page_print(json.c_str()); }
void BrowserHost::append_to_export(const std::string& text) { page_append_to_export(text.c_str()); }
void BrowserHost::finish_export(ExportTarget target, bool is_whole) { page_finish_export(target, is_whole); }

void BrowserHost::show_dialog(const std::string& json) { dialog_show(json.c_str()); }
void BrowserHost::focus_dialog_button(int index) { dialog_focus(index); }
void BrowserHost::scroll_dialog(int lines) { dialog_scroll(lines); }
void BrowserHost::show_caption(const std::string& json) { page_show_caption(json.c_str()); }
void BrowserHost::show_toast(const std::string& text) { page_show_toast(text.c_str()); }
void BrowserHost::set_title(const std::string& text) { graphics_->set_title(text); }
void BrowserHost::announce(const std::string& text) { device_announce(text.c_str()); }

void BrowserHost::set_language(const char* code, const std::string& canvas_label) {
  device_set_language(code, canvas_label.c_str());
}

menus::SystemPreferences BrowserHost::system_preferences() {
  return {take_text(device_languages()).value_or(""), device_prefers_calm(), device_expects_touch(),
          device_has_full_screen()};
}

void BrowserHost::load_translations(const Language& language, std::function<void(std::string)> done) {
  page_load_translations(texts.add(std::move(done)), language.code);
}

void BrowserHost::beep() { audio_beep(); }
bool BrowserHost::sorts_before(const std::string& one, const std::string& other) {
  return device_sorts_before(one.c_str(), other.c_str());
}
bool BrowserHost::has_decimal_comma() { return device_has_decimal_comma(); }
void BrowserHost::toggle_full_screen() { device_toggle_full_screen(); }
bool BrowserHost::has_code() { return page_has_code(); }
void BrowserHost::open_code(std::function<void(std::string)> failed) { page_open_code(texts.add(std::move(failed))); }
void BrowserHost::report_started() { page_started(); }

}  // namespace gridcade::platform
