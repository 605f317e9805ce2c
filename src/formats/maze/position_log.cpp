#include "formats/maze/position_log.hpp"

#include <algorithm>

#include "formats/findings.hpp"
#include "formats/limits.hpp"
#include "formats/maze/map.hpp"
#include "formats/position_log.hpp"
#include "games/maze/position_log.hpp"

namespace gridcade {
namespace {

std::optional<Cell> cell_of(std::string_view token) {
  const std::size_t colon = token.find(':');
  if (token.size() < 2 || token[1] != '-' || colon == std::string_view::npos || colon < 2) return std::nullopt;
  const auto row = parse_number(token.substr(2, colon - 2), 0, 1'000'000);
  const auto col = parse_number(token.substr(colon + 1), 0, 1'000'000);
  return row && col ? std::optional(Cell{static_cast<int>(*row - 1), static_cast<int>(*col - 1)}) : std::nullopt;
}

struct Fault {
  int column;
  std::string message;
};

/// Adds a line to the log, as the given tick, unless it has a fault.
std::optional<Fault> add_line(const Line& line, Tick tick, const maze::Map& map, maze::PositionLog& log) {
  std::vector<Cell> players;
  std::vector<Cell> ghosts;
  std::vector<std::size_t> keys;
  for (const auto& [token, column] : words_of(line, limits::ghosts + limits::keys + 2)) {
    const std::optional<Cell> cell = cell_of(token);
    if (!cell || !std::string_view("sgk").contains(token.front())) {
      return Fault{column, translate("{0} is not a place. Write it like S-1:2, G-3:4 or K-5:6.", {quote(token)})};
    }
    if (!map.size.contains(*cell) || !map.open.has(*cell)) {
      return Fault{column,
                   translate("Row {0}, column {1} is a wall or off the map. Check that this is the log's own map.",
                             {cell->row + 1, cell->col + 1})};
    }
    if (token.front() != 'k') {
      (token.front() == 's' ? players : ghosts).push_back(*cell);
      continue;
    }
    const auto key = static_cast<std::size_t>(std::ranges::lower_bound(map.keys, *cell) - map.keys.begin());
    if (key == map.keys.size() || map.keys[key] != *cell || log.key_ticks[key] != tick) {
      return Fault{column, translate("There is no key at row {0}, column {1} by now. Remove it from the line.",
                                     {cell->row + 1, cell->col + 1})};
    }
    keys.push_back(key);
  }
  if (players.size() != 1 || ghosts.size() != map.ghosts.size()) {
    return Fault{1,
                 translate("A line needs one S, and a G for each of the map's ghosts ({0}). This one has {1} and {2}.",
                           {map.ghosts.size(), players.size(), ghosts.size()})};
  }
  log.cells.push_back(players.front());
  log.cells.insert(log.cells.end(), ghosts.begin(), ghosts.end());
  for (const std::size_t key : keys) log.key_ticks[key] = tick + 1;
  log.last_tick = tick;
  return std::nullopt;
}

}  // namespace

PositionLogReader::PositionLogReader(std::string_view text)
    : text_(text), reader_(text), last_line_(find_log_divider(reader_).value_or(Line{1, text})) {
  Reading<maze::Map> map = read_maze_map({text.begin(), text.begin() + (last_line_.text.data() - text.data())});
  findings_ = Findings(diagnostics_of(map));
  if (map) map_ = std::move(map->value);
  log_.key_ticks.resize(map_.keys.size());
}

bool PositionLogReader::read_line() {
  const std::optional<Line> line = findings_.has_errors() ? std::nullopt : reader_.next();
  if (!line) return false;
  last_line_ = *line;
  const std::optional<Fault> fault = tick_ > tick_limit
                                         ? Fault{1, translate("The log goes past the limit of 24 hours of play.")}
                                         : add_line(*line, tick_, map_, log_);
  if (fault && tick_ > 0 && tick_ <= tick_limit && reader_.is_cut_short()) {
    findings_.cut_off(*line);
  } else if (fault) {
    findings_.error(*line, fault->column, fault->message);
  }
  ++tick_;
  return !fault;
}

float PositionLogReader::progress() const {
  return static_cast<float>(last_line_.text.data() - text_.data()) / static_cast<float>(text_.size());
}

Reading<maze::State> PositionLogReader::finish() {
  if (log_.cells.empty() && !findings_.has_errors()) {
    findings_.error(last_line_, 1,
                    translate("No positions follow this line. A log needs at least the line for the start."));
  }
  if (findings_.has_errors()) return findings_.refusal();
  return findings_.conclude(start_from_log(std::make_shared<maze::Maze>(std::move(map_)),
                                           std::make_shared<maze::PositionLog>(std::move(log_))));
}

void append_to_position_log(const maze::State& state, std::string& log) {
  if (state.tick == 0) {
    log += write_maze_map(state.maze->map()) + "~GAME~\n";
  } else if (!state.moved) {
    return;
  }
  const auto append = [&log](const char* letter, Cell cell) {
    log += format("{}-{}:{}\t", {letter, cell.row + 1, cell.col + 1});
  };
  append("S", state.player.cell);
  for (const maze::Ghost& ghost : state.ghosts) append("G", ghost.cell);
  for (const Cell key : state.maze->map().keys) {
    if (state.keys.has(key)) append("K", key);
  }
  log += '\n';
}

}  // namespace gridcade
