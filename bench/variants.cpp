// The balance of Rush, Versus and the duel: bots of several strengths play the same seeds.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "catalog/arcade/kind.hpp"
#include "games/arcade/rush/bot.hpp"
#include "games/arcade/rush/rules.hpp"
#include "games/arcade/slow_bot.hpp"
#include "games/arcade/versus/bot.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade {
namespace {

constexpr std::uint32_t games = 200;

using Figures = std::vector<std::int64_t>;

std::int64_t percentile(Figures figures, std::size_t percent = 50) {
  std::ranges::sort(figures);
  return figures[figures.size() * percent / 100];
}

void print(const std::string& line) { std::puts(line.c_str()); }

}  // namespace

namespace arcade {
namespace {

/// What a player has to react to. Dots are not among these.
bool calls_for_decision(const Event& event) {
  using enum Happening;
  return std::ranges::count(std::array{player_spotted, sleeper_woke, half_cleared, half_rebuilt, pellet_eaten},
                            event.what) > 0;
}

void study_rush(const char* name, auto make_bot) {
  Figures scores;
  Figures deaths;
  Figures first_meals;
  Figures meals;
  Figures gaps;
  std::array<Figures, 3> minutes;
  for (std::uint32_t seed = 0; seed < games; ++seed) {
    Rush state = new_rush(Seed{seed});
    auto bot = make_bot(Seed{seed});
    Tick first_meal = rush_ticks;
    for (Tick last_event = 0; !is_over(state.status);) {
      const std::optional<Command> command = bot(state);
      state = step(std::move(state), commands_of(command));
      if (state.followers_on_pellet >= 3) first_meal = std::min(first_meal, state.clock);
      if (std::ranges::any_of(state.events, calls_for_decision))
        gaps.push_back(state.clock - std::exchange(last_event, state.clock));
    }
    scores.push_back(state.score);
    deaths.push_back(state.deaths);
    first_meals.push_back(first_meal / ticks_per_second);
    meals.push_back(state.story.longest_meal);
    constexpr Tick samples_a_minute = 60 * ticks_per_second / RushStory::sample_ticks;
    for (const auto* sample = state.story.samples.begin(); Figures& minute : minutes) {
      minute.push_back(sample[samples_a_minute].score - sample->score);
      sample += samples_a_minute;
    }
  }
  print(format(
      "  {}: {} ({} to {}); by minute {}, {}, {}; {} deaths; first train of 3 or more eaten after {} s (90th: {}); "
      "longest {}; 90% of events within {} ms",
      {name, percentile(scores), percentile(scores, 10), percentile(scores, 90), percentile(minutes[0]),
       percentile(minutes[1]), percentile(minutes[2]), percentile(deaths), percentile(first_meals),
       percentile(first_meals, 90), percentile(meals), percentile(gaps, 90) * 1000 / ticks_per_second}));
}

/// The smart bot is PacMan for one life.
void study_hunt(const char* name, bool is_steered) {
  int seconds = 0;
  Figures scores;
  int catches = 0;
  for (std::uint32_t seed = 0; seed < games; ++seed) {
    Setup setup = built_in_setup(kind());
    setup.seed = Seed{seed};
    setup.choose(players_option, is_steered ? 2 : 1);
    AnyState state = kind().start(setup)->value;
    SmartBot pacman(setup.seed);
    std::vector<Command> commands;
    for (; state.status() <= Status::playing; state.advance(commands)) {
      commands.clear();
      if (const std::optional<Command> command = pacman(state.as<State>())) commands.push_back(*command);
      if (const std::optional<Direction> way = is_steered ? hunting_turn(state.as<State>()) : std::nullopt)
        commands.push_back(steer_as(PlayerId::second, *way));
    }
    catches += state.status() == Status::dying ? 1 : 0;
    seconds += state.tick() / ticks_per_second;
    scores.push_back(state.as<State>().score);
  }
  print(format("  {}: a catch every {} s, which ends {}% of the rounds; PacMan's median score is {}",
               {name, seconds / std::max(catches, 1), 100 * catches / int{games}, percentile(scores)}));
}

}  // namespace
}  // namespace arcade

namespace mosaic {
namespace {

/// Each has the first move in half of the games.
void study_duel(const char* name, Opponent stronger, Opponent weaker) {
  int wins = 0;
  for (std::uint32_t seed = 0; seed < games; ++seed) {
    State state = new_game({}, Seed{seed / 2}, {.chains = Chains::balanced});
    std::int64_t lead = 0;
    for (bool is_strongers = seed % 2 == 0; !is_over(state.status); is_strongers = !is_strongers) {
      const std::int64_t before = state.score;
      state = after(state, duel_move(state, is_strongers ? stronger : weaker));
      lead += (state.score - before) * (is_strongers ? 1 : -1);
    }
    wins += lead > 0 ? 1 : 0;
  }
  print(format("  {} in {}% of the games", {name, 100 * wins / int{games}}));
}

}  // namespace
}  // namespace mosaic
}  // namespace gridcade

int main() {
  using namespace gridcade;
  using namespace gridcade::arcade;
  print(format("Rush, over {} seeds: the median score with its 10th and 90th percentiles, and other medians", {games}));
  study_rush("random", [](Seed seed) { return RandomBot(seed); });
  study_rush("beginner (400 ms, 20% of keys late)", [](Seed seed) { return slow_rush_bot(seed, 24, 20, 4); });
  study_rush("practised (250 ms, 5% of keys late)", [](Seed seed) { return slow_rush_bot(seed, 15, 5, 8); });
  study_rush("smart", [](Seed seed) { return RushBot(seed); });
  print("Versus, with the smart bot as PacMan");
  study_hunt("four ordinary ghosts", false);
  study_hunt("one of them steered", true);
  print("The duel");
  mosaic::study_duel("medium beats easy", mosaic::Opponent::medium, mosaic::Opponent::easy);
  mosaic::study_duel("hard beats medium", mosaic::Opponent::hard, mosaic::Opponent::medium);
}
