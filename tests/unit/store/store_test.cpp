#include <doctest/doctest.h>

#include <set>

#include "fake_storage.hpp"
#include "store/merge.hpp"

namespace gridcade::store {
namespace {

using test::FakeDatabase;

void merge_into(FakeDatabase& database, const Named& named, Source source = Source::tab) {
  test::transact(database, [&](Transaction& transaction) {
    merge(transaction, {named, source});
    return true;
  });
}

TEST_CASE("an entry that stops short of its body keeps its last field, and can be given a body") {
  for (const char* text : {"title Mine", "title Mine\n", "time 1\ntitle Mine\r"}) {
    Entry entry(text);
    entry.body = "S.T\n";
    const Entry again(entry.to_text());
    CHECK((again.text("title") == "Mine" && again.body == entry.body));
  }
}

TEST_CASE("a transaction sees its own writes among the stored rows, and writes nothing where storage is full") {
  FakeDatabase database;
  database.rows = {{"a/1", "body\n"}, {"a/2", "body\n"}, {"a/4", "body\n"}, {"a/5", "body\n"}, {"b/1", "body\n"}};
  const auto change_and_list = [](Transaction& transaction) {
    transaction.erase("a/1");
    transaction.put("a/3", Entry());
    std::string names;
    for (const Named& each : transaction.list("a/", 3)) names += each.name + " ";
    return names;
  };
  database.health = test::Health::full;
  CHECK(test::transact(database, change_and_list) == "a/2 a/3 a/4 ");
  CHECK(database.rows.contains("a/1"));
  database.health = test::Health::working;
  test::transact(database, change_and_list);
  CHECK((!database.rows.contains("a/1") && database.rows.contains("a/3")));
}

TEST_CASE("copies of a game may arrive in any order and any number of times, and the newest of each line is kept") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Random random(Seed{seed}, Stream::effects);
    // Each save adds a letter of its own. A tab goes on with its copy, or loads any earlier one as a new writer.
    std::vector<std::pair<Revision, std::string>> copies{{Revision("1:1"), "a"}};
    for (std::uint32_t save = 1; save < 12; ++save) {
      const bool goes_on = random.below(2) == 0;
      auto [revision, body] = goes_on ? copies.back() : random.one_of(copies);
      revision.advance(goes_on ? revision.last_writer() : Writer{save + 1});
      copies.emplace_back(revision, body + static_cast<char>('a' + save));
    }
    std::multiset<std::string> newest;
    for (const std::string& body : copies | std::views::values) {
      if (std::ranges::count_if(copies, [&](const auto& other) { return other.second.starts_with(body); }) == 1)
        newest.insert(body);
    }

    FakeDatabase database;
    for (int round = 0; round < 2; ++round) {
      random.shuffle(copies);
      for (const auto& [revision, body] : copies) {
        Entry game;
        game.set("revision", revision.to_text()).body = body;
        merge_into(database, {ItemId{}.name(), game});
      }
      std::multiset<std::string> stored;
      for (const Entry& game : database.items(ItemKind::game)) stored.insert(game.body);
      CAPTURE(seed);
      CHECK(std::ranges::includes(stored, newest));
      CHECK(std::ranges::adjacent_find(stored) == stored.end());
    }
  }
}

TEST_CASE("a copy that has become a second game stays that game when it is played on elsewhere") {
  FakeDatabase database;
  for (const char* revision : {"1:1 2:1", "1:1 3:1", "1:1 3:1 4:1", "1:1 3:1 4:2 5:1", "1:1 3:1 4:1"})
    merge_into(database, {ItemId{}.name(), Entry().set("revision", revision)}, Source::file);
  std::set<std::string> stored;
  for (const Entry& game : database.items(ItemKind::game)) stored.insert(game.text("revision"));
  CHECK(stored == std::set<std::string>{"1:1 2:1", "1:1 3:1 4:2 5:1"});
}

TEST_CASE("the best result is of finished games that were not practice, and each game is one attempt") {
  FakeDatabase database;
  const Hash key{7};
  for (const auto& [id, result, practice] : {std::tuple(1U, -50, ""), {2U, -40, ""}, {3U, 90, "1"}, {2U, -40, ""}}) {
    Entry game;
    game.set("revision", "1:1").set("record", key).set("ticks", 9).set("result", result).set("practice", practice);
    merge_into(database, {ItemId{ItemKind::game, Hash{id}}.name(), game});
  }
  const BestResult best = test::transact(database, [&](Transaction& each) { return best_result(each, key); });
  CHECK((best.attempts == 3 && best.result == -40 && best.game.hash == Hash{2}));
}

TEST_CASE("an entry with a damaged name is left out of an export, which can then be read") {
  FakeDatabase database;
  for (const char* name : {"current/Not a game", "current/maze"}) merge_into(database, {name, Entry().set("time", 1)});
  CHECK(read_entries(export_of(database)).at(0).name == "current/maze");
}

TEST_CASE("a file cannot delete anything or change a setting, and a journal changes only an older one") {
  FakeDatabase database;
  const auto setting = [](int time) { return Named{"setting/size", Entry().set("time", time)}; };
  const auto stored_time = [&] { return Entry(database.rows.at("setting/size")).number("time"); };
  merge_into(database, setting(5));
  merge_into(database, {"setting/size", deletion()}, Source::file);
  merge_into(database, setting(9), Source::file);
  merge_into(database, setting(4), Source::journal);
  CHECK(stored_time() == 5);
  merge_into(database, setting(6), Source::journal);
  CHECK(stored_time() == 6);
}

TEST_CASE("a hint's day never goes back, whichever tab saves last") {
  FakeDatabase database;
  for (const char* day : {"2027-01-02", "2027-01-04", "2027-01-03"})
    merge_into(database, {"studied/1", Entry().set("day", day)});
  const auto day_of = [](Transaction& transaction) {
    return transaction.get("studied/1").value_or(Entry()).text("day");
  };
  CHECK(test::transact(database, day_of) == "2027-01-04");
}

}  // namespace
}  // namespace gridcade::store
