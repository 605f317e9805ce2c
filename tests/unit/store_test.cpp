#include "catalog/maze/kind.hpp"
#include "memory_backend.hpp"
#include "refusal.hpp"
#include "store/archive.hpp"
#include "store/settings.hpp"

namespace gridcade::store {
namespace {

constexpr Hash key{7};

Entry game(std::int64_t result, Hash record = key) {
  Entry entry;
  entry.set("record", to_text(record)).set("ticks", result);
  entry.set("title", "Bludiště\nbody").set("result", result).set("time", result).body =
      translate("a game\n\n  of {}\n", {result});
  return entry;
}

TEST_CASE("two tabs keep each other's results and attempts") {
  Memory memory;
  Archive one(memory);
  Archive other(memory);
  one.count_attempt(key);
  other.count_attempt(key);
  CHECK(other.file_game(game(50)));
  CHECK_FALSE(one.file_game(game(40)));
  CHECK(one.record(key).attempts == 2);
  CHECK(one.record(key).best == 50);
  CHECK(one.bests().at(0).entry.body == game(50).body);
  CHECK_FALSE(one.take_news().has_value());
}

TEST_CASE("only the newest recent games are kept") {
  Memory memory;
  Archive archive(memory);
  for (int time = 1; time <= 20; ++time) archive.file_game(game(time));
  CHECK(archive.recents().size() == Archive::most_recent_games);
  CHECK(archive.recents().front().entry.number("time") == 20);
  CHECK(archive.recents().back().entry.number("time") == 9);
}

TEST_CASE("a game in progress that another tab or an import displaces is kept, with its result") {
  Memory memory;
  Archive one(memory);
  one.keep_game_in_progress(maze::kind(), game(30));
  one.keep_game_in_progress(maze::kind(), game(40));
  CHECK(one.recents().empty());
  const std::string exported = one.export_all();

  Archive(memory).keep_game_in_progress(maze::kind(), game(2));
  CHECK_FALSE(one.holds_own_game(maze::kind()));
  CHECK(one.recents().at(0).entry.body == game(40).body);
  CHECK(one.record(key).best == 40);

  Memory elsewhere;
  Archive other(elsewhere);
  other.keep_game_in_progress(maze::kind(), game(3));
  CHECK(other.import_all(exported).has_value());
  CHECK(other.holds_own_game(maze::kind()));
  CHECK(other.recents().at(0).entry.body == game(40).body);
}

TEST_CASE("a garbled or newer entry is set aside and never overwritten, and new results are still kept") {
  for (const bool newer : {false, true}) {
    Memory memory;
    Archive(memory).file_game(game(50));
    std::string& value = memory.values.begin()->second;
    value[newer ? value.find('1') : value.size() - 2] = '2';
    const std::string unreadable = value;

    Archive archive(memory);
    CHECK_FALSE(archive.record(key).best.has_value());
    CHECK(archive.take_news().value_or("").contains("set aside"));
    CHECK(archive.file_game(game(10)));
    CHECK(value == unreadable);
    CHECK(Archive(memory).record(key).best == 10);
  }
}

TEST_CASE("with storage full, results last for the visit, and the player is told once what was not saved") {
  Memory memory;
  memory.full = true;
  Archive archive(memory);
  archive.file_game(game(5));
  CHECK(archive.take_news().value_or("").contains("your best result"));
  archive.file_game(game(6));
  CHECK_FALSE(archive.take_news().has_value());
  CHECK(archive.record(key).best == 6);
  CHECK(archive.export_all().contains("of 6"));
}

TEST_CASE("an export imports whole, keeps a better result, and changes nothing if it is cut off or newer") {
  Memory home;
  Archive from(home);
  from.file_game(game(50));
  from.file_game(game(5, Hash{8}));
  from.add_map(game(1));
  const std::string text = from.export_all();

  Memory school;
  Archive to(school);
  CHECK(test::errors_of(to.import_all(text.substr(0, text.size() - 9))) == doctest::Contains("cut off"));
  CHECK(test::errors_of(to.import_all("Gridcade data 2\nend\n")) == doctest::Contains("newer version"));
  CHECK(school.values.empty());
  CHECK(to.import_all(text)->value == 5);
  CHECK(school.values == home.values);
  to.file_game(game(9, Hash{8}));
  CHECK(to.import_all(text).has_value());
  CHECK(to.record(Hash{8}).best == 9);
}

TEST_CASE("erasing leaves only what is not ours") {
  Memory memory;
  memory.values = {{"gridcade/best/1", "garbled"}, {"another page", "its data"}};
  Archive archive(memory);
  archive.count_attempt(key);
  archive.erase_all();
  CHECK(memory.values.size() == 1);
  CHECK(memory.values.contains("another page"));
}

TEST_CASE("an entry that stops short of its body keeps its last field, and can be given a body") {
  for (const char* text : {"title Mine", "title Mine\n", "time 1\ntitle Mine\r"}) {
    Entry entry(text);
    entry.body = "S.T\n";
    const Entry again(entry.to_text());
    CHECK((again.text("title") == "Mine" && again.body == entry.body));
  }
}

TEST_CASE("settings outlast the page, two tabs keep each other's, and one that is not understood is not set") {
  Memory memory;
  Archive archive(memory);
  Settings first(archive);
  Settings second(archive);
  first.choose(setting::size, 3);
  second.choose(setting::effects, 1);
  archive.keep_setting("music", Entry().set("value", "deafening"));
  const Settings later(archive);
  CHECK(std::array{later.share(setting::size), later.share(setting::effects), later.share(setting::speed)} ==
        std::array{1.5F, 0.25F, 1.F});
  CHECK(later[setting::music] == setting::music.fallback);
}

TEST_CASE("a control has one key of the player's own and a key one control, and damaged lines are passed over") {
  Memory memory;
  Archive archive(memory);
  const auto stored = [&] {
    const Settings settings(archive);
    std::string list;
    for (const Binding& each : settings.bindings()) list += format("{}={}({});", {each.control, each.place, each.cap});
    return list;
  };
  archive.keep_setting("keys", Entry("body\nup KeyI I\nleft\nleft KeyJ\ndown KeyK K\n"));
  CHECK(stored() == "up=KeyI(I);down=KeyK(K);");
  Settings settings(archive);
  settings.bind({"up", "Numpad8", "Num 8"});
  settings.bind({"pause", "KeyK", "K"});
  CHECK(stored() == "up=Numpad8(Num 8);pause=KeyK(K);");
  settings.unbind_all();
  CHECK(stored().empty());
}

}  // namespace
}  // namespace gridcade::store
