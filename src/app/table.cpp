#include "app/table.hpp"

#include <utility>

namespace gridcade::app {

Table::Table(const PageGame& game, store::Archive& archive, const HeldKeys& held)
    : game_(&game),
      archive_(&archive),
      held_(&held),
      screen_(game.make_screen()),
      shelf_(game),
      own_(next_game()),
      own_title_(title()) {
  saved_version_ = own_version();
  refresh_record();
}

Setup Table::setup_for(std::size_t map) const {
  Setup setup = plan_.options;
  setup.files = shelf_[map].files;
  return setup;
}

Recording Table::next_game() const {
  Setup setup = setup_for(plan_.map);
  if (!plan_.fixes_seed) setup.seed = platform::fresh_seed();
  return new_recording(kind(), std::move(setup));
}

store::Record Table::record_of(std::size_t map) const {
  return archive_->record(store::record_key(kind(), setup_for(map)));
}

void Table::refresh_record() { record_ = archive_->record(store::record_key(kind(), session().recording().setup)); }

store::Entry Table::own_entry() const {
  const Recording& recording = own_.recording();
  store::Entry game = store::entry_of(recording, own_title_, platform::date_ms());
  if (const std::optional<std::int64_t> result = screen_->result(recording.timeline.last()))
    game.set("result", *result);
  return game;
}

void Table::put_away() {
  set_record_ = archive_->file_game(own_entry());
  refresh_record();
}

void Table::forget_numbers() {
  for (const Option* option : kind().options) {
    if (option->names.empty()) plan_.options.choose(*option, option->fallback);
  }
}

void Table::begin(Session session) {
  // One that has ended was put away then.
  if (own_.timeline().length() > 0 && !own_.timeline().last().is_last()) put_away();
  own_ = std::move(session);
  guest_.reset();
  own_title_ = title();
  attempted_ = own_.timeline().length() > 0;
  set_record_ = false;
  feedback_.effects.clear();
  refresh_record();
}

void Table::restart() {
  if (guest_) {
    plan_like(guest_->recording(), guest_title_);
    begin(Session(next_game()));
  } else if (lives_ == 0) {
    start_tour();
  } else {
    if (lives_ && attempted_ && !own_.timeline().last().is_last()) --*lives_;
    if (lives_ != 0) begin(Session(next_game()));
  }
}

void Table::play_map(std::size_t index) {
  const bool tour_goes_on =
      own_.now().status() == Status::won && index == plan_.map + 1 && index < kind().built_in.size();
  if (!tour_goes_on) lives_.reset();
  plan_.map = index;
  forget_numbers();
  viewport_ = {};
  begin(Session(next_game()));
}

void Table::follow(Plan plan, bool keep) {
  const std::size_t own_map = std::exchange(plan_, std::move(plan)).map;
  const Recording& own = own_.recording();
  const bool described = store::record_key(kind(), setup_for(plan_.map)) == own_key() &&
                         (!plan_.fixes_seed || plan_.options.seed == own.setup.seed) && !own.timeline.last().is_last();
  if (!keep && !described) {
    lives_.reset();
    viewport_ = {};
    begin(Session(next_game()));
    return;
  }
  plan_.map = own_map;
  for (const Option* option : kind().options) {
    if (!option->names.empty()) plan_.options.choose(*option, own.setup.value_of(*option));
  }
  stop_watching();
}

void Table::open_map(std::string title, std::vector<std::string> files) {
  const std::size_t index = shelf_.add(std::move(title), std::move(files));
  shelf_.keep(index, *archive_);
  lives_.reset();
  play_map(index);
}

void Table::set_option(const Option& option, int value) {
  if (plan_.options.value_of(option) == value) return;
  plan_.options.choose(option, value);
  guest_.reset();
  restart();
}

void Table::start_tour() {
  play_map(0);
  lives_ = tour_lives;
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

void Table::plan_like(const Recording& recording, std::string title) {
  plan_ = {.options = recording.setup, .map = shelf_.add(std::move(title), recording.setup.files)};
  plan_.options.files.clear();
  shelf_.keep(plan_.map, *archive_);
  lives_.reset();
}

bool Table::take_over() {
  const Session& shown = session();
  if (shown.recording().is_footage || (&shown != &own_ && shown.now().is_last())) return false;
  if (std::optional<Session> guest = std::exchange(guest_, std::nullopt)) {
    guest->mark_as_practice();
    plan_like(guest->recording(), guest_title_);
    begin(std::move(*guest));
  }
  own_.take_over();
  return true;
}

Hash Table::own_version() const {
  const Timeline& timeline = own_.timeline();
  // The seed of a game that has not begun is not worth another tab's game in progress.
  const Hash played = timeline.length() > 0 ? timeline.last().hash() : Hash{};
  return Hasher().add(own_key(), played, own_.recording().practice, lives_.value_or(-1)).result();
}

bool Table::save(bool leaving) {
  const Hash version = own_version();
  const bool displaced = leaving && own_.timeline().length() > 0 && !archive_->holds_own_game(kind());
  if (std::exchange(saved_version_, version) == version && !displaced) return false;
  store::Entry game = own_entry();
  if (lives_) game.set("lives", *lives_);
  archive_->keep_game_in_progress(kind(), game);
  return true;
}

void Table::resume(Recording recording, const store::Entry& stored) {
  plan_like(recording, stored.text("title"));
  archive_->adopt_game_in_progress(kind(), stored);
  forget_numbers();
  if (const auto lives = stored.number("lives"))
    lives_ = static_cast<int>(std::clamp<std::int64_t>(*lives, 0, tour_lives));
  begin(Session(std::move(recording)));
  own_.stop_watching();
  own_.set_paused(false);
  own_.set_paused(attempted_);
  saved_version_ = own_version();
}

void Table::send(Command command) {
  if (!session().is_live() || own_.now().is_last() || lives_ == 0) return;
  if (!std::exchange(attempted_, true)) {
    archive_->count_attempt(own_key());
    refresh_record();
  }
  own_.send(command);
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

void Table::advance(double seconds) {
  if (!session().is_live() || !session().is_paused()) feedback_.effects.advance(TickClock::capped(seconds));
  if (lives_ == 0 && own_.is_live()) own_.set_paused(true);
  session().advance(seconds, *this);
}

}  // namespace gridcade::app
