#include "view/song.hpp"

#include <algorithm>
#include <ranges>

#include "formats/text.hpp"

namespace gridcade::view {
namespace {

constexpr std::string_view letters = "CDEFGAB";
constexpr int keys_in_an_octave = 7;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    if (!piece.empty()) pieces.emplace_back(piece);
  }
  return pieces;
}

/// Of a note such as `A4`.
std::optional<int> key_of(std::string_view note) {
  const std::optional<std::int64_t> octave = parse_number(note.substr(1), 0, 8);
  if (!octave || !letters.contains(note.front())) return std::nullopt;
  return static_cast<int>(*octave) * keys_in_an_octave + static_cast<int>(letters.find(note.front()));
}

/// A digit counts from the chord's root, which is 1.
std::optional<int> key_over(int root, std::string_view note) {
  const std::optional<std::int64_t> degree = parse_number(note, 1, 9);
  return degree ? root + static_cast<int>(*degree) - 1 : key_of(note);
}

float hertz_of(int key) {
  constexpr std::array lowest_octave{16.352F, 18.354F, 20.602F, 21.827F, 24.5F, 27.5F, 30.868F};
  return lowest_octave[static_cast<std::size_t>(key % keys_in_an_octave)] *
         static_cast<float>(1U << static_cast<unsigned>(key / keys_in_an_octave));
}

bool is_step(std::string_view word) {
  if (word.size() == 1 && std::string_view(".-ksh").contains(word)) return true;
  return std::ranges::all_of(split(word, '+'), [](std::string_view note) { return key_over(0, note).has_value(); });
}

void add_drum(char drum, float start, float loudness, std::vector<Note>& notes) {
  if (drum == 'k') notes.push_back({start, 0.14F, 220, 45, 1.6F * loudness, Timbre::pure});
  if (drum == 's') notes.push_back({start, 0.13F, 3000, 1500, 1.3F * loudness, Timbre::noise});
  if (drum == 'h') notes.push_back({start, 0.04F, 8000, 8000, 0.5F * loudness, Timbre::noise});
}

}  // namespace

std::expected<Song, std::string> Song::read(std::string_view text) {
  Song song;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    if (!line->text.starts_with('#') && !song.read_line(split(line->text, ' ')))
      return std::unexpected(std::string(line->text));
  }
  const auto fits = [&](const Part& part) { return !part.bars.empty() && song.bars() % part.bars.size() == 0; };
  if (song.bars() == 0 || !std::ranges::all_of(song.parts_, fits)) return std::unexpected("chords");
  return song;
}

bool Song::read_line(const Words& words) {
  if (words.front() == "part") return read_part(words);
  if (words.front() == "chords") {
    const auto roots = words | std::views::drop(1);
    for (const std::string_view root : roots) roots_.push_back(static_cast<int>(letters.find(root)));
    return std::ranges::all_of(roots, [](std::string_view root) { return root.size() == 1 && letters.contains(root); });
  }
  if (words.front() != "tempo" && words.front() != "volume") return read_bars(words);
  const std::optional<std::int64_t> number = parse_number(words.back(), 1, 400);
  if (number && words.front() == "tempo") bar_seconds_ = 240 / static_cast<float>(*number);
  if (number && words.front() == "volume") volume_ = static_cast<float>(*number) / 100;
  return number.has_value();
}

bool Song::read_part(const Words& words) {
  // By `Timbre`.
  constexpr auto instruments = std::to_array<std::string_view>({"pure", "bell", "reed", "drums", "swell", "lead"});
  if (words.size() < 4) return false;
  const std::optional<std::int64_t> layer = parse_number(words[1], 1, layer_count);
  const auto instrument = std::ranges::find(instruments, words[2]);
  const std::optional<std::int64_t> percent = parse_number(words[3], 1, 100);
  const std::optional<int> lowest_root = key_of(words.size() > 4 ? words[4] : "C4");
  if (!layer || instrument == instruments.end() || !percent || !lowest_root) return false;
  parts_.push_back({static_cast<std::size_t>(*layer - 1), static_cast<Timbre>(instrument - instruments.begin()),
                    static_cast<float>(*percent) / 100, *lowest_root});
  return true;
}

bool Song::read_bars(const Words& words) {
  if (parts_.empty()) return false;
  std::vector<Words>& bars = parts_.back().bars;
  for (const auto bar : std::views::split(words, std::string_view("|"))) bars.emplace_back(bar.begin(), bar.end());
  return std::ranges::all_of(bars, [](const Words& bar) { return !bar.empty() && std::ranges::all_of(bar, is_step); });
}

void Song::add_notes(const Part& part, std::size_t bar, std::vector<Note>& notes) const {
  const Words& steps = part.bars[bar % part.bars.size()];
  const float step_seconds = bar_seconds_ / static_cast<float>(steps.size());
  const float loudness = part.loudness * volume_;
  int root = roots_[bar % bars()];
  while (root < part.lowest_root) root += keys_in_an_octave;

  for (std::size_t step = 0; step < steps.size(); ++step) {
    const float start = static_cast<float>(step) * step_seconds;
    add_drum(steps[step].front(), start, loudness, notes);
    // These fade by themselves, and so are left to ring.
    float length = step_seconds + (part.timbre == Timbre::bell || part.timbre == Timbre::swell ? 0.6F : 0.02F);
    for (std::size_t held = step + 1; held < steps.size() && steps[held] == "-"; ++held) length += step_seconds;
    for (const std::string_view note : split(steps[step], '+')) {
      if (const std::optional<int> key = key_over(root, note))
        notes.push_back({start, length, hertz_of(*key), hertz_of(*key), loudness, part.timbre});
    }
  }
}

std::vector<Note> Song::notes_in(std::size_t layer, std::size_t bar) const {
  std::vector<Note> notes;
  for (const Part& part : parts_) {
    if (part.layer == layer) add_notes(part, bar, notes);
  }
  return notes;
}

}  // namespace gridcade::view
