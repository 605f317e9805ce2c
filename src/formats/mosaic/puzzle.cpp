#include "formats/mosaic/puzzle.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/limits.hpp"
#include "formats/mosaic/tile_list.hpp"
#include "games/mosaic/supply.hpp"

namespace gridcade {
namespace {

using mosaic::CellId;

/// Up to a comment, and enough to see that there are too many.
std::vector<Word> puzzle_words(const Line& line) {
  std::vector<Word> words = words_of(line, 4);
  words.erase(std::ranges::find_if(words, [](const Word& word) { return word.text.starts_with('#'); }), words.end());
  return words;
}

bool opens_puzzle(std::span<const Word> words) {
  return words.size() == 2 && words[0].text == "mathmosaic" && words[1].text == "puzzle";
}

class PuzzleReader {
 public:
  explicit PuzzleReader(Findings& findings) : findings_(&findings) {}

  void take(const Line& line, std::span<const Word> words) {
    const std::string& name = words.front().text;
    if (name == "laid" && words.size() > 3) {
      const std::optional<CellId> cell = take_cell(line, words);
      puzzle_.laid.push_back({cell.value_or(CellId{}), read_tile(line, words[3].column, *findings_)});
    } else if (name == "open" && words.size() == 3) {
      const std::optional<CellId> cell = take_cell(line, words);
      if (cell) puzzle_.open.insert(std::ranges::upper_bound(puzzle_.open, *cell), *cell);
      last_open_ = line;
    } else if (name == "tile" && words.size() > 1) {
      take_tile(line, words[1]);
    } else if (name == "moves" && words.size() == 2 && !moves_line_) {
      puzzle_.moves = static_cast<std::size_t>(parse_number(words[1].text, 1, mosaic::hand_size).value_or(0));
      moves_line_ = line;
    } else if (name == "chains" && words.size() == 2 && (words[1].text == "wild" || words[1].text == "balanced")) {
      puzzle_.chains = words[1].text == "wild" ? mosaic::Chains::wild : mosaic::Chains::balanced;
    } else if (name == "title" && puzzle_.title.empty()) {
      if (words.size() > 1) take_title(line);
    } else {
      findings_->error(line, words.front().column,
                       translate("This line does not fit a puzzle. Its lines are 'laid Q R' with a tile, 'open Q R', "
                                 "'tile' with a tile, and at most one each of 'title', 'moves N' and 'chains wild'."));
    }
  }

  mosaic::Puzzle finish(const Line& last) {
    if (findings_->has_errors()) return {};
    const std::size_t tiles = puzzle_.tiles.size();
    const std::size_t cells = puzzle_.open.size();
    if (!moves_line_) puzzle_.moves = tiles;
    if (tiles == 0) {
      findings_->error(last, 1, translate("The puzzle has no tile to lay. Add one, as in: tile 6 - 2 9 + _"));
    } else if (puzzle_.moves == 0 || puzzle_.moves > tiles) {
      findings_->error(moves_line_.value_or(last), 1,
                       translate("The moves must be from 1 to the number of tiles, which is {0}.", {tiles}));
    } else if (cells < puzzle_.moves) {
      findings_->error(last_open_.value_or(last), 1,
                       translate_plural("There are too few open cells: {0} for {1} move. Add one, as in: open 0 -1",
                                        "There are too few open cells: {0} for {1} moves. Add one, as in: open 0 -1",
                                        puzzle_.moves, {cells, puzzle_.moves}));
    } else if (const std::int64_t ways = mosaic::count_ways(tiles, cells, puzzle_.moves); ways > mosaic::most_ways) {
      findings_->error(
          last_open_.value_or(last), 1,
          translate("The puzzle is too large to solve: it can be played in {0} ways, and the limit is {1}. "
                    "Open at most 12 cells, or ask for fewer moves.",
                    {Insert::grouped(ways), Insert::grouped(mosaic::most_ways)}));
    }
    return std::move(puzzle_);
  }

