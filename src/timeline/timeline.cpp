#include "timeline/timeline.hpp"

namespace gridcade {

void Timeline::play(Commands commands) {
  if (now_.is_last()) return;
  for (const Command& command : commands) commands_.push_back({now_.tick(), command});
  now_.advance(commands);
}

}  // namespace gridcade
