#include "core/message.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "catalog/maze/kind.hpp"
#include "replay/recording.hpp"

namespace gridcade {
namespace {

/// Czech, for as long as it lives. Its one phrase is "{} {tile|tiles}".
struct InCzech {
  InCzech() {
    missing().clear();
    use_phrasebook("\nTS2kO{} {dílek|dílky|dílků}\n");
    on_missing_translation([](const char* english) { missing() += english; });
  }
  ~InCzech() {
    use_phrasebook("");
    on_missing_translation(nullptr);
  }

  static std::string& missing() {
    static std::string phrases;
    return phrases;
  }
};

std::string tiles_counted() {
  std::string text;
  for (const int count : {0, 1, 2, 4, 5, 21}) text += translate("{} {tile|tiles}", {count}) + ";";
  return text;
}

TEST_CASE("inserts fill a pattern in order, and are never searched themselves") {
  CHECK(format("{} of {}.", {"{} {a|b} %s", -7}) == "{} {a|b} %s of -7.");
  CHECK(format("{} and {}", {1}) == "1 and {}");
  CHECK(format("{a|b} {}", {1}) == "{a|b} {}");
}

TEST_CASE("thousands are set apart, and still count for the form") {
  const Insert least = Insert::grouped(std::numeric_limits<std::int64_t>::min());
  CHECK(format("{};{};{};{}", {Insert::grouped(999), Insert::grouped(-999), Insert::grouped(1000), least}) ==
        "999;-999;1\u00a0000;-9\u00a0223\u00a0372\u00a0036\u00a0854\u00a0775\u00a0808");
  CHECK(format("{} {dot|dots}, {} {dot|dots}", {Insert::grouped(1), Insert::grouped(1001)}) ==
        "1 dot, 1\u00a0001 dots");
}

TEST_CASE("a word takes the form that suits its number, in English and in Czech") {
  CHECK(tiles_counted() == "0 tiles;1 tile;2 tiles;4 tiles;5 tiles;21 tiles;");
  const InCzech language;
  CHECK(tiles_counted() == "0 dílků;1 dílek;2 dílky;4 dílky;5 dílků;21 dílků;");
}

TEST_CASE("a phrase that the book lacks stays English, and is reported") {
  const InCzech language;
  CHECK(translate("") + translate("Level {}", {2}) == "Level 2");
  CHECK(InCzech::missing() == "Level {}");
}

TEST_CASE("what a program reads never goes through the phrasebook") {
  const InCzech language;
  const Recording recording = new_recording(maze::kind(), built_in_setup(maze::kind()));
  std::string text = write_recording(recording);
  LogWriter(recording).append_next(text);
  CHECK(text.contains("~GAME~\nS-"));
  CHECK(InCzech::missing().empty());
}

}  // namespace
}  // namespace gridcade
