#include "replay/agent_notes.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace gridcade {

void AgentNotes::add(PlayerId player, Tick tick, std::string_view line) {
  std::vector<Decision>& decisions = decisions_[std::to_underlying(player)];
  if (is_full() || (!decisions.empty() && tick < decisions.back().tick)) return;
  const std::string safe = printable(line);
  // Editors drop the blanks at the end of a line, so none are kept.
  const std::string_view note = first_line_of(safe).text;
  if (decisions.empty() || decisions.back().tick != tick) decisions.push_back({tick, ""});
  std::string& lines = decisions.back().lines;
  if (!note.empty() || !lines.empty()) lines.append(note) += '\n';
  text_ += format("note {} {}{}{}\n", {tick, number_of(player), note.empty() ? "" : " ", note});
  if (is_full()) decisions.push_back({tick + 1, ""});
}

std::string_view AgentNotes::at(PlayerId player, Tick tick) const {
  const std::vector<Decision>& decisions = decisions_[std::to_underlying(player)];
  const auto later = std::ranges::upper_bound(decisions, tick, {}, &Decision::tick);
  return later == decisions.begin() ? std::string_view() : (later - 1)->lines;
}

bool AgentNotes::read(const Line& line) {
  std::string_view rest = line.unindented();

  if (take_until(rest, ' ') != "note") return false;
  const std::optional<std::int64_t> tick = parse_number(take_until(rest, ' '), 0, tick_limit);
  const PlayerId player = take_until(rest, ' ') == "2" ? PlayerId::second : PlayerId::first;
  if (tick) add(player, static_cast<Tick>(*tick), rest);
  return true;
}

std::vector<Coordinates> cells_drawn_by(const Line& note) {
  constexpr int farthest = 1000;
  if (!note.text.starts_with("mark ") && !note.text.starts_with("path ")) return {};
  const std::vector<Word> words = words_of(note, note.text.size());
  if (words.size() % 2 == 0 || (note.text.starts_with('m') && words.size() != 3)) return {};
  std::vector<Coordinates> cells(words.size() / 2);
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const std::optional<std::int64_t> number = parse_number(words[index + 1].text, -farthest, farthest);
    if (!number) return {};
    cells[index / 2][index % 2] = static_cast<int>(*number);
  }
  return cells;
}

}  // namespace gridcade
