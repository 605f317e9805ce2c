#include "app/table.hpp"

#include <utility>

namespace gridcade::app {

Table::Table(const PageGame& game, store::Archive& archive, const HeldKeys& held)
    : game_(&game), archive_(&archive), held_(&held), screen_(game.make_screen()), shelf_(game), own_(next_game()) {
  own_title_ = title();  // NOLINT(*-prefer-member-initializer): it needs the others
  saved_version_ = own_version();
  refresh_record();
}

Setup Table::setup_for(std::size_t map) {
  Setup setup = plan_.options;
  setup.files = shelf_.files(map);
  return setup;
}

std::string Table::title() const {
  if (guest_) return guest_title_;
  if (daily_) return sentence("Daily game {}", {to_text(*daily_)});
  return pinned_ ? pinned_title_ : shelf_.title(plan_.map);
}

Recording Table::next_game() {
  if (pinned_) return new_recording(kind(), *pinned_);
  Setup setup = setup_for(plan_.map);
  if (!plan_.fixes_seed) setup.seed = platform::fresh_seed();
  return new_recording(kind(), std::move(setup));
}

store::Record Table::record_of(std::size_t map) { return archive_->record(store::record_key(kind(), setup_for(map))); }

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
    if (lives_ && attempted_ && !own_.timeline().last().is_last()) --*lives_;
    if (lives_ != 0) begin(Session(next_game()));
  }
}

void Table::pin(Setup setup, std::string title) {
  for (const Option* option : kind().options) plan_.options.choose(*option, setup.value_of(*option));
  pinned_ = std::move(setup);
  pinned_title_ = std::move(title);
}

void Table::unpin() {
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
  if (daily_ == date && !own_.timeline().last().is_last()) return stop_watching();
  unpin();
  pin(daily_setup(kind(), date), to_text(date));
  begin(Session(next_game()));
}

void Table::play_draft(std::vector<std::string> files) {
  unpin();
  Setup setup = plan_.options;
  setup.files = std::move(files);
  setup.seed = platform::fresh_seed();
  pin(std::move(setup), sentence("Your draft"));
  begin(Session(next_game()));
}

void Table::race(Recording rival, std::string title) {
  unpin();
  pin(std::move(rival.setup), std::move(title));
  rival_.emplace(std::move(rival.timeline));
  begin(Session(next_game()));
}

void Table::follow(const Address& address, bool keep) {
  if (address.daily && !keep) return play_daily(*address.daily);
  const std::size_t own_map = std::exchange(plan_, address.plan).map;
  const Recording& own = own_.recording();
  const bool described = store::record_key(kind(), setup_for(plan_.map)) == own_key() &&
                         (!plan_.fixes_seed || plan_.options.seed == own.setup.seed) && !own.timeline.last().is_last();
  if (!keep && !described) {
    unpin();
    begin(Session(next_game()));
    return;
  }
  plan_.map = own_map;
  for (const Option* option : kind().options) plan_.options.choose(*option, own.setup.value_of(*option));
  stop_watching();
}

void Table::open_map(std::string title, std::vector<std::string> files) {
  const std::size_t index = shelf_.add(std::move(title), std::move(files));
  shelf_.keep(index, *archive_);
  play_map(index);
}

void Table::set_option(const Option& option, int value) {
  if (plan_.options.value_of(option) == value) return;
  plan_.options.choose(option, value);
  if (pinned_) pinned_->choose(option, value);
  guest_.reset();
  rival_.reset();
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
  unpin();
  plan_ = {.options = recording.setup};
  plan_.options.files.clear();
  if (const std::optional<Date> date = daily_date_of(kind(), recording.setup))
    return pin(recording.setup, to_text(*date));
  plan_.map = shelf_.add(std::move(title), recording.setup.files);
  shelf_.keep(plan_.map, *archive_);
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
  if (const auto lives = stored.number("lives"))
    lives_ = static_cast<int>(std::clamp<std::int64_t>(*lives, 0, tour_lives));
  begin(Session(std::move(recording)));
  own_.stop_watching();
  if (attempted_) own_.pause_with_card();
  saved_version_ = own_version();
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

void Table::redo() {
  if (own_.can_redo()) send(own_.undone());
}

void Table::show_insight(bool shown) {
  shows_insight_ = shown;
  // It would help a game that is still going on, even if that is only being looked back on.
  if (shown && !guest_ && own_.timeline().length() > 0 && !own_.timeline().last().is_last()) own_.mark_as_practice();
}

void Table::draw(view::Scene& scene) {
  if (shows_insight_) screen_->draw_insight(session(), scene);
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
