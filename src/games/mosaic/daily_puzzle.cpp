#include "games/mosaic/daily_puzzle.hpp"

#include <algorithm>
#include <limits>

#include "games/mosaic/puzzle_dealing.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

struct DayPlan {
  PuzzleSize size;
  Symbols symbols;
  /// The range in which `Grade::tries` must lie.
  std::int64_t least_tries;
  std::int64_t most_tries;
  bool may_start_greedily = false;
  /// Whether a charge has to jump in its solution.
  bool has_chain = false;
};

constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
constexpr auto week = std::to_array<DayPlan>({
    {{4, 2, 2, 2}, {Signs::plus_minus, 9}, 2, 3, /*may_start_greedily=*/true},
    {{4, 3, 2, 2}, {Signs::no_divide, 10}, 3, 6},
    {{5, 3, 3, 2}, {}, 4, 9},
    {{5, 4, 3, 2}, {}, 7, 20},
    {{5, 3, 3, 3}, {}, 10, 40},
    {{7, 3, 3, 3}, {}, 16, any, false, /*has_chain=*/true},
    {{5, 3, 3, 2}, {}, 4, 9},
});

/// How many of the legal moves score more at once than this one, and how many as much.
std::pair<int, int> count_rivals(const State& state, Move move) {
  const std::int64_t score = after(state, move).score;
  std::pair<int, int> counts;
  for (const CellId cell : state.puzzle->open) {
    for (std::size_t way = 0; state.is_open(cell) && way < state.supply.hand().size() * corner_count; ++way) {
      const Move rival{static_cast<int>(way / corner_count), hex_of(cell), static_cast<int>(way % corner_count)};
      const std::int64_t its_score = after(state, rival).score;
      counts.first += its_score > score ? 1 : 0;
      counts.second += its_score == score ? 1 : 0;
    }
  }
  return counts;
}

/// What can be told before it is solved: it looks tidy, and its solution may be what the day asks for.
bool is_promising(const State& start, const DayPlan& plan) {
  const Board& board = start.board;
  const bool is_tidy = std::ranges::none_of(
      board.ledger(), [&](const Reckoning& each) { return board.vortex(each.vertex).is_invalid(); });
  const auto waiting =
      std::ranges::count_if(all_vertices, [&](VertexId vertex) { return board.open_blank(vertex).has_value(); });
  const auto charges = std::ranges::count_if(all_vertices, [&](VertexId vertex) { return board.charge(vertex) > 0; });
  return is_tidy && (!plan.has_chain || (waiting > 0 && charges > 0));
}

bool suits(const State& start, std::span<const Solution> best, const DayPlan& plan) {
  const auto layout_of = [&](const Solution& solution) { return hash_of_layout(start.supply.hand(), solution); };
  if (std::ranges::any_of(best, [&](const Solution& each) { return layout_of(each) != layout_of(best.front()); }))
    return false;
  State end = start;
  for (const Move move : best.front().moves) end = after(end, move);
  const int sums = tally_of(end.board).equations - tally_of(start.board).equations;
  const bool has_chain = tally_of(end.board).chain_steps > tally_of(start.board).chain_steps;
  if (end.score <= 0 || std::cmp_less(sums, plan.size.moves) || (plan.has_chain && !has_chain)) return false;
  const Grade grade = grade_of(start, best);
  return grade.tries >= plan.least_tries && grade.tries <= plan.most_tries &&
         (plan.may_start_greedily || !grade.starts_greedily);
}

}  // namespace

Grade grade_of(const State& start, std::span<const Solution> orders) {
  Grade easiest{.tries = any};
  for (const Solution& order : orders) {
    std::int64_t tries = 1;
    for (State state = start; const Move move : order.moves) {
      const auto [better, as_good] = count_rivals(state, move);
      tries *= better + as_good;
      easiest.starts_greedily = easiest.starts_greedily || (state.moves_made() == 0 && better == 0);
      state = after(state, move);
    }
    easiest.tries = std::min(easiest.tries, tries);
  }
  return easiest;
}

std::optional<Puzzle> DailyPuzzleMaker::advance() {
  constexpr int moves_tried_at_once = 1000;
  const DayPlan& plan = week[weekday_];
  if (!candidate_) {
    const State start = new_puzzle(deal_puzzle(plan.size, plan.symbols, random_));
    if (!is_promising(start, plan)) return std::nullopt;
    candidate_ = {start, Solver(start)};
  }
  auto& [start, solver, best] = *candidate_;
  const Solver::Visitor keep_best = [&](const Solution& solution) {
    if (!best.empty() && solution.score > best.front().score) best.clear();
    if (best.empty() || solution.score == best.front().score) best.push_back(solution);
  };
  if (solver.advance(moves_tried_at_once, keep_best)) return std::nullopt;
  if (suits(start, best, plan)) return *start.puzzle;
  candidate_.reset();
  return std::nullopt;
}

}  // namespace gridcade::mosaic
