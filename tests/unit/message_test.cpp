#include "core/message.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "catalog/maze/kind.hpp"
#include "replay/log_writer.hpp"
#include "replay/recording.hpp"

namespace gridcade {
namespace {

/// A language is in use for as long as this lives.
struct InLanguage {
  explicit InLanguage(const Language& language = preferred_language("cs")) {
    missing().clear();
    use_language(language, translations_of(language));
    on_missing_translation([](const char* english) { missing() += english; });
  }
  ~InLanguage() {
    use_language(languages().front(), {});
    on_missing_translation(nullptr);
  }

  static std::string& missing() {
    static std::string phrases;
    return phrases;
  }
};

template <class Text>
concept Translatable = requires(Text text) { translate(text); };
static_assert(Translatable<Phrase> && !Translatable<const char*> && !Translatable<std::string> &&
              !Translatable<std::string_view> && !std::constructible_from<Phrase, const char*>);

std::string tiles_counted() {
  std::string text;
  for (const int count : {0, 1, 2, 4, 5, 21, -1}) text += translate_plural("{0} tile", "{0} tiles", count) + ";";
  return text;
}

TEST_CASE("inserts fill a pattern in order or by number, and are never searched themselves") {
  CHECK(format("{} of {}.", {"{} {1} %s", -7}) == "{} {1} %s of -7.");
  CHECK(format("{1}, {0} and {1}", {"a", "b"}) == "b, a and b");
  CHECK(format("{} and {}", {1}) == "1 and {}");
  for (const char* pattern : {"{1}", "{ }", "{word}", "{0", "{", "}"}) CHECK(format(pattern, {1}) == pattern);
}

TEST_CASE("thousands are set apart, and still count for the form") {
  const Insert least = Insert::grouped(std::numeric_limits<std::int64_t>::min());
  CHECK(format("{};{};{};{}", {Insert::grouped(999), Insert::grouped(-999), Insert::grouped(1000), least}) ==
        "999;-999;1\u00a0000;-9\u00a0223\u00a0372\u00a0036\u00a0854\u00a0775\u00a0808");
  CHECK(translate_plural("{0} dot", "{0} dots", 1001, {Insert::grouped(1001)}) == "1\u00a0001 dots");
}

TEST_CASE("a word takes the form that suits its number, in English and in Czech") {
  CHECK(tiles_counted() == "0 tiles;1 tile;2 tiles;4 tiles;5 tiles;21 tiles;-1 tile;");
  const InLanguage czech;
  CHECK(tiles_counted() == "0 dílků;1 dílek;2 dílky;4 dílky;5 dílků;21 dílků;-1 dílek;");
}

TEST_CASE("a phrase that the language lacks stays English, and is reported") {
  const InLanguage czech;
  CHECK(translate(Phrase()) + translate("Cellar {0}", {2}) == "Cellar 2");
  CHECK(InLanguage::missing() == "Cellar {0}");
  CHECK(translate_plural("{0} cellar", "{0} cellars", 2) == "2 cellars");
}

TEST_CASE("the preferred language is the first of the browser's that is served") {
  for (const char* tags : {"tlh cs-cz en", "sk en", "cs"}) CHECK(preferred_language(tags).name == "Čeština");
  for (const char* tags : {"en-gb cs", "csb tlh", "", " - "}) CHECK(preferred_language(tags).name == "English");
}

TEST_CASE("the catalog's values and titles are shown in the language") {
  const InLanguage czech;
  CHECK(label_of(maze::mode_option, 2) == "po tazích");
  CHECK(label_of(maze::depth_option, 7) == "7");
  CHECK(title_of(BuiltIn{N_("Level"), {}, 3}) == "Úroveň 3");
}

TEST_CASE("what a program reads is never translated") {
  const InLanguage czech;
  const Recording recording = new_recording(maze::kind(), built_in_setup(maze::kind()));
  std::string text = write_recording(recording);
  LogWriter(recording).append_next(text);
  CHECK(text.contains("~GAME~\nS-"));
  CHECK(InLanguage::missing().empty());
}

}  // namespace
}  // namespace gridcade
