// A table in play: commands, time, watching and drawing.
#include "app/table.hpp"

#include <algorithm>

namespace gridcade::app {

Table::Table(const PageGame& game, store::Archive& archive, const HeldKeys& held)
    : game_(&game), archive_(&archive), held_(&held), screen_(game.make_screen()), shelf_(game), own_(next_game()) {
  own_title_ = title();  // NOLINT(*-prefer-member-initializer): it needs the others
  saved_version_ = own_version();
  refresh_record();
}

std::string Table::title() const {
  if (guest_) return guest_title_;
  if (daily_) return translate("Daily game {}", {to_text(*daily_)});
  return pinned_ ? pinned_title_ : shelf_.title(plan_.map);
}

void Table::watch(Recording recording, std::string title) {
  own_.set_paused(!own_.now().is_waiting());
  guest_.emplace(std::move(recording));
  guest_->play(std::nullopt);
  guest_title_ = std::move(title);
  viewport_ = {};
  feedback_.effects.clear();
  refresh_record();
}

void Table::stop_watching() {
  if (guest_) viewport_ = {};
  guest_.reset();
  if (own_.is_watching()) own_.stop_watching();
  refresh_record();
}

bool Table::take_over() {
  const Session& shown = session();
  if (shown.recording().is_position_log || (&shown != &own_ && shown.now().is_last())) return false;
  if (std::optional<Session> guest = std::exchange(guest_, std::nullopt)) {
    guest->mark_as_practice();
    plan_like(guest->recording(), guest_title_);
    begin(std::move(*guest));
  }
  own_.take_over();
  return true;
}

void Table::send(Command command) {
  if (!session().is_live() || own_.now().is_last() || lives_ == 0) return;
  if (!std::exchange(attempted_, true)) {
    archive_->count_attempt(own_key());
    refresh_record();
  }
  if (shows_insight_) own_.mark_as_practice();
  own_.send(command);
  // At once, so that the next move is judged on the board that this one leaves.
  if (kind().ticks_are_moves) own_.advance(0, *this);
}

void Table::undo() {
  if (own_.timeline().length() > 0) {
    own_.undo();
  } else if (!own_.can_redo()) {
    resume_parked();
  }
}

void Table::redo() {
  if (own_.can_redo()) send(own_.undone());
}

void Table::show_insight(bool shown) {
  shows_insight_ = shown;
  // It would help a game that is still going on, even if that is only being looked back on.
  if (shown && !guest_ && own_.timeline().length() > 0 && !own_.timeline().last().is_last()) own_.mark_as_practice();
}

void Table::draw(view::Scene& scene) {
  if (shows_insight_) screen_->draw_ghost_overlay(session(), scene);
  if (const Rival* const other = rival()) screen_->draw_rival(own_, other->before(), other->now(), scene);
  screen_->draw(session(), feedback_.effects, scene);
  feedback_.effects.draw(scene);
}

ui::Hud Table::hud() const {
  ui::Hud hud = screen_->hud(session(), record_);
  // The lead comes second, where even a narrow window shows it.
  for (const ui::Stat& stat : std::exchange(hud.stats, {})) {
    hud.stats.add_if_room(stat);
    if (hud.stats.size() > 1 || rival() == nullptr) continue;
    hud.stats.add_if_room({"LEAD", screen_->lead(own_.now(), rival()->now()), ui::Stat::Form::lead});
  }
  if (const std::optional<int> left = lives())
    hud.stats.add_if_room({"LIVES", *left, ui::Stat::Form::lives, tour_lives});
  return hud;
}

void Table::before_tick() {
  const std::optional<Direction> way = held_->latest();
  if (way && screen_->repeats(own_.now(), *way)) own_.send_unless_busy(steer(*way));
}

void Table::after_tick() {
  const AnyState& state = session().now();
  screen_->react(state, feedback_);
  if (!session().is_live() || !state.is_last()) return;
  if (lives_ && state.status() == Status::lost) lives_ = std::max(*lives_ - 1, 0);
  put_away();
}

void Table::advance(double seconds, float game_speed) {
  if (!session().is_live() || !session().is_paused()) feedback_.effects.advance(TickClock::capped(seconds));
  if (lives_ == 0 && own_.is_live()) own_.set_paused(true);
  session().advance(seconds, *this, game_speed);
  if (rival_) rival_->keep_up_with(own_.now().tick());
}

}  // namespace gridcade::app
