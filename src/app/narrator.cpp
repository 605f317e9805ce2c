#include "app/narrator.hpp"

#include "platform/page.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::app {
namespace {

constexpr float seconds_between_scores = 5;

void say(std::string& speech, std::string_view text) { speech.append(text) += text.ends_with('.') ? " " : ". "; }

void say(std::string& speech, std::span<const ui::Stat> stats) {
  for (const ui::Stat& stat : stats) say(speech, format("{} {}", {translate(stat.label), text_of(stat)}));
}

std::string speech_of(const ui::Dialog& dialog) {
  std::string speech;
  say(speech, dialog.heading);
  say(speech, dialog.facts);
  for (const std::string& paragraph : dialog.paragraphs) say(speech, paragraph);
  for (const Diagnostic& each : dialog.diagnostics) {
    say(speech, translate("Line {}, column {}", {each.place.line, each.place.column}) + ": " + each.message);
  }
  for (const ui::KeyHint& hint : dialog.keys) say(speech, format("{}: {}", {hint.keys, translate(hint.meaning)}));
  for (const ui::Note& line : dialog.lines) say(speech, line.text);
  return speech;
}

void announce_if_new(std::string& last, std::string speech) {
  if (speech != last && !speech.empty()) platform::announce(speech);
  last = std::move(speech);
}

}  // namespace

void Narrator::follow(const ui::Hud& hud, const std::optional<ui::Dialog>& dialog, int focus, bool is_running,
                      float seconds) {
  std::string speech;
  silent_seconds_ += seconds;
  if (hud.stats != stats_ && (!is_running || silent_seconds_ > seconds_between_scores)) {
    stats_ = hud.stats;
    silent_seconds_ = 0;
    say(speech, stats_);
  }
  const std::pair<const void*, int> notes{hud.tray.notes, hud.tray.revision};
  if (hud.tray.notes != nullptr && std::exchange(notes_, notes) != notes) {
    for (const ui::Note& note : std::span(*hud.tray.notes).first(std::min(hud.tray.notes->size(), 8UZ)))
      say(speech, note.text);
  }
  if (!speech.empty()) platform::announce(speech);
  announce_if_new(card_, dialog ? speech_of(*dialog) : "");
  announce_if_new(part_, dialog ? part_at(*dialog, focus).name : "");
}

}  // namespace gridcade::app
