// Follows the replay that is shown, and tells what its agent was given and what it printed.
#pragma once

#include "code/pane.hpp"
#include "screens/navigator.hpp"

namespace gridcade::code {

class Inspector {
 public:
  explicit Inspector(const screens::Navigator& navigator) : navigator_(&navigator) {}

  /// The last one up to the replay's cursor. Nothing unless a replay is shown.
  std::optional<Pane::Decision> describe();

 private:
  struct Decision {
    Tick tick;
    PlayerId player;
    AnyState state;
  };

  /// The nearest that way, from that tick on.
  std::optional<Decision> find(const Recording& game, Tick from, Toward way);
  Pane::Button step_button(const char* sign, Phrase label, Tick from, Toward way);

  const screens::Navigator* navigator_;
  /// A copy of the replay's, whose cursor can go elsewhere, and the navigator's generation as it was made.
  std::optional<std::pair<Timeline, int>> copy_;
};

}  // namespace gridcade::code
