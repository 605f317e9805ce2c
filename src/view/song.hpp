// A piece of music, read from the notation that docs/sound.md describes.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "view/sound.hpp"

namespace gridcade::view {

class Song {
 public:
  /// The text must outlive the song. An error is the line that could not be read.
  static std::expected<Song, std::string> read(std::string_view text);

  [[nodiscard]] std::size_t bars() const { return roots_.size(); }
  [[nodiscard]] float bar_seconds() const { return bar_seconds_; }
  /// Those that begin in a bar, counted from its start. They may ring on past its end. The song repeats for ever.
  [[nodiscard]] std::vector<Note> notes_in(std::size_t layer, std::size_t bar) const;

 private:
  using Words = std::vector<std::string_view>;
  /// One instrument. Pitches count the white keys from C0.
  struct Part {
    std::size_t layer;
    Timbre timbre;
    float loudness;
    /// A chord's root is the first such note from here up.
    int lowest_root;
    std::vector<Words> bars = {};
  };

  bool read_line(const Words& words);
  bool read_part(const Words& words);
  bool read_bars(const Words& words);
  void add_notes(const Part& part, std::size_t bar, std::vector<Note>& notes) const;

  float bar_seconds_ = 2;
  float volume_ = 1;
  /// Of each bar's chord.
  std::vector<int> roots_;
  std::vector<Part> parts_;
};

}  // namespace gridcade::view
