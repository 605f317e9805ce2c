// What was wrong with a file, and where.
#pragma once

#include <expected>
#include <string>
#include <vector>

#include "core/json.hpp"

namespace gridcade {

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
