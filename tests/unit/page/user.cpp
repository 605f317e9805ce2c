#include "page/user.hpp"

#include <fstream>
#include <ranges>
#include <sstream>

#include "catalog/catalog.hpp"
#include "classroom/task_file.hpp"
#include "decoding/to_utf8.hpp"
#include "replay/verifier.hpp"
#include "ui/dialog_focus.hpp"
#include "ui/hud_buttons.hpp"

namespace gridcade::test {
namespace {

using input::PointerEvent;

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += part + " ";
  return text;
}

/// As `User::choose` names them, in the order of `buttons_of`.
std::vector<std::string> button_names(const ui::Dialog& dialog) {
  std::vector<std::string> names;
  for (const ui::Button* button : buttons_of(dialog)) {
    names.push_back(button->text);
    for (const std::vector<ui::Choice>* rows : {&dialog.choices, &dialog.options}) {
      for (const ui::Choice& row : *rows) {
        if (std::ranges::any_of(row.options, [&](const ui::Button& each) { return &each == button; }))
          names.back().insert(0, row.label + ": ");
      }
    }
  }
  return names;
}

}  // namespace

input::KeyEvent us_key(std::string_view name) {
  const bool is_shortcut = name.starts_with("ctrl+");
  std::string code(name.substr(is_shortcut ? 5 : 0));
  if (code == "Up" || code == "Down" || code == "Left" || code == "Right") code = "Arrow" + code;
  std::string typed = code == "Space" ? " " : code;
  for (char& letter : typed) letter = static_cast<char>(std::tolower(letter));
  if (code.size() == 1 && std::isalpha(code[0]) != 0) code = {'K', 'e', 'y', static_cast<char>(std::toupper(code[0]))};
  if (code.size() == 1 && std::isdigit(code[0]) != 0) code = "Digit" + code;
  static const std::map<std::string, std::string> signs{
      {",", "Comma"}, {".", "Period"}, {"?", "Slash"}, {"+", "Equal"}, {"-", "Minus"}};
  return {signs.contains(code) ? signs.at(code) : code, typed, is_shortcut};
}

User& User::ticks(int count) {
  tab->browser().pass(count / 60.);
  return *this;
}

User& User::keys(std::string_view names, int ticks_each) {
  for (const auto name : std::views::split(names, ' ')) {
    const input::KeyEvent key = us_key(std::string_view(name));
    tab->event().key_down(key);
    tab->event().key_up({key.code});
    ticks(ticks_each);
  }
  return *this;
}

User& User::type(const input::KeyEvent& key) {
  tab->event().key_down(key);
  tab->event().key_up({key.code});
  return ticks(1);
}

User& User::hold(std::string_view name) {
  tab->event().key_down(us_key(name));
  return ticks(1);
}

User& User::release(std::string_view name) {
  tab->event().key_up({us_key(name).code});
  return ticks(1);
}

int User::button(std::string_view text) const {
  const ui::Dialog* const shown = shown_dialog();
  REQUIRE_MESSAGE(shown != nullptr, "no dialog has ", text);
  const std::vector<std::string> names = button_names(*shown);
  auto found = std::ranges::find(names, text);
  if (found == names.end())
    found = std::ranges::find_if(names, [&](const std::string& name) { return name.starts_with(text); });
  REQUIRE_MESSAGE(found != names.end(), text, " is not in ", dialog());
  return static_cast<int>(found - names.begin());
}

const ui::Dialog* User::shown_dialog() const {
  const std::optional<Dialogs::Shown>& shown = tab->app().dialog();
  return shown ? shown->content.get() : nullptr;
}

int User::dialog_version() const {
  return tab->app().dialog().transform([](const Dialogs::Shown& shown) { return shown.version; }).value_or(0);
}

std::string User::marked() const {
  return button_names(*shown_dialog()).at(static_cast<std::size_t>(tab->dialog_focus));
}

User& User::close_dialogs() {
  for (int depth = 0; depth < 6 && is_in_modal_dialog(); ++depth) keys("Escape");
  return *this;
}

User& User::choose(std::string_view text) { return press(button(text)); }

User& User::press(int button) {
  tab->event().dialog_event({dialog_version(), DialogEvent::Press{button}});
  return ticks(1);
}

User& User::double_click(std::string_view text, bool waits_between) {
  const int index = button(text);
  tab->event().dialog_event({dialog_version(), DialogEvent::Press{index}});
  if (waits_between) ticks(1);
  tab->event().dialog_event({dialog_version(), DialogEvent::Press{index, /*is_second_click=*/true}});
  return ticks(1);
}

