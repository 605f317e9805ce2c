// Browsers that import each other's exports.
#include <set>

#include "store/profile.hpp"

namespace gridcade::test {
namespace {

std::multiset<std::string> revisions_in(const Profile& profile, store::ItemKind kind) {
  std::multiset<std::string> revisions;
  for (const store::Entry& item : profile.database.items(kind)) revisions.insert(item.text("revision"));
  return revisions;
}

/// Those that no other includes.
std::multiset<std::string> newest_of(const std::multiset<std::string>& revisions) {
  std::multiset<std::string> newest;
  for (const std::string& one : revisions) {
    const auto includes_it = [&](const std::string& other) {
      return store::Revision(other).includes(store::Revision(one));
    };
    if (std::ranges::count_if(revisions, includes_it) == 1) newest.insert(one);
  }
  return newest;
}

TEST_CASE("a game that was played on in two browsers is two games in each after they exchange exports") {
  Profile a;
  Profile b;
  a.save(stored_game(1, "1:1 2:1"));
  b.save(stored_game(1, "1:1 3:1"));
  SUBCASE("stored by this release") {}
  SUBCASE("stored by a release that had no index of copies") {
    b.database.rows.erase(b.names("lineage/").at(0));
    b.database.rows.erase("indexes");
    b.visit();
  }
  a.import_text(export_of(b.database));
  b.import_text(export_of(a.database));
  a.import_text(export_of(b.database));
  const std::multiset<std::string> both{"1:1 2:1", "1:1 3:1"};
  CHECK(revisions_in(a, store::ItemKind::game) == both);
  CHECK(revisions_in(b, store::ItemKind::game) == both);
}

void check_last_exchange(std::span<Profile> browsers, store::ItemKind kind, const std::multiset<std::string>& newest) {
  for (Profile& browser : browsers) {
    for (Profile& other : browsers) browser.import_text(export_of(other.database));
    CHECK(revisions_in(browser, kind) == newest);
  }
}

TEST_CASE("after exchanges in any order, no copy is kept twice and none is lost") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(Seed{seed}, Stream::effects);
    const store::ItemKind kind = seed % 2 == 0 ? store::ItemKind::game : store::ItemKind::draft;
    store::Entry entry = stored_game(1, seed % 3 == 0 ? "0:2" : "1:1").entry;
    std::array<Profile, 3> browsers;
    std::multiset written{entry.text("revision")};
    for (Profile& browser : browsers) browser.save({store::ItemId{kind, Hash{1}}.name(), entry});
    std::vector<std::string> exports{export_of(browsers[0].database)};
    // Each browser has a tab, which goes on with its copy until it opens another.
    std::array<std::optional<std::pair<store::Reference, store::Writer>>, 3> tabs;

    for (std::uint32_t step = 0; step < 30; ++step) {
      const auto index = static_cast<std::size_t>(random.below(3));
      Profile& browser = browsers[index];
      if (random.below(2) == 0) {
        browser.import_text(random.below(2) == 0 ? exports.back() : random.one_of(exports));
      } else {
        const auto items = transact(browser.database, [&](auto& each) { return list_items(each, kind); });
        auto tab = tabs[index];
        if (!tab || random.below(2) == 0) tab = {reference_to(random.one_of(items)), store::Writer{step + 2}};
        auto& [copy, writer] = *tab;
        copy.revision.advance(writer);
        written.insert(copy.revision.to_text());
        browser.save({copy.id.name(), entry.set("revision", copy.revision.to_text())});
        tabs[index] = tab;
      }
      exports.push_back(export_of(browser.database));
      const std::multiset<std::string> stored = revisions_in(browser, kind);
      REQUIRE(newest_of(stored) == stored);
    }

    check_last_exchange(browsers, kind, newest_of(written));
  }
}

TEST_CASE("different games stay apart, even with the same revision") {
  Profile profile;
  std::vector games{stored_game(1, "0:1"), stored_game(2, "0:1"), stored_game(3, "7:1"), stored_game(4, "7:1")};
  games.back().entry.set("seed", 5);
  profile.import_text(store::write_entries(games));
  CHECK(profile.names("game/").size() == 4);
}

TEST_CASE("a damaged game in an export is named and left out, and the intact one is imported later") {
  const store::Named intact = [] {
    store::Named game = stored_game(1, "1:1", 3);
    game.entry.set("title", "Corridor").set("time", 1'798'200'000'000);
    return game;
  }();
  store::Named damaged = intact;
  std::string& body = damaged.entry.body;
  const std::size_t move = body.find("\n1 right");
  REQUIRE(move != std::string::npos);
  SUBCASE("a move is missing") { body.erase(move, 8); }
  SUBCASE("its end is missing") { body.resize(move + 1); }
  SUBCASE("it has no replay") { body.clear(); }
  SUBCASE("it is newer") { body.replace(body.find("replay 1"), 8, "replay 9"); }
  SUBCASE("its rival is damaged") { body += body.substr(0, move + 1); }

  Profile profile;
  const Profile::Imported first = profile.import_text(store::write_entries(std::array{damaged, stored_game(2, "2:1")}));
  CHECK(first.faults.errors.empty());
  REQUIRE(first.faults.warnings.size() == 1);
  CHECK(first.faults.warnings[0].message.contains("left out: Key Maze · Corridor · 2026-12-25."));
  CHECK(first.faults.warnings[0].place.line == 2);
  CHECK((first.count.imported == 1 && first.count.left_out == 1 && first.count.in_all == 2));
  CHECK(profile.names("game/") == std::vector{stored_game(2, "2:1").name});

  CHECK(profile.import_text(store::write_entries(std::array{intact})).faults.warnings.empty());
  profile.import_text(store::write_entries(std::array{damaged}));
  CHECK(profile.database.items(store::ItemKind::game).at(0).body == intact.entry.body);
}

TEST_CASE("an intact copy replaces a damaged game or map that is already stored, and never the other way round") {
  store::Entry map;
  map.set("game", "maze").body = "2 3\nS.T\n...\n";
  for (const store::Named& intact : {stored_game(1, "1:4", 3), store::Named{store::map_id(map.body).name(), map}}) {
    store::Named damaged = intact;
    damaged.entry.body.erase(damaged.entry.body.size() - 4);
    Profile profile;
    profile.save(damaged);
    for (const store::Named& copy : {intact, damaged}) {
      profile.import_text(store::write_entries(std::array{copy}));
      CHECK(store::Entry(profile.database.rows.at("body/" + intact.name)).body == intact.entry.body);
      CHECK(profile.names("body/").size() == 1);
    }
  }
}

TEST_CASE("an import that is cancelled says how much is in, and a second one adds the rest") {
  Profile home;
  for (std::uint64_t id = 1; id <= 9; ++id) {
    store::Named game = stored_game(id, format("{}:1", {static_cast<int>(id)}), 100);
    game.entry.set("record", Hash{7});
    home.save(game);
  }
  const std::string file = export_of(home.database);
  for (int most = 1; most < 10; ++most) {
    Profile school;
    const store::Importer::Count count = school.import_text(file, most).count;
    CHECK((count.imported == most && count.in_all == 10));
    CHECK(std::ssize(school.names("game/")) == most);
    CHECK(school.import_text(file).count.imported == 10);
    CHECK(school.database.rows == home.database.rows);
  }
}

}  // namespace
}  // namespace gridcade::test
