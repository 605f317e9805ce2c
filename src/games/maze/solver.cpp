#include "games/maze/solver.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/unwinnable.hpp"

namespace gridcade::maze {
namespace {

// A state's rank. Getting nearer counts for more than a step costs, or the best plan would be to wait for ever.
constexpr int rank_of_a_step = 2;
constexpr int rank_of_a_step_to_go = 3;
/// For each better state on the same cell with the same keys. It keeps the whole beam out of one trap.
constexpr int rank_of_a_repeat = 3;

constexpr std::size_t widening = 4;
constexpr std::size_t most_children = all_directions.size() + 1;

Command command_for(std::optional<Direction> way) { return way ? steer(*way) : Command{&wait_verb}; }

/// Where the ghosts move by the clock, a wait lasts until they have. Stepping at any other moment gains nothing.
State after_deciding(State state, std::optional<Direction> way) {
  state = once_ready(step(std::move(state), commands_of(command_for(way))));
  if (way || state.mode == Mode::turns) return state;
  while (!is_over(state.status) && (state.clock == 1 || state.clock % ghost_step_ticks(state.speed) != 1))
    state = step(std::move(state), {});
  return state;
}

/// A state has a bit for each cell, and the step of a hunter, which is the third ghost, may search them all.
std::int64_t work_of_a_move(const Map& map) {
  const auto area = static_cast<std::int64_t>(map.size.area());
  const std::int64_t for_cells = map.ghosts.size() > 2 ? area / 20 : std::min(area / 300, 30 + area / 10'000);
  return 12 + 2 * std::ssize(map.ghosts) + std::ssize(map.keys) / 8 + for_cells;
}

/// Of the player's cell and the keys that are left. On a large map, nearly all of the keys' words are 0.
Hasher progress_hasher(const State& state) {
  Hasher hasher;
  for (std::size_t index = 0; const std::uint64_t word : state.keys.words()) {
    if (word != 0) hasher.add(index, word);
    ++index;
  }
  return hasher.add(state.player.cell);
}

/// The smart bot sees only a few steps ahead, which on the largest maps gets further than the search's budget does.
std::optional<Solution> bots_win(State state) {
  constexpr std::size_t most_decisions = 10'000;
  Solution win{Verdict::solved};
  for (SmartBot bot(Seed{}); !is_over(state.status) && win.commands.size() < most_decisions;) {
    const std::optional<Command> command = bot(state);
    if (command) win.commands.push_back({state.tick, *command});
    state = step(std::move(state), commands_of(command));
  }
  win.steps = state.player.steps;
  return state.status == Status::won ? std::optional(win) : std::nullopt;
}

std::size_t bytes_of(const State& state) {
  return 2 * sizeof(State) + state.ghosts.size() * sizeof(Ghost) + state.keys.words().size_bytes();
}

}  // namespace

State once_ready(State state) {
  while (!is_over(state.status) && !is_player_ready(state)) state = step(std::move(state), {});
  return state;
}

Hash position_hash(const State& state) {
  Hasher hasher = progress_hasher(state);
  hasher.add(state.random.state());
  hasher.add(state.clock == 0 ? -1 : state.clock % ghost_step_ticks(state.speed),
             std::max(state.ready_at - state.clock, 0));
  for (const Ghost& ghost : state.ghosts)
    hasher.add(state.maze->size().index_of(ghost.cell), ghost.heading ? std::to_underlying(*ghost.heading) : -1);
  return hasher.result();
}

Solver::Solver(State start, Budget budget)
    : start_(once_ready(std::move(start))),
      budget_(budget),
      to_go_(*start_.maze),
      work_a_move_(work_of_a_move(start_.maze->map())),
      widest_(std::max<std::size_t>(budget.bytes / bytes_of(start_) / (most_children + 1), 1)),
      work_limit_(budget.to_find_a_win) {
  is_finished_ = is_over(start_.status) || (!start_.is_immortal && unbeatable_ghost(*start_.maze));
  if (is_finished_) best_.verdict = Verdict::impossible;
  begin_pass();
}

void Solver::begin_pass() {
  constexpr int spare_layers = 400;
  layers_left_ = 4 * to_go_.from(start_.player.cell, start_.keys) + spare_layers;
  has_left_out_ = false;
  layer_ = {{start_, {}}};
  decisions_.clear();
  kept_.clear();
}

void Solver::end_pass() {
  if (!has_left_out_) {
    best_.is_optimal = best_.verdict == Verdict::solved;
    if (!best_.is_optimal) best_.verdict = Verdict::impossible;
  }
  is_finished_ = !has_left_out_ || width_ >= widest_;
  width_ = std::min(width_ * widening, widest_);
  begin_pass();
}

bool Solver::advance(std::int64_t work) {
  for (const std::int64_t until = work_done_ + work; !is_finished_ && work_done_ < until;) {
    expand(layer_.back());
    layer_.pop_back();
    is_finished_ = is_finished_ || work_done_ >= work_limit_;
    if (layer_.empty()) next_layer();
    if (layer_.empty() && !is_finished_) end_pass();
  }
  return !is_finished_;
}

float Solver::progress() const {
  return std::min(static_cast<float>(work_done_) / static_cast<float>(work_limit_), 1.F);
}

void Solver::expand(const Node& node) {
  const auto index = static_cast<std::int32_t>(decisions_.size());
  decisions_.push_back(node.last);
  for (const Direction way : node.state.maze->paths().exits(node.state.player.cell))
    add_child(node, {index, node.state.tick, way});
  add_child(node, {index, node.state.tick, std::nullopt});
}

void Solver::add_child(const Node& node, Decision decision) {
  work_done_ += work_a_move_;
  Node child{after_deciding(node.state, decision.way), decision};
  const State& state = child.state;
  if (state.status == Status::lost) return;
  const int to_go = to_go_.from(state.player.cell, state.keys);
  const bool is_too_long = best_.verdict == Verdict::solved && state.player.steps + to_go >= best_.steps;
  if (is_too_long || state.tick >= tick_limit) {
    has_left_out_ = has_left_out_ || !is_too_long || !to_go_.is_lower_bound();
  } else if (state.status == Status::won) {
    note_win(child);
  } else {
    child.rank = rank_of_a_step * state.player.steps + rank_of_a_step_to_go * to_go;
    children_.push_back(std::move(child));
  }
}

void Solver::note_win(const Node& node) {
  if (best_.verdict != Verdict::solved) work_limit_ = std::min(work_limit_, work_done_ + budget_.to_improve_it);
  const int steps = node.state.player.steps;
  const int fewest = start_.player.steps + to_go_.from(start_.player.cell, start_.keys);
  best_ = {Verdict::solved, to_go_.is_lower_bound() && steps == fewest, steps};
  is_finished_ = best_.is_optimal;
  for (Decision each = node.last; each.previous >= 0; each = decisions_[static_cast<std::size_t>(each.previous)])
    best_.commands.push_back({each.tick, command_for(each.way)});
  std::ranges::reverse(best_.commands);
}

void Solver::next_layer() {
  const auto by_rank = [this] {
    return sorted_indices(children_.size(), [this](std::size_t one, std::size_t other) {
      return children_[one].rank < children_[other].rank;
    });
  };
  std::map<Hash, int> repeats;
  for (const std::size_t index : by_rank()) {
    Node& child = children_[index];
    child.rank += rank_of_a_repeat * repeats[progress_hasher(child.state).result()]++;
  }

  const std::size_t room = --layers_left_ > 0 ? width_ : 0;
  for (const std::size_t index : by_rank()) {
    const int steps = children_[index].state.player.steps;
    const Hash position = position_hash(children_[index].state);
    if (const auto found = kept_.find(position); found != kept_.end() && found->second <= steps) continue;
    if (layer_.size() == room) {
      has_left_out_ = true;
      break;
    }
    kept_[position] = steps;
    layer_.push_back(std::move(children_[index]));
  }
  children_.clear();
}

Solution solve(State start, Budget budget) {
  Solver solver(std::move(start), budget);
  while (solver.advance(budget.to_find_a_win)) {
  }
  return solver.solution();
}

Solution solve_or_ask_bot(const State& start, Budget budget) {
  const Solution found = solve(start, budget);
  return found.verdict == Verdict::unknown ? bots_win(start).value_or(found) : found;
}

}  // namespace gridcade::maze