User& User::mark(std::string_view text) {
  tab->event().dialog_event({dialog_version(), DialogEvent::Focus{button(text)}});
  return ticks(1);
}

view::Vec2 User::place_of(const input::Control& control) const {
  const ui::Frame& frame = tab->app().frame();
  for (const auto& buttons : {tab_buttons(frame), other_buttons(frame)}) {
    const auto found = std::ranges::find(buttons, &control, &ui::PlacedButton::control);
    if (found != buttons.end()) return found->rect.centre();
  }
  FAIL("the HUD has no button for ", control.name);
  return {};
}

User& User::type_in(std::string text) {
  tab->event().dialog_event({dialog_version(), DialogEvent::Text{std::move(text)}});
  return *this;
}

User& User::open(std::string_view text, std::string_view name) {
  tab->drop({{std::string(name), to_utf8(std::string(text))}});
  return ticks(1);
}

User& User::open_maze(std::string_view rows, std::string_view name) {
  return open(format("{} {}\n{}", {std::ranges::count(rows, '\n') + 1, std::min(rows.find('\n'), rows.size()), rows}),
              name);
}

User& User::reload() {
  tab->reload();
  return *this;
}

User& User::pointer(const PointerEvent& event) {
  tab->event().pointer(event);
  return ticks(1);
}

User& User::click(view::Vec2 position, PointerEvent::Button button) {
  for (const auto phase : {PointerEvent::Phase::moved, PointerEvent::Phase::down, PointerEvent::Phase::up})
    pointer({.phase = phase, .position = position, .button = button});
  return *this;
}

User& User::stroke(std::initializer_list<view::Vec2> positions, PointerEvent::Kind kind, int id) {
  pointer({PointerEvent::Phase::down, *positions.begin(), kind, id});
  for (const view::Vec2 position : positions) pointer({PointerEvent::Phase::moved, position, kind, id});
  return pointer({PointerEvent::Phase::up, *std::prev(positions.end()), kind, id});
}

User& User::push(std::initializer_list<input::PadButton> buttons) {
  for (const input::PadButton button : buttons) {
    tab->event().gamepad({.buttons = 1U << std::to_underlying(button)});
    tab->event().gamepad({});
    ticks(1);
  }
  return *this;
}

User& User::lay(int count) {
  const std::int64_t wanted = number("tick") + count;
  keys("Up Up Up Up Up Up Up Up", 0);
  for (int row = 0; row < 9; ++row) {
    keys("Left Left Left Left Left Left Left Left", 0);
    for (int col = 0; col < 9 && number("tick") < wanted && state("status") != "finished"; ++col)
      keys("Enter", 0).keys(state("status") != "finished" ? "Right" : "F6", 0);
    if (number("tick") == wanted || state("status") == "finished") break;
    keys("Down", 0);
  }
  return ticks(1);
}

User& User::play_like(const Recording& recording, double hertz) {
  const auto play_to = [&](Tick tick) {
    while (number("tick") < tick && tab->wants_frame()) tab->browser().pass(1 / hertz, hertz);
  };
  for (const auto& [tick, command] : recording.timeline.commands().all()) {
    play_to(tick);
    const std::optional<Direction> way = direction_of(command);
    keys(way ? std::array{"Up", "Left", "Down", "Right"}.at(std::to_underlying(*way)) : ".", 0);
  }
  play_to(recording.timeline.length());
  return *this;
}

User& User::win_maze() {
  const Recording own = ReplayVerifier(replay(), all_kinds()).finish()->value.recording;
  play_like(bot_recording(*own.kind, own.setup, 60 * 60 * 5)).ticks(60);
  REQUIRE(state("status") == "won");
  return *this;
}

User& User::list(std::string_view section) {
  if (heading() != "YOUR GAMES") {
    close_dialogs();
    // The editor's menu has no such entry.
    state("draft").empty() ? click(input::control::menu).choose("Your games") : keys("h");
  }
  return choose(format("Show: {}", {section}));
}

std::string User::state(std::string_view name) const {
  const std::string json = tab->app().state_json();
  const std::size_t key = json.find(format("\"{}\":", {name}));
  if (key == std::string::npos) return "";
  const std::size_t start = key + name.size() + 3;
  if (json[start] != '"') return json.substr(start, json.find_first_of(",}", start) - start);
  std::string text = json.substr(start + 1, json.find('"', start + 1) - start - 1);
  for (const std::string_view escape : {"\\n", "\\u000a"}) {
    for (std::size_t at = 0; (at = text.find(escape, at)) != std::string::npos;) text.replace(at, escape.size(), "\n");
  }
  return text;
}

