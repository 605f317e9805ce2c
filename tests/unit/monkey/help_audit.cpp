#include "monkey/help_audit.hpp"

#include "presenters/mosaic/controls.hpp"

namespace gridcade::test {

HelpAudit::Sight HelpAudit::look_at(BrowserTab& tab) {
  const User user(tab);
  const std::string replay = user.replay();
  const std::string status = user.state("status");
  return {Work::of_replay(replay),
          !user.is("watching") && user.state("draft").empty(),
          status == "won" || status == "lost" || status == "finished",
          user.is("practice"),
          replay.contains("\nname "),
          tab.toast,
          user.heading(),
          tab.downloads.size()};
}

void HelpAudit::note_start(BrowserTab& tab) { before_ = look_at(tab); }

bool HelpAudit::has_told(BrowserTab& tab, const Sight& now, const input::Control* used) const {
  const bool is_new_toast = now.toast != before_.toast;
  if (is_new_toast && (now.toast.starts_with("Hint: ") || now.toast.starts_with("The solver wins"))) return true;
  if (now.heading == "Review" && before_.heading != "Review" && !before_.game.start.contains("Mathmosaic puzzle"))
    return true;
  if (now.downloads > before_.downloads && tab.downloads.back().key == "gridcade-puzzle.txt") return true;
  const bool could_lay = before_.is_live && !before_.is_over && before_.heading.empty() &&
                         !before_.game.start.contains("\noption players 2");
  return used == &mosaic::hint && could_lay && !before_.game.start.contains("\noption hints off");
}

std::optional<std::string> HelpAudit::find_uncounted(BrowserTab& tab, const input::Control* used) {
  const Sight now = look_at(tab);
  const Date today = utc_date(tab.date_ms());
  const bool is_same_start = now.game.start == before_.game.start;

  if (has_told(tab, now, used)) {
    ++checked_;
    if (!before_.is_pupils) studied_.emplace(before_.game.start, today);
    if (now.is_live && is_same_start && !now.is_over && !now.is_practice)
      return "A hint left this game a record:\n" + now.game.text();
  }

  const bool may_take_back =
      used == &input::control::undo || used == &input::control::rewind || used == &input::control::take_over;
  if (may_take_back && now.is_live && is_same_start && now.game.ticks < before_.game.ticks &&
      before_.game.includes(now.game)) {
    ++checked_;
    if (!now.is_practice) return "Moves were taken back, and it is no practice:\n" + now.game.text();
    if (now.game.start.contains("\noption hints off"))
      return "Moves were taken back with hints off:\n" + now.game.text();
  }

  const bool has_moved = before_.is_live && now.is_live && is_same_start && now.game.includes(before_.game) &&
                         now.game.moves != before_.game.moves;
  if (has_moved && used != nullptr && used != &input::control::undo && used != &input::control::last_game &&
      used != &input::control::daily && !now.is_practice && studied_.contains({now.game.start, today})) {
    return "This was studied today, and is no practice:\n" + now.game.text();
  }
  return std::nullopt;
}

}  // namespace gridcade::test
