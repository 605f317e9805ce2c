#include "page/browser.hpp"

#include <cmath>

#include "all_definitions.hpp"
#include "store/export_file.hpp"

namespace gridcade::test {

std::span<const screens::GameDefinition> released_games() {
  static const std::array games{arcade::definition(), maze::definition(), mosaic::definition()};
  return games;
}

// The real page deflates a link's text. Here, each byte is two letters.
/// As deflate does, the fake packing marks its end.
constexpr char payload_end = 'z';

std::string link_to(std::string_view name, std::string_view text) {
  std::string link = std::string(name) + "=";
  for (const char letter : text) {
    const int byte = static_cast<unsigned char>(letter);
    link += {static_cast<char>('a' + byte / 16), static_cast<char>('a' + byte % 16)};
  }
  return text.empty() ? link : link + payload_end;
}

namespace {

std::string text_in(std::string_view payload) {
  std::string text;
  for (std::size_t at = 0; at + 1 < payload.size(); at += 2)
    text += static_cast<char>((payload[at] - 'a') * 16 + payload[at + 1] - 'a');
  return text;
}

}  // namespace

std::string BrowserTab::site() { return browser_->site; }

void BrowserTab::unpack(const std::string& payload, std::size_t byte_limit,
                        std::function<void(classroom::Unpacked)> done) {
  answers_.emplace_back([this, payload, byte_limit, done = std::move(done)] {
    done({text_in(payload).substr(0, byte_limit + 1), payload.ends_with(payload_end)});
    wake();
  });
}

void BrowserTab::load_translations(const Language& wanted, std::function<void(std::string)> done) {
  answers_.emplace_back([this, &wanted, done = std::move(done)] {
    done(std::string(translations_of(wanted)));
    wake();
  });
}

Route BrowserTab::begin_share() {
  begin_copy();
  return browser_->has_share_sheet ? Route::share_sheet : Route::clipboard;
}

void BrowserTab::copy(const Link& link, std::function<void(std::string)> done) {
  const std::string fragment = link.fragment + link_to("", link.text).substr(1);
  if (link.becomes_address) address_ = fragment;
  const std::string whole = link.lines + "#" + fragment;
  const bool is_copied = std::exchange(is_copying_, false) && browser_->allows_copying;
  if (is_copied) clipboard = whole;
  answers_.emplace_back([this, uncopied = is_copied ? "" : whole, done = std::move(done)] {
    done(uncopied);
    wake();
  });
}

void BrowserTab::drop(std::vector<File> files) {
  batches_.push_back(std::move(files));
  event().open_files(static_cast<int>(batches_.size()) - 1, batches_.back().size());
}

void BrowserTab::read_file(int batch, std::size_t index, std::optional<std::size_t> offset,
                           std::function<void(File)> done) {
  answers_.emplace_back([this, batch, index, offset, done = std::move(done)] {
    const File& file = batches_[static_cast<std::size_t>(batch)][index];
    const std::size_t piece = browser_->piece_bytes;
    const bool is_in_pieces = store::is_export(file.text) && file.text.size() > piece;
    done(is_in_pieces ? File{file.name, file.text.substr(offset.value_or(0), piece), file.text.size()} : file);
    wake();
  });
}

BrowserTab::BrowserTab(Browser& browser, std::string address) : browser_(&browser), address_(std::move(address)) {}

void BrowserTab::load() {
  connection_ = std::make_unique<Connection>(browser_->database);
  connection_->after_answer = [this] { wake(); };
  connection_->after_change = [this] { browser_->tell_of_change(this); };
  is_hidden_ = is_animating_ = has_started = false;
  app_ = std::make_unique<app::App>(*this, browser_->games_, browser_->make_coding);
  event().resize(browser_->window, 1);
  browser_->pass(1. / 60);
}

void BrowserTab::reload() {
  close();
  was_reloaded_ = true;
  load();
}

void BrowserTab::go_to(std::string address) {
  close();
  address_ = std::move(address);
  was_reloaded_ = false;
  load();
}

void BrowserTab::change_address(std::string address) {
  address_ = std::move(address);
  event().address_changed();
  browser_->pass(1. / 60);
}

void BrowserTab::close() {
  if (is_open()) app_->interrupt();
  kill();
}

void BrowserTab::kill() {
  app_.reset();
  connection_.reset();
  answers_.clear();
  timer_ms_.reset();
  export_so_far_.clear();
  dialog_json.clear();
  toast.clear();
}

void BrowserTab::hide() {
  is_hidden_ = true;
  event().interrupt();
  browser_->settle();
}

void BrowserTab::show() {
  is_hidden_ = false;
  event().storage_changed();
  browser_->pass(1. / 60);
}

app::App& BrowserTab::event() {
  wants_frame_ = true;
  return *app_;
}

void BrowserTab::wake() { wants_frame_ = app_->wake() || wants_frame_; }

bool BrowserTab::deliver_next() {
  if (!answers_.empty()) {
    const std::function<void()> answer = std::move(answers_.front());
    answers_.pop_front();
    answer();
    return true;
  }
  if (!timer_ms_ || *timer_ms_ > browser_->now_ms) return false;
  timer_ms_.reset();
  wake();
  return true;
}

void BrowserTab::draw_frame(double seconds) {
  if (!is_open() || is_hidden_ || !wants_frame_) return;
  // No time has passed for the first frame after a rest.
  is_animating_ = wants_frame_ = app_->advance(is_animating_ ? seconds : 0);
  app_->frame().pointer.clear();
}

double BrowserTab::steady_ms() { return browser_->now_ms += browser_->ms_between_looks_at_the_clock; }
std::int64_t BrowserTab::date_ms() { return browser_->start_date_ms + std::llround(browser_->now_ms); }
store::WebStorage& BrowserTab::local_storage() { return browser_->local_storage; }
bool BrowserTab::is_storage_persistent() { return browser_->is_persistent; }
menus::SystemPreferences BrowserTab::system_preferences() { return browser_->preferences; }

std::uint32_t BrowserTab::random_bits() {
  browser_->random_.below(1);
  return static_cast<std::uint32_t>(scramble(browser_->random_.state()));
}

// A real timer takes a millisecond at least, which lets frames and input in between slices of work.
void BrowserTab::wake_after(double milliseconds) { timer_ms_ = browser_->now_ms + std::max(milliseconds, 1.); }

void BrowserTab::finish_export(ExportTarget target, bool is_whole) {
  const std::string text = std::exchange(export_so_far_, {});
  exported = is_whole ? std::optional(text) : std::nullopt;
  if (is_whole && target == ExportTarget::download) download("gridcade-data.txt", text);
}

void BrowserTab::set_language(const char* code, const std::string& label) {
  language = code;
  canvas_label = label;
}

Browser::Browser(std::span<const screens::GameDefinition> games, Seed seed)
    : games_(games), random_(seed, Stream::effects) {
  // A real browser tells only the other tabs. Telling the writer too does no harm.
  local_storage.after_change = [this] { tell_of_change(nullptr); };
}

void Browser::tell_of_change(const BrowserTab* writer) {
  for (BrowserTab& tab : tabs_) {
    if (&tab != writer && tab.is_open() && !tab.is_hidden_)
      tab.answers_.emplace_back([&tab] { tab.app().storage_changed(); });
  }
}

// A real page has these to itself.
Browser::~Browser() {
  use_language(languages().front(), {});
  view::set_style({});
}

BrowserTab& Browser::open(std::string address) {
  BrowserTab& tab = tabs_.emplace_back(*this, std::move(address));
  tab.load();
  return tab;
}

void Browser::settle() {
  while ((!is_database_late && database.answer_next()) || std::ranges::any_of(tabs_, &BrowserTab::deliver_next)) {
  }
}

void Browser::pass(double seconds, double hertz) {
  settle();
  for (std::int64_t frames = std::llround(seconds * hertz); frames > 0; --frames) {
    now_ms += 1000 / hertz;
    for (BrowserTab& tab : tabs_) tab.draw_frame(1 / hertz);
    settle();
  }
}

}  // namespace gridcade::test
