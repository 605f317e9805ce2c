// Deals random puzzles, grades them with the solver, and prints those that suit one place in one chapter.
// Usage: puzzle_candidates CHAPTER NUMBER [COUNT]. Both count from 1.
#include <algorithm>
#include <cstdio>
#include <limits>

#include "catalog/mosaic/chapters.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "formats/text.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/puzzle_dealing.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::mosaic {
namespace {

enum class Idea : std::uint8_t { sum, turning, penalties, seven_and_eleven, gold, charge, chain, lock };

PuzzleSize size_for(Idea idea, std::size_t rank) {
  constexpr std::array<PuzzleSize, 5> tutorial{{{2, 1, 1, 1}, {2, 2, 1, 1}, {2, 1, 1, 1}, {2, 1, 2, 1}, {3, 1, 1, 1}}};
  constexpr std::array<PuzzleSize, 5> usual{{{3, 2, 1, 1}, {3, 2, 2, 2}, {4, 3, 2, 2}, {4, 3, 3, 2}, {5, 3, 3, 3}}};
  PuzzleSize size = (idea == Idea::sum ? tutorial : usual)[rank];
  if (idea >= Idea::charge) size.laid += idea == Idea::charge ? 1 : 2;
  return size;
}

Symbols symbols_for(Idea idea) {
  if (idea == Idea::sum || idea == Idea::turning) return {Signs::plus_minus, idea == Idea::sum ? 7 : 9};
  return idea == Idea::seven_and_eleven ? Symbols{Signs::plus_minus, 9} : Symbols{};
}

/// What a part of a ledger holds.
struct Events {
  int sums = 0;
  int penalties = 0;
  int sevens = 0;
  int elevens = 0;
  int golden = 0;
  int bursts = 0;
  int jumps = 0;
  /// Jumps of a charge that a jump has made.
  int further_jumps = 0;
  std::int64_t gains = 0;
  std::string text = {};
};

Events events_of(const Board& board, std::size_t from) {
  Events events;
  std::optional<VertexId> last_jump;
  for (const Reckoning& reckoning : board.ledger().subspan(from)) {
    const Evaluation vortex = board.vortex(reckoning.vertex);
    ++(vortex.is_invalid() ? events.penalties : events.sums);
    events.sevens += vortex.tiles_won == 1 ? 1 : 0;
    events.elevens += vortex.tiles_won == 2 ? 1 : 0;
    events.golden += vortex.is_golden() ? 1 : 0;
    events.bursts += vortex.bursts ? 1 : 0;
    events.gains += std::max(vortex.points, 0);
    if (reckoning.charged_from) {
      ++events.jumps;
      events.further_jumps += std::exchange(last_jump, reckoning.vertex) == reckoning.charged_from ? 1 : 0;
    }
    events.text += reckoning.charged_from ? " > " : "; ";
    for (const Edge edge : vortex.symbols) events.text += to_text(edge) + ' ';
    events.text += format("({})", {vortex.points});
  }
  return events;
}

State played(State state, const Solution& solution) {
  for (const Move move : solution.moves) state = after(state, move);
  return state;
}

/// A charge lies beside a waiting vortex, and only a lock keeps it out.
bool has_blocked_charge(const Board& board) {
  return std::ranges::any_of(all_vertices, [&](VertexId from) {
    return board.charge(from) > 0 && std::ranges::any_of(vertex_of(from).neighbours, [&](VertexId to) {
             return board.vortex(to).verdict == Verdict::waiting;
           });
  });
}

bool has_way(const State& start, const std::function<bool(const Board&)>& fits) {
  bool is_found = false;
  Solver(start).advance(std::numeric_limits<int>::max(),
                        [&](const Solution& way) { is_found = is_found || fits(played(start, way).board); });
  return is_found;
}

/// Each of the tutorial's puzzles asks for one new thing.
bool suits_tutorial(std::size_t rank, const State& start, const Solution& best, const Events& events) {
  const Move move = *best.moves.begin();
  const std::int64_t untouched = after(start, Move{0, hex_of(start.puzzle->open.front()), 0}).score;
  if (best.score > 20 || best.score < 6 || events.sevens + events.elevens > 0) return false;
  const std::array suits{move.turns == 0, move.turns == 0 && untouched > 0 && untouched < best.score,
                         move.turns == 1 && untouched == 0, move.turns == 0 && move.slot == 1 && untouched > 0,
                         move.turns == 2 && events.sums == 2};
  return suits[rank];
}

bool needs_later_idea(Idea idea, const Events& events) {
  return (idea < Idea::gold && events.golden > 0) || (idea < Idea::charge && events.jumps > 0) ||
         (idea < Idea::chain && events.bursts > 0) || (idea != Idea::penalties && events.penalties > 0);
}

bool shows_idea(Idea idea, std::size_t rank, const State& start, const Solution& best, const Events& events) {
  const std::size_t before = start.board.ledger().size();
  const bool is_late = rank >= 3;
  if (needs_later_idea(idea, events)) return false;
  switch (idea) {
    case Idea::sum:
      return suits_tutorial(rank, start, best, events);
    case Idea::turning:
      return std::cmp_greater(events.sums, std::max(rank / 2 + 1, best.moves.size() - 1)) &&
             std::ranges::none_of(best.moves, [](Move move) { return move.turns == 0; });
    case Idea::penalties:
      // The richest sums come with a penalty that outweighs them. Late in the chapter, one is worth paying.
      return is_late ? events.penalties == 1 : events.penalties == 0 && has_way(start, [&](const Board& end) {
                                                 return events_of(end, before).gains > best.score;
                                               });
    case Idea::seven_and_eleven:
      return rank < 2 ? (rank == 0 ? events.sevens : events.elevens) > 0 : events.sevens > 0 && events.elevens > 0;
    case Idea::gold:
      return events.golden == (is_late ? 2 : 1);
    case Idea::charge:
      return events.jumps == (rank == 4 ? 2 : 1) && events.further_jumps == 0;
    case Idea::chain:
      return events.further_jumps >= (rank == 4 ? 2 : 1) && events.bursts == (is_late ? 1 : 0);
    case Idea::lock:
      return events.jumps > 0 && has_way(start, has_blocked_charge);
  }
  std::unreachable();
}

/// Prints the puzzle if it suits.
bool consider(Idea idea, std::size_t rank, const Puzzle& puzzle) {
  const State start = new_puzzle(puzzle);
  // The position itself shows no penalty, and nothing that has not been taught.
  const Events given = events_of(start.board, 0);
  const bool has_charge = std::ranges::any_of(all_vertices, [&](VertexId at) { return start.board.charge(at) > 0; });
  if (given.penalties + given.jumps + given.bursts > 0 || (idea < Idea::charge && has_charge)) return false;
  if (given.golden != (idea == Idea::lock && rank < 2 ? 1 : 0)) return false;

  State greedy = start;
  while (!is_over(greedy.status)) greedy = after(greedy, best_move(greedy, Skill::greedy));
  if (idea == Idea::lock && rank >= 2 && !has_blocked_charge(greedy.board)) return false;
  // Something must tempt the player from the start.
  if (appraise_best(start, Skill::greedy).worth <= 0) return false;
  const Proof proof = solve(start);
  if (proof.solutions > 1 || (puzzle.moves > 1 && greedy.score * 10 > proof.best.score * 8)) return false;
  const Events events = events_of(played(start, proof.best).board, start.board.ledger().size());
  if (std::cmp_less(events.sums, puzzle.moves) || !shows_idea(idea, rank, start, proof.best, events)) return false;
  std::puts(format("# best {}, greedy {}{}\n{}", {proof.best.score, greedy.score, events.text, write_puzzle(puzzle)})
                .c_str());
  return true;
}

}  // namespace
}  // namespace gridcade::mosaic

int main(int argc, char** argv) {
  using namespace gridcade;
  using namespace gridcade::mosaic;
  const auto argument = [&](int index, std::size_t most) {
    return parse_number(index < argc ? argv[index] : "", 1, static_cast<std::int64_t>(most));
  };
  const auto chapter = argument(1, chapters.size());
  const auto number = argument(2, puzzles_in_a_chapter);
  if (!chapter || !number) {
    std::puts("usage: puzzle_candidates CHAPTER NUMBER [COUNT]");
    return 2;
  }
  const auto idea = static_cast<Idea>(*chapter - 1);
  const auto rank = static_cast<std::size_t>(*number - 1);
  Random random(static_cast<Seed>(*chapter * 10 + *number), Stream::generator);
  for (std::int64_t left = argument(3, 1000).value_or(3); left > 0;)
    left -= consider(idea, rank, deal_puzzle(size_for(idea, rank), symbols_for(idea), random)) ? 1 : 0;
}
