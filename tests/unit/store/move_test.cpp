// The move of the first release's entries from local storage into the database.
#include "store/profile.hpp"

namespace gridcade::test {
namespace {

void add_original(Profile& profile, const std::string& name, const store::Entry& entry) {
  const std::string text = entry.to_text();
  profile.local_storage.values["gridcade/" + name] =
      format("gridcade 1 {}\n{}", {to_text(Hasher().add(std::string_view(text)).result()), text});
}

store::Entry named_map(std::string_view title) {
  store::Entry map;
  map.set("game", "maze").set("title", title).body = format("{}\n", {title});
  return map;
}

std::string name_of_map(std::string_view title) { return store::map_id(named_map(title).body).name(); }

/// The second release has copied two maps and a setting. Since then, the player has deleted one map and changed the
/// setting, and the first release has stored a third map.
void fill_with_notes(Profile& profile) {
  for (const char* title : {"deleted", "kept", "new"})
    add_original(profile, format("map/{}", {title}), named_map(title));
  add_original(profile, "setting/music", store::Entry().set("value", 25));
  profile.local_storage.values["another page"] = "its data";
  profile.save({name_of_map("kept"), named_map("kept")});
  profile.save({"setting/music", store::Entry().set("value", 75)});
  for (const char* title : {"deleted", "kept"}) profile.save({"merged/" + name_of_map(title), {}});
  profile.save({"merged/setting/music", store::Entry().set("value", 25)});
  profile.save({"merged", store::Entry().set("digest", Hash{1})});
}

std::set<std::string> map_titles(store::Transaction& transaction) {
  std::set<std::string> titles;
  for (const store::Item& map : list_items(transaction, store::ItemKind::map)) titles.insert(map.entry.text("title"));
  return titles;
}

void check_moved(Profile& profile, const std::set<std::string>& titles = {"kept", "new"}) {
  CHECK(transact(profile.database, map_titles) == titles);
  CHECK(store::Entry(profile.database.rows.at("setting/music")).text("value") == "75");
  CHECK(profile.names("merged").empty());
  CHECK(profile.local_storage.keys() == std::vector<std::string>{"another page"});
}

TEST_CASE("the move obeys the notes, and removes them along with the originals") {
  Profile profile;
  fill_with_notes(profile);
  CHECK_FALSE(profile.visit());
  check_moved(profile);
  profile.visit();
  CHECK(profile.names("moved").empty());
  const int writes = profile.database.version;
  profile.visit();
  CHECK(profile.database.version == writes);
}

TEST_CASE("a setting that only the first release has changed since it was copied is moved") {
  Profile profile;
  fill_with_notes(profile);
  profile.save({"setting/music", store::Entry().set("value", 25)});
  add_original(profile, "setting/music", store::Entry().set("value", 75));
  profile.visit();
  check_moved(profile);
}

TEST_CASE("a move that is interrupted after any answer of the database loses nothing and brings nothing back") {
  for (int answers = 0, was_open = 0; was_open == 0; ++answers) {
    CAPTURE(answers);
    Profile profile;
    fill_with_notes(profile);
    {
      const Profile::Page page(profile);
      for (int answer = 0; answer < answers; ++answer) profile.database.answer_next();
      was_open = page.is_open ? 1 : 0;
    }
    profile.visit();
    check_moved(profile);
  }
}

TEST_CASE("originals whose removal was lost are not moved again") {
  for (unsigned lost = 0; lost < 16; ++lost) {
    Profile profile;
    fill_with_notes(profile);
    const auto originals = profile.local_storage.values;
    profile.visit();
    profile.save({name_of_map("new"), store::deletion()});
    for (unsigned bit = 0; const auto& original : originals | std::views::drop(1)) {
      if ((lost >> bit++ & 1U) != 0) profile.local_storage.values.insert(original);
    }
    profile.visit();
    check_moved(profile, {"kept"});
  }
}

TEST_CASE("two tabs that start together move once") {
  Profile profile;
  fill_with_notes(profile);
  const Profile::Page first(profile);
  const Profile::Page second(profile);
  profile.database.answer_all();
  check_moved(profile);
}

TEST_CASE("while the database refuses the move, the originals stay and are shown, and it is tried again") {
  for (const Health health : {Health::full, Health::blocked}) {
    Profile profile;
    fill_with_notes(profile);
    add_original(profile, "map/unwanted", named_map("unwanted"));
    profile.database.health = health;
    Profile::Page page(profile);
    profile.database.answer_all();
    CHECK(profile.local_storage.values.size() == 6);

    page.data.erase(name_of_map("unwanted"));
    std::set<std::string> shown;
    page.data.query(map_titles, [&](const std::set<std::string>& titles) { shown = titles; });
    profile.database.answer_all();
    CHECK((shown.contains("kept") && shown.contains("new") && !shown.contains("unwanted")));

    profile.database.health = Health::working;
    page.data.save({"setting/size", {}});
    profile.database.answer_all();
    check_moved(profile);
  }
}

TEST_CASE("an original that cannot be read stays, and is reported once") {
  Profile profile;
  fill_with_notes(profile);
  const std::string damaged = profile.local_storage.values["gridcade/map/new"] += "?";
  add_original(profile, "map/new+", named_map("beside"));
  CHECK(profile.visit());
  CHECK_FALSE(profile.visit());
  CHECK(profile.local_storage.values.extract("gridcade/map/new").mapped() == damaged);
  check_moved(profile, {"beside", "kept"});
}

}  // namespace
}  // namespace gridcade::test