 private:
  std::optional<CellId> take_cell(const Line& line, std::span<const Word> words) {
    const auto coordinate = [](const Word& word) {
      return static_cast<int>(parse_number(word.text, -mosaic::board_radius, mosaic::board_radius).value_or(99));
    };
    const std::optional<CellId> cell = cell_at(mosaic::Hex{coordinate(words[1]), coordinate(words[2])});
    if (cell && named_on_line_[*cell] == 0) {
      named_on_line_[*cell] = line.number;
      return cell;
    }
    findings_->error(line, words[1].column,
                     cell
                         ? translate("This cell is on line {0} already. Name each cell once.", {named_on_line_[*cell]})
                         : translate("The cell {0}, {1} is not on the board. Keep Q, R and their sum between -4 and 4.",
                                     {quote(words[1].text), quote(words[2].text)}));
    return std::nullopt;
  }

  void take_tile(const Line& line, const Word& first_symbol) {
    puzzle_.tiles.push_back(read_tile(line, first_symbol.column, *findings_));
    if (puzzle_.tiles.size() == mosaic::hand_size + 1)
      findings_->error(line, 1, translate("A puzzle has at most three tiles. Remove this one."));
  }

  /// As it was typed, with its capitals and its commas.
  void take_title(const Line& line) {
    std::string_view text = line.text.substr(line.text.find_first_of("eE") + 1);
    text.remove_prefix(std::min(text.find_first_not_of(" \t,;"), text.size()));
    puzzle_.title = printable(text.substr(0, text.find_last_not_of(" \t,;") + 1));
    const auto letters = std::ranges::count_if(puzzle_.title, [](char byte) { return (byte & 0xc0) != 0x80; });
    if (letters > limits::title_letters)
      findings_->error(line, 1, translate("The title is past the limit of {0} letters.", {limits::title_letters}));
  }

  Findings* findings_;
  mosaic::Puzzle puzzle_;
  mosaic::ByCell<int> named_on_line_;
  std::optional<Line> last_open_;
  std::optional<Line> moves_line_;
};

std::string coordinates_of(CellId cell) { return format("{} {}", {hex_of(cell).q, hex_of(cell).r}); }

}  // namespace

bool is_puzzle(std::string_view text) {
  constexpr int lines_looked_at = 100;
  bool has_first_line = false;
  bool has_open_cell = false;
  bool has_tile = false;
  LineReader reader(text);
  for (std::optional<Line> line; (line = reader.next()) && line->number <= lines_looked_at;) {
    const std::vector<Word> words = puzzle_words(*line);
    has_first_line = has_first_line || opens_puzzle(words);
    has_open_cell = has_open_cell || (words.size() == 3 && words[0].text == "open");
    has_tile = has_tile || (words.size() > 3 && (words[0].text == "tile" || words[0].text == "laid"));
  }
  // A tile list may have any title, this one too.
  return has_first_line ? has_open_cell || has_tile || tile_list_evidence(text) == 0 : has_open_cell && has_tile;
}

Reading<mosaic::Puzzle> read_puzzle(std::string_view text) {
  Findings findings;
  LineReader reader(text);
  // Whatever stands above the first line is a heading or a comment.
  std::optional<Line> line;
  while ((line = reader.next()) && !opens_puzzle(puzzle_words(*line))) continue;
  if (!line) {
    return refusal_at(first_line_of(text), translate("A puzzle starts with the line 'Mathmosaic puzzle'. Add it."));
  }
  PuzzleReader puzzle(findings);
  Line last = *line;
  while (!findings.is_full() && (line = reader.next())) {
    if (const std::vector<Word> words = puzzle_words(*line); !words.empty()) puzzle.take(last = *line, words);
  }
  return findings.conclude(puzzle.finish(last));
}

std::string write_puzzle(const mosaic::Puzzle& puzzle) {
  std::string text = "Mathmosaic puzzle\n";
  if (!puzzle.title.empty()) text += format("title {}\n", {puzzle.title});
  if (puzzle.chains == mosaic::Chains::wild) text += "chains wild\n";
  for (const auto& [cell, tile] : puzzle.laid)
    text += format("laid {}  {}", {coordinates_of(cell), write_tile_list({&tile, 1})});
  for (const CellId cell : puzzle.open) text += format("open {}\n", {coordinates_of(cell)});
  for (const mosaic::Tile& tile : puzzle.tiles) text += "tile " + write_tile_list({&tile, 1});
  if (puzzle.moves < puzzle.tiles.size()) text += format("moves {}\n", {puzzle.moves});
  return text;
}

}  // namespace gridcade
