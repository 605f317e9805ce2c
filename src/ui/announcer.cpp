#include "ui/announcer.hpp"

namespace gridcade::ui {
namespace {

constexpr float seconds_between_scores = 5;
constexpr std::size_t most_notes_spoken = 8;

void say(std::string& speech, std::string_view text) { speech.append(text) += text.ends_with('.') ? " " : ". "; }

}  // namespace

std::string Announcer::follow(const Hud& hud, bool is_running, float seconds) {
  std::string speech;
  silent_seconds_ += seconds;
  if (hud.stats != stats_ && (!is_running || silent_seconds_ > seconds_between_scores)) {
    stats_ = hud.stats;
    silent_seconds_ = 0;
    for (const Stat& stat : stats_) say(speech, format("{} {}", {translate(stat.label), text_of(stat)}));
  }
  if (std::exchange(banner_, hud.banner.text) != hud.banner.text && !banner_.empty() && !is_running)
    say(speech, banner_);
  if (std::exchange(speech_, hud.speech) != hud.speech && !hud.speech.empty()) say(speech, hud.speech);
  if (std::exchange(explanation_, hud.explanation) != hud.explanation && !explanation_.empty())
    say(speech, explanation_);
  const std::pair<const void*, int> notes{hud.tray.notes, hud.tray.revision};
  if (hud.tray.notes != nullptr && std::exchange(notes_, notes) != notes) {
    for (const Note& note : std::span(*hud.tray.notes).first(std::min(hud.tray.notes->size(), most_notes_spoken)))
      say(speech, note.text);
  }
  return speech;
}

}  // namespace gridcade::ui
