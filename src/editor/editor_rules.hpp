// What the editor needs to know of one game's maps.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/grid.hpp"
#include "core/message.hpp"

namespace gridcade::editor {

/// A map as its file's symbols. It need not be playable.
using Symbols = Grid<char>;

/// What a symbol stands for. A map has only one start, so painting it moves it.
enum class Role : std::uint8_t { wall, floor, dot, pellet, door, start, target, key, ghost };

struct Brush {
  char symbol;
  Role role;
  Phrase name;
};

/// What there is to say about a map as it stands.
struct Inspection {
  bool is_playable = false;
  /// Its first fault, or else what is in it.
  std::string verdict;
  /// It can be played, but the verdict names something to mend.
  bool is_warning = false;
  /// In capitals: what it lacks.
  Phrase missing = {};
  std::vector<Cell> unreachable = {};
  std::vector<Cell> dead_ends = {};
  /// The shortest way to win, cell by cell.
  std::vector<Cell> route = {};
};

struct MapEditorRules {
  /// The wall first, and then what is left where something is erased.
  std::span<const Brush> brushes;
  /// The outer wall is part of the map.
  bool has_border;
  const char* file_ending;
  std::optional<Symbols> (*read)(std::string_view file);
  std::string (*write)(const Symbols& symbols);
  Inspection (*inspect)(const Symbols& symbols);
  /// For a file that can be played, but that a quick proof shows nobody can win.
  std::optional<Diagnostic> (*why_unwinnable)(std::string_view file) = [](std::string_view) {
    return std::optional<Diagnostic>();
  };

  [[nodiscard]] char wall() const { return brushes[0].symbol; }
  [[nodiscard]] char ground() const { return brushes[1].symbol; }
};

/// The cells that hold any of these symbols, in reading order.
inline std::vector<Cell> cells_with(const Symbols& symbols, std::string_view wanted) {
  std::vector<Cell> cells;
  for (const Cell cell : symbols.size()) {
    if (wanted.contains(symbols[cell])) cells.push_back(cell);
  }
  return cells;
}

inline CellSet set_of(const Symbols& symbols, std::string_view wanted) {
  CellSet set(symbols.size());
  for (const Cell cell : cells_with(symbols, wanted)) set.add(cell);
  return set;
}

}  // namespace gridcade::editor