std::optional<std::int64_t> User::stat(std::string_view label) const {
  for (const ui::Stat& each : hud().stats) {
    if (each.label.english() == label) return each.value;
  }
  return std::nullopt;
}

doctest::String User::hints() const {
  std::string text;
  for (const ui::KeyRow& row : key_hints(hud())) text += joined(row.keys) + row.meaning + "; ";
  return text.c_str();
}

doctest::String User::notes() const {
  std::string text;
  REQUIRE(hud().tray.notes);
  for (const ui::Note& note : *hud().tray.notes) text += note.text + "\n";
  return text.c_str();
}

std::string User::heading() const {
  const ui::Dialog* const shown = shown_dialog();
  return shown != nullptr ? shown->heading : "";
}

std::vector<std::string> User::items() const {
  std::vector<std::string> rows;
  for (const ui::Item& item : shown_dialog()->items) {
    std::string row = item.button.text;
    if (item.prize) add_to_list(row, item.prize->caption);
    if (!item.note.text.empty()) add_to_list(row, item.note.text);
    rows.push_back(row);
  }
  return rows;
}

std::vector<std::string> User::table() const {
  const ui::Table* const shown = shown_dialog()->table();
  std::vector<std::string> rows;
  for (const ui::Table::Row& row : shown != nullptr ? std::span(shown->rows) : std::span<const ui::Table::Row>()) {
    rows.push_back(row.button.text);
    for (const ui::Note& cell : row.cells) rows.back() += "|" + cell.text;
  }
  return rows;
}

User& User::fill_in(std::string text) { return type_in(std::move(text)).keys("Enter"); }

doctest::String User::dialog() const {
  const ui::Dialog* const shown = shown_dialog();
  if (shown == nullptr) return "no dialog";
  const ui::Dialog& content = *shown;
  std::string text = content.heading + "\n" + (content.banner.empty() ? "" : content.banner + "\n");
  for (const ui::Stat& fact : content.facts) text += format("{} {}\n", {fact.label.english(), text_of(fact)});
  if (content.meter) text += content.meter->label + "\n" + content.meter->note + "\n";
  for (const ui::Item& item : content.items) {
    if (item.section) text += item.section->title + ": " + item.section->sentence + "\n";
  }
  for (const std::string& paragraph : content.paragraphs) text += paragraph + "\n";
  for (const Diagnostic& each : content.diagnostics) text += each.message + "\n";
  for (const ui::KeyRow& row : content.keys) text += joined(row.keys) + row.meaning + "\n";
  for (const std::string& item : items()) text += item + "\n";
  for (const ui::Choice& choice : content.choices) text += choice.explanation + "\n";
  for (const ui::Choice& option : content.options) text += option.explanation + "\n";
  for (const std::string& row : table()) text += row + "\n";
  if (content.class_parts && content.class_parts->invitation)
    text += content.class_parts->invitation->code + "\n" + content.class_parts->invitation->caption + "\n";
  for (const ui::Figure& figure : content.figures) text += figure.caption + "\n";
  for (const ui::Note& line : content.lines) text += line.text + "\n";
  for (const std::string& name : button_names(content)) text += "[" + name + "]\n";
  return text.c_str();
}

std::string User::exported() const {
  tab->exported.reset();
  tab->event().export_data();
  tab->browser().settle();
  return tab->exported.value_or("");
}

Recording bot_recording(const GameKind& kind, const Setup& setup, Tick ticks) {
  Recording recording = new_recording(kind, setup);
  Timeline& timeline = recording.timeline;
  for (const Bot bot = entry_of(kind).make_bot(BotKind::smart, setup.seed);
       timeline.length() < ticks && !timeline.now().is_last();) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
  }
  return recording;
}

std::string task_link(const GameKind& kind, const Setup& setup) {
  return link_to("task", classroom::write_task({.kind = &kind, .parts = {setup}, .title = "6.B"}));
}

std::string project_file(std::string_view path) {
  const std::ifstream file(format("{}/{}", {GRIDCADE_SOURCE_DIR, path}), std::ios::binary);
  REQUIRE_MESSAGE(file.good(), path);
  return (std::ostringstream() << file.rdbuf()).str();
}

}  // namespace gridcade::test
