// Ten years of daily puzzles: whether each is sound, how hard each day of the week is, and which take longest to make.
// The last line has the slowest dates, which bench/daily-puzzle.mjs opens in the page.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>
#include <set>

#include "catalog/daily.hpp"
#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/daily_puzzle.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

struct Weekday {
  std::vector<std::int64_t> tries;
  std::int64_t greedy_solves = 0;
  std::int64_t attempts_solved = 0;
};

constexpr int attempts_on_each = 40;

/// The maker does not go by this measure: a player who takes any of the six moves that score the most, but ends well.
bool solves_by_luck(State state, std::int64_t goal, Random& random) {
  while (!is_over(state.status)) {
    const bool is_last = state.moves_made() + 1 == state.puzzle->moves;
    state = after(state, one_of_best_moves(state, is_last ? 1 : 6, random));
  }
  return state.score == goal;
}

/// Returns whether it has one best solution.
bool measure(const State& start, Weekday& day) {
  const Proof proof = solve(start);
  std::vector<Solution> orders;
  Solver(start).advance(std::numeric_limits<int>::max(), [&](const Solution& way) {
    if (way.score == proof.best.score) orders.push_back(way);
  });
  day.tries.push_back(grade_of(start, orders).tries);
  State greedy = start;
  while (!is_over(greedy.status)) greedy = after(greedy, best_move(greedy, Skill::greedy));
  day.greedy_solves += greedy.score == proof.best.score ? 1 : 0;
  Random random(Seed{}, Stream::bot);
  for (int attempt = 0; attempt < attempts_on_each; ++attempt)
    day.attempts_solved += solves_by_luck(start, proof.best.score, random) ? 1 : 0;
  return proof.solutions == 1;
}

void print(const char* name, Weekday day) {
  std::ranges::sort(day.tries);
  const std::int64_t count = std::ssize(day.tries);
  std::puts(format("  {}: median grade {}; the greedy bot solves {}%; a lucky player {} in 1000 attempts",
                   {name, day.tries[day.tries.size() / 2], 100 * day.greedy_solves / count,
                    1000 * day.attempts_solved / attempts_on_each / count})
                .c_str());
}

}  // namespace
}  // namespace gridcade::mosaic

int main() {
  using namespace gridcade;
  using namespace gridcade::mosaic;
  constexpr std::int64_t first_day = 20'819;  // 2027-01-01
  constexpr int days = 3653;
  std::array<Weekday, 7> week;
  std::set<std::string> positions;
  std::multimap<std::chrono::microseconds, Date, std::greater<>> by_time;
  int sound = 0;
  for (int day = 0; day < days; ++day) {
    const Date date = utc_date((first_day + day) * ms_in_a_day);
    const auto began = std::chrono::steady_clock::now();
    const Setup setup = finished(make_daily_setup(kind(), {puzzle_series(kind()), date}, {}));
    by_time.emplace(std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - began),
                    date);
    positions.insert(setup.files.front().substr(setup.files.front().find("laid")));
    sound += measure(kind().start(setup)->value.as<State>(), week[static_cast<std::size_t>(weekday_of(date))]) ? 1 : 0;
  }
  std::puts(format("Of {} daily puzzles, {} have one best solution, and {} differ from all others",
                   {days, sound, positions.size()})
                .c_str());
  for (std::size_t day = 0;
       const char* name : {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"})
    print(name, week[day++]);
  std::string slowest;
  for (const auto& [time, date] : by_time | std::views::take(3))
    add_to_list(slowest, format("{} ({} ms)", {to_text(date), time.count() / 1000}));
  std::puts(format("  the slowest to make, natively: {}", {slowest}).c_str());
  return sound == days && positions.size() == days ? 0 : 1;
}
