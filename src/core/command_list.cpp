#include "core/command_list.hpp"

#include <algorithm>

namespace gridcade {

void CommandList::add(const TimedCommand& timed) {
  constexpr std::size_t most_compared = 16;
  std::size_t index = distinct_.size() - std::min(distinct_.size(), most_compared);
  while (index < distinct_.size() && distinct_[index] != timed.command) ++index;
  if (index == distinct_.size()) distinct_.push_back(timed.command);
  entries_.push_back({timed.tick, static_cast<std::uint32_t>(index)});
}

std::size_t CommandList::count_before(Tick tick) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(entries_, tick, {}, &Entry::tick) - entries_.begin());
}

std::size_t CommandList::copy_tick(Tick tick, std::size_t index, std::vector<Command>& due) const {
  std::size_t end = index;
  while (end < size() && entries_[end].tick == tick) ++end;
  due.reserve(due.size() + end - index);
  for (; index < end; ++index) due.push_back(distinct_[entries_[index].command]);
  return end;
}

}  // namespace gridcade
