// What is remembered of games that have been deleted.
#include "store/history.hpp"

#include "store/profile.hpp"

namespace gridcade::test {
namespace {

/// 2026-12-25 at 00:00 UTC.
constexpr std::int64_t christmas_ms = 1'798'156'800'000;
constexpr Hash task_identity{5};

store::Named daily_game(int id, const char* date, std::int64_t time) {
  store::Named game = stored_game(static_cast<std::uint64_t>(id), format("{}:1", {id}));
  game.entry.set("daily", date).set("time", time).set("result", 10);
  return game;
}

store::Named attempt(std::uint64_t id, const char* revision, int hints, const char* name = "Anna", int part = 1) {
  store::Named game = stored_game(id, revision);
  game.entry.set("task", task_identity).set("name", name).set("part", part).set("hints", hints).set("undos", 1);
  return game;
}

Label::Effort effort_of_anna(Profile& profile) {
  return transact(profile.database, [](auto& each) { return store::effort_in_task(each, task_identity, "Anna", 1); });
}

/// Leaves what the second release would have stored, and starts this one.
void upgrade_from_second_release(Profile& profile) {
  std::erase_if(profile.database.rows,
                [](const auto& row) { return row.first.starts_with("finished/") || row.first.starts_with("effort/"); });
  profile.database.rows.erase("indexes");
  profile.visit();
}

/// As the player does when storage is full, where a deletion can write nothing.
void delete_all_games(Profile& profile) {
  profile.database.health = Health::full;
  for (const std::string& name : profile.names("game/")) profile.save({name, store::deletion()});
  profile.database.health = Health::working;
  REQUIRE(profile.names("game/").empty());
}

TEST_CASE("a day counts if its daily game was finished on it or later, also after the game is deleted") {
  Profile profile;
  profile.save(daily_game(1, "2026-12-24", christmas_ms));
  profile.save(daily_game(2, "2026-12-25", christmas_ms));
  profile.save(daily_game(3, "2026-12-26", christmas_ms + 86'399'999));
  store::Named unfinished = daily_game(4, "2026-12-23", christmas_ms);
  profile.save({unfinished.name, unfinished.entry.set("suspended", 1)});
  SUBCASE("stored by this release") {}
  SUBCASE("stored by the second release") { upgrade_from_second_release(profile); }

  const std::set days{Date{20261224}, Date{20261225}};
  CHECK(transact(profile.database, store::finished_days) == days);
  CHECK(transact(profile.database, [](auto& each) { return list_finished_daily_games(each, Date{20261226}); }).empty());
  delete_all_games(profile);
  CHECK(transact(profile.database, store::finished_days) == days);

  Profile elsewhere;
  elsewhere.import_text(export_of(profile.database));
  CHECK(transact(elsewhere.database, store::finished_days) == days);
}

TEST_CASE("the effort in a task counts each of a pupil's attempts once, also after it is deleted") {
  Profile profile;
  profile.save(attempt(1, "1:1", 1));
  const std::string early = export_of(profile.database);
  profile.save(attempt(1, "1:2", 2));
  profile.save(attempt(1, "1:2 2:1", 3));
  profile.save(attempt(2, "3:1", 10));
  store::Named no_move = attempt(3, "4:1", 100);
  profile.save({no_move.name, no_move.entry.set("ticks", 0)});
  profile.save(attempt(4, "5:1", 1000, "Ben"));
  profile.save(attempt(5, "6:1", 1000, "Anna", 2));
  SUBCASE("stored by this release") {}
  SUBCASE("stored by the second release") { upgrade_from_second_release(profile); }

  const Label::Effort effort{.hints = 113, .undos = 3, .attempts = 2};
  CHECK(effort_of_anna(profile) == effort);
  const std::string whole = export_of(profile.database);
  delete_all_games(profile);
  CHECK(effort_of_anna(profile) == effort);

  Profile elsewhere;
  elsewhere.import_text(early);
  for (const std::string& file : {export_of(profile.database), early, whole}) {
    profile.import_text(file);
    elsewhere.import_text(file);
    CHECK(effort_of_anna(profile) == effort);
    CHECK(effort_of_anna(elsewhere) == effort);
  }
}

TEST_CASE("an attempt that has diverged counts as two, whichever ids its copies have") {
  Profile a;
  Profile b;
  a.save(attempt(1, "1:1 2:1", 1));
  b.save(attempt(1, "1:1 3:1", 2));
  a.import_text(export_of(b.database));
  b.import_text(export_of(a.database));
  for (Profile* profile : {&a, &b}) CHECK(effort_of_anna(*profile) == Label::Effort{3, 2, 2});
}

}  // namespace
}  // namespace gridcade::test
