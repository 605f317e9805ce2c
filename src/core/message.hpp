// Words for the user, and what was wrong with their input.
#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace gridcade {

/// A number or a piece of text to put into a sentence.
class Insert {
 public:
  // NOLINTBEGIN(*-explicit-*): these convert so that a call can simply list its inserts
  Insert(std::string_view text) : text_(text) {}
  Insert(const std::string& text) : Insert(std::string_view(text)) {}
  Insert(const char* text) : Insert(std::string_view(text)) {}
  template <std::integral Number>
  Insert(Number number) : count_(static_cast<std::int64_t>(number)), text_(std::to_string(count_)) {}
  // NOLINTEND(*-explicit-*)

  /// With its thousands set apart by spaces at which no line breaks.
  static Insert grouped(std::int64_t number);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::int64_t count() const { return count_; }

 private:
  std::int64_t count_ = 0;
  std::string text_;
};

/// Replaces each `{}` with the next insert, and each `{tile|tiles}` with the form that suits the number before it.
/// The pattern is a literal of ours, and the inserts are never searched, so a user's text cannot act as a format.
std::string format(std::string_view pattern, std::initializer_list<Insert> inserts);
/// The same in the user's language. Whatever a person reads goes through this, and nothing that a program reads.
std::string translate(const char* english, std::initializer_list<Insert> inserts = {});

/// Translations, as scripts/phrasebook.mjs packs them. With none, text stays English.
void use_phrasebook(std::string_view lines);
/// For developers: it is called for each phrase that the phrasebook lacks.
void on_missing_translation(void (*report)(const char* english));

/// A place in a file, counted from 1, in characters.
struct FilePlace {
  int line = 1;
  int column = 1;

  auto operator<=>(const FilePlace&) const = default;
};

struct Diagnostic {
  FilePlace place;
  /// The cause, and the way to mend it.
  std::string message;
  /// The offending line, or the part of it around the place, safe to show.
  std::string excerpt = {};
  /// The place's column within the excerpt.
  int excerpt_column = 1;
};

struct Diagnostics {
  std::vector<Diagnostic> errors = {};
  std::vector<Diagnostic> warnings = {};
};

/// What was read from a file, and what its author should know about it.
template <class T>
struct Accepted {
  T value;
  std::vector<Diagnostic> warnings = {};
};

/// A file's content, or the reasons for refusing it.
template <class T>
using Reading = std::expected<Accepted<T>, Diagnostics>;

/// For a fault that has no place in the file.
std::unexpected<Diagnostics> refusal_of_file(std::string message);

template <class T>
Diagnostics diagnostics_of(const Reading<T>& reading) {
  return reading ? Diagnostics{.warnings = reading->warnings} : reading.error();
}

/// The members `warnings` and `errors`.
void write_diagnostics(const Diagnostics& diagnostics, JsonWriter& json);

}  // namespace gridcade
