// A fake browser: one profile's storage and clock, and tabs in which the whole program runs behind a fake `Host`.
#pragma once

#include <deque>

#include "app/app.hpp"
#include "fake_storage.hpp"

namespace gridcade::test {

std::span<const screens::GameDefinition> released_games();

class Browser;

/// As in a real tab, frames come only while the program asks for them, and only while the tab is visible.
class BrowserTab final : public app::Host {
 public:
  BrowserTab(Browser& browser, std::string address);

  /// Loads the page afresh, with the same session storage.
  void reload();
  void go_to(std::string address);
  /// As when the player edits the address, or follows a link within the page.
  void change_address(std::string address);
  /// The page is told that it is going, but the database does not answer it again.
  void close();
  /// With no warning.
  void kill();
  void hide();
  void show();
  /// As when the player drops these on the page.
  void drop(std::vector<File> files);

  /// The program, for an event, after which it gets a frame.
  app::App& event();
  [[nodiscard]] app::App& app() const { return *app_; }
  [[nodiscard]] bool is_open() const { return app_ != nullptr; }
  [[nodiscard]] bool wants_frame() const { return wants_frame_; }
  [[nodiscard]] Browser& browser() const { return *browser_; }

  double steady_ms() override;
  std::int64_t date_ms() override;
  std::uint32_t random_bits() override;
  void wake_after(double milliseconds) override;
  store::Database& database() override { return *connection_; }
  store::WebStorage& local_storage() override;
  FakeWebStorage& session_storage() override { return session_storage_; }
  void request_persistence() override { ++persistence_requests; }
  bool is_storage_persistent() override;
  std::string address() override { return address_; }
  void clear_address() override { address_.clear(); }
  bool was_reloaded() override { return was_reloaded_; }
  void begin_copy() override { is_copying_ = true; }
  Route begin_share() override;
  void copy(const Link& link, std::function<void(std::string)> done) override;
  void unpack(const std::string& payload, std::size_t byte_limit,
              std::function<void(classroom::Unpacked)> done) override;
  std::string site() override;
  void print(const std::string& json) override { printed = json; }
  void beep() override { ++beeps; }
  bool sorts_before(const std::string& one, const std::string& other) override { return one < other; }
  bool has_decimal_comma() override { return system_preferences().languages.starts_with("cs"); }
  void choose_file() override { ++file_choosers; }
  void read_file(int batch, std::size_t index, std::optional<std::size_t> offset,
                 std::function<void(File)> done) override;
  void report_batch(int /*batch*/, const std::string& json) override { file_reports.push_back(json); }
  void download(const std::string& name, const std::string& text) override { downloads.push_back({name, text}); }
  void save_picture(const std::string& name, const std::string& json) override { downloads.push_back({name, json}); }
  void append_to_export(const std::string& text) override { export_so_far_ += text; }
  void finish_export(ExportTarget target, bool is_whole) override;
  void show_dialog(const std::string& json) override { dialog_json = json; }
  void focus_dialog_button(int index) override { dialog_focus = index; }
  void scroll_dialog(int lines) override { dialog_scroll += lines; }
  void show_caption(const std::string& json) override { caption_json = json; }
  void show_toast(const std::string& text) override { toast = text; }
  void set_title(const std::string& text) override { title = text; }
  void announce(const std::string& text) override { spoken = text; }
  void set_language(const char* code, const std::string& label) override;
  menus::SystemPreferences system_preferences() override;
  void load_translations(const Language& wanted, std::function<void(std::string)> done) override;
  void toggle_full_screen() override { is_full_screen = !is_full_screen; }
  bool has_code() override { return !site().empty(); }
  void open_code(std::function<void(std::string)> /*failed*/) override { has_left_for_code = true; }
  void report_started() override { has_started = true; }

  // What the program has done.
  std::vector<std::string> file_reports;
  std::vector<store::Row> downloads;
  std::optional<std::string> exported;
  std::string clipboard;
  std::string printed;
  std::string dialog_json;
  std::string caption_json;
  std::string toast;
  std::string title;
  std::string spoken;
  std::string language;
  std::string canvas_label;
  int dialog_focus = 0;
  int dialog_scroll = 0;
  int persistence_requests = 0;
  int file_choosers = 0;
  int beeps = 0;
  bool is_full_screen = false;
  bool has_started = false;
  bool has_left_for_code = false;

 private:
  friend Browser;
  void load();
  /// Delivers one answer or timer that is due, and returns whether there was any.
  bool deliver_next();
  void wake();
  void draw_frame(double seconds);

  Browser* browser_;
  std::string address_;
  bool was_reloaded_ = false;
  bool is_hidden_ = false;
  bool is_copying_ = false;
  bool wants_frame_ = false;
  bool is_animating_ = false;
  std::optional<double> timer_ms_;
  std::deque<std::function<void()>> answers_;
  std::string export_so_far_;
  std::vector<std::vector<File>> batches_;
  FakeWebStorage session_storage_;
  std::unique_ptr<Connection> connection_;
  std::unique_ptr<app::App> app_;
};

class Browser {
 public:
  explicit Browser(std::span<const screens::GameDefinition> games = released_games(), Seed seed = Seed{1});
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// It lives as long as the browser does.
  BrowserTab& open(std::string address = "");

  /// Delivers all that is due, while no time passes.
  void settle();
  void pass(double seconds, double hertz = 60);

  FakeDatabase database;
  FakeWebStorage local_storage;
  menus::SystemPreferences preferences;
  view::Vec2 window{1000, 700};
  /// Noon on 2026-12-25, at the start.
  std::int64_t start_date_ms = 1'798'200'000'000;
  double now_ms = 0;
  /// On a slow machine, time passes while the program works.
  double ms_between_looks_at_the_clock = 0;
  /// Empty for the one-file page.
  std::string site = "https://school.example/";
  /// The database keeps its answers back meanwhile.
  bool is_database_late = false;
  bool is_persistent = false;
  bool allows_copying = true;
  bool has_share_sheet = false;
  /// A larger export comes in pieces.
  std::size_t piece_bytes = std::size_t{2} << 20U;
  /// For the tabs that load from now on.
  app::CodingMaker make_coding = app::link_to_code;

 private:
  friend BrowserTab;
  void tell_of_change(const BrowserTab* writer);

  std::span<const screens::GameDefinition> games_;
  Random random_;
  std::list<BrowserTab> tabs_;
};

/// The fragment of a link that holds this text. It opens in any fake browser.
std::string link_to(std::string_view name, std::string_view text);

}  // namespace gridcade::test
