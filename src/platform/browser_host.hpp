// The program's `Host` in a browser. The other side of this is in web/.
#pragma once

#include "app/host.hpp"
#include "platform/graphics.hpp"
#include "platform/indexed_db.hpp"
#include "platform/web_storage.hpp"

namespace gridcade::platform {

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
  void share_link(const std::string& start, const std::string& text) override;
  void begin_copy() override;
  void share_lines(const std::string& lines, const std::string& fragment, const std::string& text) override;
  void unpack_link(const std::string& payload, std::size_t byte_limit) override;
  void unpack(const std::string& payload, std::size_t byte_limit, std::function<void(std::string, bool)> done) override;
  /// The page's answer to that.
  void finish_unpacking(std::string text, bool is_whole) { after_unpacking_(std::move(text), is_whole); }

  void choose_file() override;
  void report_file(const std::string& json) override;
  void download(const std::string& name, const std::string& text) override;
  void print(const std::string& json) override;
  void append_to_export(const std::string& text) override;
  void finish_export(app::ExportTarget target, bool is_whole) override;

  void show_dialog(const std::string& json) override;
  void focus_dialog_button(int index) override;
  void scroll_dialog(int steps) override;
  void show_toast(const std::string& text) override;
  void set_title(const std::string& text) override;
  void announce(const std::string& text) override;
  void set_language(const char* code, const std::string& canvas_label) override;
  app::SystemPreferences system_preferences() override;
  void toggle_full_screen() override;
  void report_started() override;

 private:
  Graphics* graphics_;
  std::function<void(std::string, bool)> after_unpacking_;
  IndexedDb database_;
  BrowserStorage local_storage_{BrowserStorage::Area::local};
  BrowserStorage session_storage_{BrowserStorage::Area::session};
};

}  // namespace gridcade::platform
