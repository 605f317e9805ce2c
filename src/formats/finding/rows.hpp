// Which lines of a text are the rows of a map, by one of the ways to write one.
#pragma once

#include <span>

#include "formats/text.hpp"

namespace gridcade {

/// Its symbols are in lower case.
struct Notation {
  bool is_maze;
  char32_t wall;

  [[nodiscard]] char32_t start() const { return is_maze ? U's' : U'p'; }
};

/// A line, as one notation reads it.
struct MapRow {
  MapRow(const Line& text, Notation notation);

  Line line;
  int indent = 0;
  /// In cells. On a board, that includes the indentation.
  int width = 0;
  /// These count the symbols that are not blank.
  int visible = 0;
  int known = 0;
  int walls = 0;
  int dots = 0;
  bool has_start = false;
  bool is_header = false;
};

struct FoundRows {
  Notation notation = {};
  std::vector<MapRow> rows = {};
  /// A maze's header, or the one line above that as its title. Otherwise it is the first row.
  Line first_line = {};
  /// The start of another map.
  std::optional<Line> second_start = std::nullopt;

  [[nodiscard]] bool has_start() const;
  [[nodiscard]] bool has_walls() const;
};

/// The block of lines that looks most like a map, in any notation. There may be none.
FoundRows find_rows(std::span<const Line> lines);

}  // namespace gridcade
