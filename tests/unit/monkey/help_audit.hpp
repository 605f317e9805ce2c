// Checks from outside that help is always counted. It goes by what the player sees, and not by the rule that it checks.
#pragma once

#include <map>
#include <set>

#include "monkey/work.hpp"
#include "page/user.hpp"

namespace gridcade::test {

class HelpAudit {
 public:
  /// Before and after one step in that tab. `used` is the control that the step worked, if that is known.
  void note_start(BrowserTab& tab);
  std::optional<std::string> find_uncounted(BrowserTab& tab, const input::Control* used);
  /// What has been studied need not be remembered past an erasure, or by storage that fails.
  void forget() { studied_.clear(); }

  /// How often it has seen help given.
  [[nodiscard]] int checked() const { return checked_; }

 private:
  struct Sight {
    Work game;
    bool is_live = false;
    bool is_over = false;
    bool is_practice = false;
    bool is_pupils = false;
    std::string toast;
    std::string heading;
    std::size_t downloads = 0;
  };
  static Sight look_at(BrowserTab& tab);
  /// Whether the step has told a good move.
  [[nodiscard]] bool has_told(BrowserTab& tab, const Sight& now, const input::Control* used) const;

  Sight before_;
  /// The starts of games, each with the day on which it was studied.
  std::set<std::pair<std::string, Date>> studied_;
  int checked_ = 0;
};

}  // namespace gridcade::test
