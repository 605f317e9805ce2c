// Balanced chains, what the seed deals, the clock, and Work it out.
#include <set>

#include "catalog/address.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/ranking.hpp"
#include "games/mosaic/bots.hpp"
#include "mosaic/play.hpp"
#include "refusal.hpp"

namespace gridcade::mosaic {
namespace {

using doctest::Contains;

/// The worked example up to its chain, with the first number of its multiplication changed.
State before_chain(int factor, const std::string& other_factor, Options options) {
  State state = new_game(
      tiles_of(format("{} - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - {} 12 * _\n7 + 3 _ 10 -", {factor, other_factor})),
      {}, options);
  for (const Hex hex : {Hex{0, 0}, {1, -1}, {1, 0}}) lay(state, hex);
  return state;
}

TEST_CASE("a balanced result of 99 is a charge, and one of 100 scores in full and moves no further") {
  State charged = before_chain(11, "9", {.chains = Chains::balanced});
  lay(charged, {0, -1});
  CHECK(charged.score == 99 + 88);

  State burst = before_chain(10, "10", {.chains = Chains::balanced});
  lay(burst, {0, -1});
  CHECK(burst.score == 100);
  CHECK(burst.board.vortex(id_of({0, 0}, 0)).bursts);
  CHECK(burst.board.charge(id_of({0, 0}, 0)) == 0);
  CHECK(burst.board.open_blank(id_of({0, 0}, 1)).has_value());

  State wild = before_chain(10, "10", {});
  lay(wild, {0, -1});
  CHECK(wild.score == 100 + 89);
}

TEST_CASE("the seed deals only the chosen signs and numbers, in won tiles too") {
  const auto symbols_dealt = [](Symbols symbols) {
    std::set<std::string> seen;
    State state = new_game({}, Seed{3}, {.symbols = symbols, .supply = 40});
    for (; !is_over(state.status); state = after(state, best_move(state, Skill::thrifty))) {
      for (const Edge edge : state.supply.hand().back()) seen.insert(to_text(edge));
    }
    std::string text;
    for (const std::string& symbol : seen) text += symbol + ' ';
    return text;
  };
  CHECK(symbols_dealt({Signs::plus_minus, 6}) == "+ - 1 2 3 4 5 6 _ ");
  CHECK(symbols_dealt({Signs::no_divide, 7}) == "* + - 1 2 3 4 5 6 7 _ ");
  CHECK(symbols_dealt({Signs::times_divide, 10}) == "* / 1 10 2 3 4 5 6 7 8 9 _ ");
}

TEST_CASE("the supply is 20, or 90 with the clock, unless it is given") {
  const auto supply_for = [](std::string_view fragment) {
    const std::array kinds{&kind()};
    return kind().start(read_address(fragment, kinds, {}).plan.options)->value.as<State>().supply.size();
  };
  CHECK(supply_for("") == 20);
  CHECK(supply_for("supply=5") == 5);
  CHECK(supply_for("clock=on") == 90);
  CHECK(supply_for("clock=on&supply=20") == 20);
}

TEST_CASE("with the clock, the game ends at tick 10,800, and the last tick still takes a move") {
  State state = new_game({}, {}, {.has_clock = true});
  CHECK(awaits_command(state));
  lay(state, {0, 0});
  CHECK_FALSE(awaits_command(state));
  while (state.tick < 10'799) state = step(std::move(state), {});
  REQUIRE(state.status == Status::playing);
  const std::array moves{place({0, {1, 0}, 0}), place({0, {2, 0}, 0})};
  CHECK_FALSE(kind().objection(AnyState(state), moves));
  state = step(std::move(state), moves);
  CHECK(std::tuple(state.status, state.tick, state.board.tiles_laid()) == std::tuple(Status::finished, 10'800, 3UZ));
}

TEST_CASE("each calculation of a chain is asked in turn, and answers leave the score alone") {
  State state = before_chain(6, "4", {.asks_answers = true});
  CHECK(foul_of(state, give(24)) == Foul::no_question);
  lay(state, {0, -1});
  CHECK(AnyState(state).to_json().contains(R"("question":["6","*","4"])"));
  CHECK(foul_of(state, Move{0, {0, 1}, 0}) == Foul::answer_due);
  CHECK(state.latest().empty());

  state = after(state, give(22));
  CHECK(state.answers.mistake().has_value());
  CHECK(AnyState(state).to_json().contains(R"("question":["24","-","11"])"));
  state = after(state, give(13));
  CHECK_FALSE(state.answers.mistake().has_value());
  lay(state, {0, 1});
  const State guessed = after(state, give(3));
  state = after(state, give(std::nullopt));
  CHECK(std::pair(state.score, guessed.score) == std::pair<std::int64_t, std::int64_t>(130, 130));
  CHECK(AnyState(state).hash() != AnyState(guessed).hash());
  CHECK(AnyState(state).to_json().contains(
      R"("question":null,"right":2,"wrong":1,"answers":{"+":{"right":0,"wrong":0},"-":{"right":1,"wrong":0},)"
      R"("*":{"right":0,"wrong":1},"/":{"right":1,"wrong":0}})"));
}

TEST_CASE("a game waits for its last answer before it ends") {
  State state = before_chain(6, "4", {.supply = 4, .asks_answers = true});
  lay(state, {0, -1});
  CHECK(after(state, give(24)).status == Status::playing);
  CHECK(after(after(state, give(24)), give(13)).status == Status::finished);
}

TEST_CASE("answers are commands, up to the largest result") {
  const auto script = read_commands("0 answer 999999999\n0 Answer Remainder\n", kind().verbs);
  REQUIRE(script.has_value());
  std::string text;
  for (const TimedCommand& command : script->value.all()) append_command(command, text);
  CHECK(text == "0 answer 999999999\n0 answer remainder\n");
  CHECK(test::errors_of(read_commands("0 answer 1000000000", kind().verbs)) == Contains("cannot be the RESULT"));
  CHECK(test::errors_of(read_commands("0 place 0 40000 0 0", kind().verbs)) == Contains("cannot be the Q"));
}

TEST_CASE("games compete only if all their options are the same, and a daily game may have either chains") {
  std::set<Hash> keys{record_key(kind(), {})};
  for (const Option* option : kind().options) {
    Setup setup = daily_setup(kind(), Date{20261225});
    setup.choose(*option, option->names.empty() ? std::max(option->least, 2) : 1);
    CHECK(daily_date_of(kind(), setup).has_value() == (option == &chains_option));
    setup.seed = {};
    keys.insert(record_key(kind(), setup));
  }
  CHECK(keys.size() == kind().options.size() + 1);
}

}  // namespace
}  // namespace gridcade::mosaic
