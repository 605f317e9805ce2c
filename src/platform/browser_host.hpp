// The program's `Host` in a browser. The other side of this is in web/.
#pragma once

#include <map>
#include "app/host.hpp"
#include "platform/graphics.hpp"
#include "platform/indexed_db.hpp"
#include "platform/web_storage.hpp"

namespace gridcade::platform {

/// The callbacks of requests that the page has still to answer.
template <class Answer>
class Requests {
 public:
  /// Returns the request's number.
  int add(std::function<void(Answer)> done) { return waiting_.emplace(++last_, std::move(done)).first->first; }
  void answer(int request, Answer given) { waiting_.extract(request).mapped()(std::move(given)); }

 private:
  std::map<int, std::function<void(Answer)>> waiting_;
  int last_ = 0;
};

class BrowserHost final : public app::Host {
 public:
  explicit BrowserHost(Graphics& graphics) : graphics_(&graphics) {}

  double steady_ms() override;
  std::int64_t date_ms() override;
  std::uint32_t random_bits() override;
  void wake_after(double milliseconds) override;

  IndexedDb& database() override { return database_; }
  store::WebStorage& local_storage() override { return local_storage_; }
  store::WebStorage& session_storage() override { return session_storage_; }
  void request_persistence() override;
  bool is_storage_persistent() override;

  std::string address() override;
  void clear_address() override;
  std::string site() override;
  bool was_reloaded() override;
  void begin_copy() override;
  Route begin_share() override;
  void copy(const Link& link, std::function<void(std::string)> done) override;
  void unpack(const std::string& payload, std::size_t byte_limit,
              std::function<void(classroom::Unpacked)> done) override;

  void choose_file() override;
  void read_file(int batch, std::size_t index, std::optional<std::size_t> offset,
                 std::function<void(File)> done) override;
  void report_batch(int batch, const std::string& json) override;
  void beep() override;
  bool sorts_before(const std::string& one, const std::string& other) override;
  bool has_decimal_comma() override;
  void download(const std::string& name, const std::string& text) override;
  void save_picture(const std::string& name, const std::string& json) override;
  void print(const std::string& json) override;
  void append_to_export(const std::string& text) override;
  void finish_export(ExportTarget target, bool is_whole) override;

  void show_dialog(const std::string& json) override;
  void focus_dialog_button(int index) override;
  void scroll_dialog(int lines) override;
  void show_caption(const std::string& json) override;
  void show_toast(const std::string& text) override;
  void set_title(const std::string& text) override;
  void announce(const std::string& text) override;
  void set_language(const char* code, const std::string& canvas_label) override;
  menus::SystemPreferences system_preferences() override;
  void load_translations(const Language& language, std::function<void(std::string)> done) override;
  void toggle_full_screen() override;
  bool has_code() override;
  void open_code(std::function<void(std::string)> failed) override;
  void report_started() override;

  Requests<File> file_reads;
  Requests<classroom::Unpacked> unpackings;
  /// Those that are answered with a text.
  Requests<std::string> texts;

 private:
  Graphics* graphics_;

  IndexedDb database_;
  BrowserStorage local_storage_{BrowserStorage::Area::local};
  BrowserStorage session_storage_{BrowserStorage::Area::session};
};

}  // namespace gridcade::platform
