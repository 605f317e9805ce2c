// Which game a table plays next: a map, the tour, a daily game, a race or a test.
#include "app/table.hpp"

#include <algorithm>

namespace gridcade::app {

Setup Table::setup_for(std::size_t map) {
  Setup setup = plan_.options;
  setup.files = shelf_.files(map);
  return setup;
}

Recording Table::next_game() {
  if (pinned_) return new_recording(kind(), *pinned_);
  Setup setup = setup_for(plan_.map);
  if (!plan_.fixes_seed) setup.seed = platform::fresh_seed();
  return new_recording(kind(), setup);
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
  const Setup& setup = own_.recording().setup;
  daily_ = daily_date_of(kind(), setup);
  // An endless game's maze must be the same on another try, and the game has lives like the tour.
  if (kind().has_tour && setup.files.empty() && !rival_) {
    pin(setup, shelf_.title(kind().built_in.size()));
    lives_ = lives_.value_or(tour_lives);
  }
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
    plan_.map < kind().built_in.size() ? start_tour() : play_map(plan_.map);
  } else {
    park();
    if (lives_ && attempted_ && !own_.timeline().last().is_last()) --*lives_;
    if (lives_ != 0) begin(Session(next_game()));
  }
}

void Table::pin(Setup setup, std::string title) {
  pinned_ = std::move(setup);
  pinned_title_ = std::move(title);
}

void Table::unpin() {
  park();
  is_testing_ = false;
  pinned_.reset();
  rival_.reset();
  lives_.reset();
  viewport_ = {};
}

void Table::play_map(std::size_t index) {
  unpin();
  plan_.map = index;
  forget_numbers();
  begin(Session(next_game()));
}

bool Table::has_next_map() const {
  const bool is_endless = own_.recording().setup.files.empty();
  return kind().has_tour && own_.now().status() == Status::won &&
         (is_endless || (!pinned_ && plan_.map + 1 < kind().built_in.size()));
}

void Table::next_map() {
  const std::optional<int> lives = lives_;
  if (pinned_) {
    const Option& depth = **std::ranges::find(kind().options, "depth", &Option::name);
    pinned_->choose(depth, std::min(pinned_->value_of(depth) + 1, depth.most));
    rival_.reset();
    begin(Session(next_game()));
  } else {
    play_map(plan_.map + 1);
  }
  if (lives) lives_ = lives;
}

void Table::play_daily(Date date) {
  if (daily_ == date && !own_.timeline().last().is_last()) {
    stop_watching();
    return;
  }
  if (parked_ && daily_date_of(kind(), parked_->recording.setup) == date && resume_parked()) return;
  unpin();
  pin(daily_setup(kind(), date), to_text(date));
  begin(Session(next_game()));
}

void Table::play_draft(std::vector<std::string> files) {
  save(/*leaving=*/false);
  if (!is_testing_) parked_.reset();
  unpin();
  Setup setup = plan_.options;
  setup.files = std::move(files);
  setup.seed = platform::fresh_seed();
  pin(std::move(setup), translate("Your draft"));
  begin(Session(next_game()));
  is_testing_ = true;
}

void Table::end_test() {
  if (is_testing_ && !resume_parked()) play_map(plan_.map);
}

void Table::rejoin_race(Recording rival) {
  if (rival.timeline.start().hash() != own_.timeline().start().hash() || rival.is_position_log) return;
  pin(std::move(rival.setup), title());
  rival_.emplace(std::move(rival.timeline));
}

void Table::race(Recording rival, std::string title) {
  archive_->keep_rival(kind(), store::entry_of(rival, title, platform::date_ms()));
  unpin();
  pin(std::move(rival.setup), std::move(title));
  rival_.emplace(std::move(rival.timeline));
  begin(Session(next_game()));
}

void Table::follow(const Address& address, bool keep) {
  if (address.daily && !keep) {
    play_daily(*address.daily);
    return;
  }
  const std::size_t own_map = std::exchange(plan_, address.plan).map;
  const Recording& own = own_.recording();
  const bool described = store::old_record_key(kind(), setup_for(plan_.map)) == own_key() &&
                         (!plan_.fixes_seed || plan_.options.seed == own.setup.seed) && !own.timeline.last().is_last();
  if (!keep && !described) {
    unpin();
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
  play_map(index);
}

void Table::set_option(const Option& option, int value) {
  if (options().value_of(option) == value) return;
  park();
  plan_.options.choose(option, value);
  if (pinned_) pinned_->choose(option, value);
  guest_.reset();
  rival_.reset();
  lives_ == 0 ? restart() : begin(Session(next_game()));
}

void Table::start_tour() {
  play_map(0);
  lives_ = tour_lives;
}

void Table::plan_like(const Recording& recording, std::string title) {
  unpin();
  plan_ = {.options = recording.setup};
  plan_.options.files.clear();
  if (const std::optional<Date> date = daily_date_of(kind(), recording.setup)) {
    pin(recording.setup, to_text(*date));
    return;
  }
  plan_.map = shelf_.add(std::move(title), recording.setup.files);
  shelf_.keep(plan_.map, *archive_);
}

}  // namespace gridcade::app
