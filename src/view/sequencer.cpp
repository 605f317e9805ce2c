#include "view/sequencer.hpp"

#include <algorithm>

namespace gridcade::view {

void Sequencer::follow(const Music& music) {
  if (music.song.data() != music_.song.data()) {
    *this = {};
    if (auto song = Song::read(music.song)) song_ = std::move(*song);
  }
  music_ = music;
}

std::optional<Sequencer::Bar> Sequencer::next(double now) {
  constexpr double lead_in_seconds = 0.05;
  constexpr double seconds_ahead = 1;
  if (!song_) return std::nullopt;
  const double start = started_.value_or(now + lead_in_seconds);
  started_ = start;
  const double bar_seconds = song_->bar_seconds();
  const auto current = static_cast<std::size_t>(std::max(now - start, 0.) / bar_seconds);

  std::optional<std::size_t> most_due;
  for (std::size_t layer = 0; layer < layer_count; ++layer) {
    next_bars_[layer] = std::max(next_bars_[layer], current);
    if (music_.levels[layer] > 0 && (!most_due || next_bars_[layer] < next_bars_[*most_due])) most_due = layer;
  }
  if (!most_due) return std::nullopt;
  const double due = start + static_cast<double>(next_bars_[*most_due]) * bar_seconds;
  if (due > now + seconds_ahead) return std::nullopt;
  return Bar{*most_due, due, song_->notes_in(*most_due, next_bars_[*most_due]++)};
}

}  // namespace gridcade::view
