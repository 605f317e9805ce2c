// Words for the user: filling in sentences, and translating them.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridcade {

/// A number or a piece of text to put into a sentence.
class Insert {
 public:
  // NOLINTBEGIN(*-explicit-*): these convert so that a call can simply list its inserts
  Insert(std::string_view text) : text_(text) {}
  Insert(const std::string& text) : Insert(std::string_view(text)) {}
  Insert(const char* text) : Insert(std::string_view(text)) {}
  template <std::integral Number>
  Insert(Number number) : text_(std::to_string(static_cast<std::int64_t>(number))) {}
  // NOLINTEND(*-explicit-*)

  /// With its thousands set apart by spaces at which no line breaks.
  static Insert grouped(std::int64_t number);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// A text in a table, which is translated when it is shown. Only `N_` can fill one, so the translators see them all.
class Phrase {
 public:
  constexpr Phrase() = default;

  /// For what is stored, or read by a program.
  [[nodiscard]] constexpr std::string_view english() const { return english_; }
  [[nodiscard]] constexpr bool empty() const { return *english_ == '\0'; }
  constexpr bool operator==(const Phrase& other) const { return english() == other.english(); }

 private:
  friend consteval Phrase N_(const char* english);  // NOLINT(readability-identifier-naming)

  const char* english_ = "";
};

/// Marks a string literal for translation.
consteval Phrase N_(const char* english) {  // NOLINT(readability-identifier-naming): gettext's name for it
  Phrase phrase;
  phrase.english_ = english;
  return phrase;
}

/// A string literal that is written in the call to `translate`, where xgettext finds it.
struct Literal {
  template <std::size_t Size>
  consteval Literal(const char (&english)[Size]) : phrase(N_(std::data(english))) {}  // NOLINT(*-explicit-*,*-c-arrays)

  Phrase phrase;
};

/// Replaces each `{}` with the next insert, and `{0}` to `{9}` with the insert at that index.
/// The pattern is a literal of ours, and the inserts are never searched, so a user's text cannot act as a format.
std::string format(std::string_view pattern, std::initializer_list<Insert> inserts);

/// With spaces at which no line breaks.
std::string unbroken(std::string_view text);

/// Adds a part to a list of them, unless it is empty.
void add_to_list(std::string& list, std::string_view part, std::string_view separator = ", ");
/// Takes the first part off such a list, and the separator after it.
std::string_view take_until(std::string_view& list, char separator);

/// As `format`, in the user's language. Whatever a person reads goes through this, and nothing that a program reads.
/// Inserts are always numbered, since a translation may put them in another order.
std::string translate(Phrase phrase, std::initializer_list<Insert> inserts = {});
std::string translate(Literal english, std::initializer_list<Insert> inserts = {});

/// What `translate_plural` fills in.
std::string_view plural_pattern(Phrase one, Phrase other, std::int64_t count);
/// In the form that suits `count` by the language's own rule. The count is shown only where it is among the inserts.
std::string translate_plural(Literal one, Literal other, std::integral auto count,
                             std::initializer_list<Insert> inserts) {
  return format(plural_pattern(one.phrase, other.phrase, static_cast<std::int64_t>(count)), inserts);
}
/// With the count as `{0}`.
std::string translate_plural(Literal one, Literal other, std::integral auto count) {
  return translate_plural(one, other, count, {count});
}

/// What the build makes of one file in po/.
struct Language {
  /// As in HTML: `cs`.
  const char* code;
  /// In the language itself. The player's choice is stored under it.
  std::string_view name;
  /// The codes that it serves, in lower case and with spaces between them: `cs sk`.
  std::string_view serves;

  /// The index of the plural form for a count.
  int (*plural_form)(std::uint64_t n);
};

/// English is the first.
std::span<const Language> languages();
/// For the first of a browser's languages that is served, or else English. They come best first: `de cs-cz en`.
const Language& preferred_language(std::string_view tags);
/// As scripts/languages.mjs packs them. The page leaves these out, and fetches the ones that it needs.
std::string_view translations_of(const Language& language);
/// For the whole program. Both must outlive their use. What the translations lack stays English.
void use_language(const Language& language, std::string_view translations);

/// For developers: it is called for each phrase that the language in use lacks.
void on_missing_translation(void (*report)(const char* english));

}  // namespace gridcade
