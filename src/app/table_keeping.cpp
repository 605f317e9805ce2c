// What a table keeps of its games, and how they come back.
#include "app/table.hpp"

#include <algorithm>

namespace gridcade::app {

store::Record Table::record_of(std::size_t map) {
  return archive_->record(store::old_record_key(kind(), setup_for(map)));
}

void Table::refresh_record() { record_ = archive_->record(store::old_record_key(kind(), session().recording().setup)); }

store::Entry Table::own_entry() const {
  const Recording& recording = own_.recording();
  store::Entry game = store::entry_of(recording, own_title_, platform::date_ms());
  if (const std::optional<std::int64_t> result = screen_->result(recording.timeline.last()))
    game.set("result", *result);
  if (lives_) game.set("lives", *lives_);
  if (rival_) game.set("racing", 1);
  return game;
}

void Table::put_away() {
  set_record_ = archive_->file_game(own_entry());
  refresh_record();
}

void Table::park() {
  if (is_testing_ || own_.timeline().length() == 0 || own_.timeline().last().is_last()) return;
  parked_ = {own_.recording(), own_entry()};
}

bool Table::resume_parked() {
  std::optional<Parked> parked = std::exchange(parked_, std::nullopt);
  if (!parked) return false;
  const Plan plan = plan_;
  restore(std::move(parked->recording), parked->entry);
  plan_.fixes_seed = plan.fixes_seed;
  plan_.options.seed = plan.options.seed;
  return true;
}

Hash Table::own_version() const {
  const Timeline& timeline = own_.timeline();
  // The seed of a game that has not begun is not worth another tab's game in progress.
  const Hash played = timeline.length() > 0 ? timeline.last().hash() : Hash{};
  return Hasher().add(own_key(), played, own_.recording().practice, lives_.value_or(-1), rival_.has_value()).result();
}

bool Table::save(bool leaving) {
  if (is_testing_) return false;
  const Hash version = own_version();
  const bool displaced = leaving && own_.timeline().length() > 0 && !archive_->holds_own_game(kind());
  if (std::exchange(saved_version_, version) == version && !displaced) return false;
  archive_->keep_game_in_progress(kind(), own_entry());
  return true;
}

void Table::resume(Recording recording, const store::Entry& stored) {
  archive_->adopt_game_in_progress(kind(), stored);
  restore(std::move(recording), stored);
  saved_version_ = own_version();
}

void Table::restore(Recording recording, const store::Entry& stored) {
  plan_like(recording, stored.text("title"));
  forget_numbers();
  if (const auto lives = stored.number("lives"))
    lives_ = static_cast<int>(std::clamp<std::int64_t>(*lives, 0, tour_lives));
  begin(Session(std::move(recording)));
  own_.stop_watching();
  if (attempted_) own_.pause_with_card();
}

}  // namespace gridcade::app
