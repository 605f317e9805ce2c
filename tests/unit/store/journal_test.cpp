// What a closed tab has left in local storage.
#include "store/profile.hpp"

namespace gridcade::test {
namespace {

TEST_CASE("a closed tab's game is in some journal for as long as the database refuses it") {
  for (const Health health : {Health::full, Health::blocked}) {
    Profile profile;
    profile.visit();
    profile.local_storage.values["gridcade-journal/7"] = store::write_entries(std::array{stored_game(1, "1:1")});
    profile.database.health = health;
    Profile::Page page(profile);
    while (profile.database.answer_next()) {
      CHECK(std::ranges::any_of(profile.local_storage.values,
                                [](const auto& journal) { return journal.second.contains("entry game/"); }));
    }
    profile.database.health = Health::working;
    page.data.save({"setting/size", {}});
    profile.database.answer_all();
    CHECK(profile.names("game/").size() == 1);
    CHECK(profile.local_storage.values.empty());
  }
}

}  // namespace
}  // namespace gridcade::test
