#include "games/mosaic/bots.hpp"

#include <algorithm>
#include <vector>

namespace gridcade::mosaic {
namespace {

/// Looking ahead from every move would take fifteen times as long.
constexpr std::size_t moves_looked_past = 32;

/// The easy bot picks one of so many of the best moves.
constexpr std::size_t easy_choices = 12;

/// All that a bot is told: nothing of the tiles behind the hand.
struct Position {
  Board board;
  std::vector<Tile> hand;
  const Puzzle* puzzle;
  int tile_worth;

  /// Returns what the move is worth.
  std::int64_t play(Move move) {
    const auto tile = hand.begin() + move.slot;
    const Gain gain =
        board.lay(cell_at(move.hex).value_or(CellId{}), turned(*tile, static_cast<std::size_t>(move.turns)));
    hand.erase(tile);
    return worth_of(gain);
  }
  [[nodiscard]] std::int64_t worth_of(Gain gain) const { return gain.points + std::int64_t{gain.tiles} * tile_worth; }
};

Position position_of(const State& state, Skill skill) {
  // A tile won is of no use in a puzzle, or where the supply outlasts the board.
  const bool needs_tiles = !state.puzzle && std::cmp_less(state.options.supply, cell_count);
  const std::span hand = state.supply.hand();
  return {state.board, {hand.begin(), hand.end()}, state.puzzle.get(), needs_tiles && skill != Skill::greedy ? 80 : 0};
}

/// A puzzle's open cells, or else the free cells with at least that much company.
bool is_worth_trying(const Position& position, CellId cell, int company) {
  if (!position.board.is_free(cell)) return false;
  const Puzzle* const puzzle = position.puzzle;
  if (puzzle == nullptr) return position.board.company_of(cell) >= company;
  return position.board.tiles_laid() < puzzle->laid.size() + puzzle->moves && std::ranges::contains(puzzle->open, cell);
}

/// The best few moves, best first.
std::vector<Appraisal> rank_moves(const Position& position, int company, std::size_t count) {
  std::vector<Appraisal> best;
  for (const CellId cell : all_cells) {
    if (!is_worth_trying(position, cell, company)) continue;
    for (std::size_t way = 0; way < position.hand.size() * corner_count; ++way) {
      const std::size_t slot = way / corner_count;
      const std::size_t turns = way % corner_count;
      const std::int64_t worth = position.worth_of(Board(position.board).lay(cell, turned(position.hand[slot], turns)));
      best.insert(std::ranges::find_if(best, [&](const Appraisal& each) { return each.worth < worth; }),
                  {{static_cast<int>(slot), hex_of(cell), static_cast<int>(turns)}, worth});
      if (best.size() > count) best.pop_back();
    }
  }
  return best;
}

Appraisal look_ahead(Position position, Move move) {
  Appraisal appraisal{move, position.play(move)};
  for (const Appraisal& next : rank_moves(position, 2, 1)) {
    // A little less for what comes later, so that a sure gain is not put off for ever.
    appraisal.worth += next.worth * 9 / 10;
    appraisal.follow_up = next.move;
  }
  return appraisal;
}

}  // namespace

Appraisal appraise_best(const State& state, Skill skill) {
  if (state.board.tiles_laid() == 0 && !state.puzzle) return {};
  const Position position = position_of(state, skill);
  if (skill != Skill::farsighted) return rank_moves(position, 1, 1).front();
  std::vector<Appraisal> candidates = rank_moves(position, 1, moves_looked_past);
  for (Appraisal& candidate : candidates) candidate = look_ahead(position, candidate.move);
  return *std::ranges::max_element(candidates, {}, &Appraisal::worth);
}

Appraisal appraise(const State& state, Move move) { return look_ahead(position_of(state, Skill::farsighted), move); }

Move one_of_best_moves(const State& state, std::size_t count, Random& random) {
  if (state.board.tiles_laid() == 0 && !state.puzzle) return {};
  return random.one_of(rank_moves(position_of(state, Skill::greedy), 1, count)).move;
}

Move duel_move(const State& state, Opponent strength) {
  if (state.board.tiles_laid() == 0) return {};
  const Position position = position_of(state, Skill::greedy);
  if (strength == Opponent::easy) {
    Random random(static_cast<Seed>(std::to_underlying(position_hash(state))), Stream::bot);
    return one_of_best_moves(state, easy_choices, random);
  }
  std::vector<Appraisal> candidates = rank_moves(position, 1, strength == Opponent::medium ? 1 : moves_looked_past);
  for (Appraisal& candidate : candidates) {
    Position next = position;
    next.play(candidate.move);
    for (const Appraisal& reply : rank_moves(next, 2, 1)) candidate.worth -= std::max<std::int64_t>(reply.worth, 0);
  }
  return std::ranges::max_element(candidates, {}, &Appraisal::worth)->move;
}

Move random_move(const State& state, Random& random) {
  CellId cell = random.one_of(all_cells);
  while (!state.is_open(cell)) cell = random.one_of(all_cells);
  return {random.below(static_cast<int>(state.supply.hand().size())), hex_of(cell), random.below(corner_count)};
}

}  // namespace gridcade::mosaic
