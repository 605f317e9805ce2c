// A game's commands in the order of their ticks, at about the size of their lines in a file.
#pragma once

#include <ranges>
#include <vector>

#include "core/command.hpp"

namespace gridcade {

class CommandList {
 public:
  /// Its tick is not before the last one's.
  void add(const TimedCommand& timed);
  void erase_from(Tick tick) { entries_.resize(count_before(tick)); }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  TimedCommand operator[](std::size_t index) const {
    return {entries_[index].tick, distinct_[entries_[index].command]};
  }
  [[nodiscard]] auto all() const {
    return std::views::iota(0UZ, size()) | std::views::transform([this](std::size_t index) { return (*this)[index]; });
  }

  [[nodiscard]] std::size_t count_before(Tick tick) const;
  /// Adds the commands of a tick to `due`, if they start at that index. Returns the index after them.
  std::size_t copy_tick(Tick tick, std::size_t index, std::vector<Command>& due) const;

 private:
  struct Entry {
    Tick tick = 0;
    /// In `distinct_`.
    std::uint32_t command = 0;
  };

  std::vector<Entry> entries_;
  /// The different commands. `add` looks only at the latest of them, so an older one may be here twice.
  std::vector<Command> distinct_;
};

}  // namespace gridcade
