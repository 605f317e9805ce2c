#include "app/table.hpp"

#include <utility>

namespace gridcade::app {

Table::Table(const PageGame& game, Records& records, Plan plan)
    : game_(&game),
      records_(&records),
      plan_(std::move(plan)),
      screen(game.make_screen()),
      shelf(game),
      session(new_session()) {
  record_key_ = record_key(kind(), session.setup());
}

Setup Table::setup_for(std::size_t map) const {
  Setup setup = plan_.options;
  setup.files = shelf[map].files;
  return setup;
}

Record Table::record_of(std::size_t map) const { return records_->of(record_key(kind(), setup_for(map))); }

Session Table::new_session() const {
  Setup setup = setup_for(plan_.map);
  if (!plan_.fixes_seed) setup.seed = platform::fresh_seed();
  AnyState start = start_accepted(kind(), setup);
  return {std::move(setup), std::move(start)};
}

void Table::settle() {
  const std::optional<std::int64_t> result = screen->result(session.now());
  if (result && records_->offer(record_key_, *result)) set_record_ = true;
}

void Table::begin() {
  settle();
  session = new_session();
  record_key_ = record_key(kind(), session.setup());
  attempted_ = set_record_ = false;
  feedback.effects.clear();
}

void Table::restart() {
  if (lives_ == 0) {
    start_tour();
    return;
  }
  if (lives_ && attempted_ && !session.now().is_last()) --*lives_;
  if (lives_ != 0) begin();
}

void Table::play_map(std::size_t index) {
  const bool tour_goes_on =
      session.now().status() == Status::won && index == plan_.map + 1 && index < kind().built_in.size();
  if (!tour_goes_on) lives_.reset();
  plan_.map = index;
  viewport = {};
  begin();
}

void Table::play(Plan plan) {
  plan_ = std::move(plan);
  play_map(plan_.map);
}

void Table::set_option(const Option& option, int value) {
  if (plan_.options.value_of(option) == value) return;
  plan_.options.choose(option, value);
  restart();
}

void Table::start_tour() {
  play_map(0);
  lives_ = tour_lives;
}

void Table::send(Command command) {
  if (session.now().is_last() || lives_ == 0) return;
  if (!std::exchange(attempted_, true)) records_->count_attempt(record_key_);
  session.send(command);
}

void Table::advance(double seconds, const HeldKeys& held) {
  if (!session.is_paused()) feedback.effects.advance(TickClock::capped(seconds));
  if (lives_ == 0) session.set_paused(true);
  const auto before_tick = [&] {
    const std::optional<Direction> way = held.latest();
    if (way && screen->repeats(session.now(), *way)) session.send_unless_busy(steer(*way));
  };
  session.advance(seconds, before_tick, [&] {
    screen->react(session.now(), feedback);
    if (session.now().is_last()) settle();
    if (lives_ && session.now().status() == Status::lost) --*lives_;
  });
}

}  // namespace gridcade::app
