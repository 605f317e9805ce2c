// Topics: which facts they ask, how many, and what those score.
#include <doctest/doctest.h>

#include <map>

#include "../../parity/varied_setup.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/option_list.hpp"
#include "formats/options.hpp"
#include "replay/verifier.hpp"

namespace gridcade::mosaic {
namespace {

/// The table of docs/mathmosaic.md, written out apart from the rules.
bool is_in_table(const Topic& topic, const Fact& fact) {
  const auto [a, operation, b] = fact;
  const auto in = [](int number, int least, int most) { return number >= least && number <= most; };
  const auto listed = [&](int number) { return in(number, 2, 12) && ((topic.tables >> (number - 2)) & 1) != 0; };
  const bool is_product =
      operation == Operation::multiplication && a >= b && ((listed(a) && in(b, 1, 10)) || (listed(b) && in(a, 1, 10)));
  const bool is_quotient = operation == Operation::division && listed(b) && a % b == 0 && in(a / b, 1, 10);
  const auto adds = [&](int least, int most) {
    return fact.operation <= Operation::subtraction && in(fact.first, least, most) && in(fact.second, 1, fact.first) &&
           fact.result() <= most;
  };
  const bool is_integer =
      operation != Operation::division && in(a, -10, 10) && in(b, -10, 10) && std::min({a, b, fact.result()}) < 0;
  return std::array{false,
                    adds(1, 10),
                    adds(1, 20),
                    adds(10, 100),
                    is_product,
                    is_quotient,
                    is_product || is_quotient,
                    is_integer}[std::to_underlying(topic.kind)];
}

TopicGame topic_after(const TopicGame& game, const Command& command) { return step(game, {&command, 1}); }

/// Each answer is off by `error`.
TopicGame play_topic(TopicGame game, int error, bool avoids_sums = false) {
  Random random(static_cast<Seed>(game.random.state()), Stream::bot);
  while (!is_over(game.status) && game.tick < 5000) {
    if (const Sum* const sum = game.asked()) {
      game = topic_after(game, give(sum->fact.result() + error));
      continue;
    }
    const std::vector<Move> moves = legal_moves(game);
    const auto count = [&](Move move) { return sums_of(game, move).size(); };
    game = topic_after(game, place(avoids_sums ? std::ranges::min(moves, {}, count) : random.one_of(moves)));
  }
  return game;
}

TEST_CASE("every topic asks exactly its number of its own facts, however it is played, and wrong answers score 0") {
  for (std::uint32_t number = 0; number < 84; ++number) {
    CAPTURE(number);
    const auto start = kind().start(varied_topic(number))->value.as<TopicGame>();
    const int error = static_cast<int>(number % 4 / 2);
    const TopicGame last = play_topic(start, error, number % 3 == 0);
    REQUIRE(last.status == Status::finished);
    CHECK(std::ssize(last.answered_sums()) == start.topic.sums);
    CHECK(last.asked() == nullptr);
    CHECK(std::ranges::all_of(last.sums, [&](const Sum& sum) { return is_in_table(start.topic, sum.fact); }));
    CHECK(last.right() == (error == 0 ? start.topic.sums : 0));
    CHECK((last.score == 0) == (error != 0));
  }
}

TEST_CASE("each operator of a topic gets a quarter of the sums") {
  using enum Topic::Kind;
  for (const Topic::Kind topic : {add_10, add_20, add_100, times_divide, integers}) {
    std::map<Operation, int> counts;
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
      for (const Sum& sum : play_topic(new_topic_game({topic}, Seed{seed}), 0).sums) ++counts[sum.fact.operation];
    }
    CAPTURE(topic);
    CHECK(counts.size() == (topic == integers ? 3 : 2));
    for (const auto& each : counts) CHECK(each.second >= 10 * usual_sums / 4);
  }
}

TEST_CASE("the worked example: two sums in one move count double, and only a right answer scores") {
  TopicGame game = new_topic_game({Topic::Kind::times, 0b110'0000}, Seed{});
  const Edge times = Edge::of(Operation::multiplication);
  const auto cell = [](Hex hex) { return cell_at(hex).value_or(CellId{}); };
  game.board = Board();
  game.board.put(cell({0, -1}), {{{}, {}, Edge::of(7), {}, {}, {}}});
  game.board.put(cell({1, -1}), {{{}, {}, {}, Edge::of(3), Edge::of(8), {}}});
  game.board.put(cell({1, 0}), {{{}, {}, {}, {}, {}, times}});
  game.supply.exchange(0, {times, Edge::of(7), Edge::of(1), Edge::of(1), Edge::of(1), times});
  CHECK(foul_of(game, place({2, {0, 0}, 3})) == Foul::no_sum);
  CHECK(foul_of(game, give(56)) == Foul::no_question);

  game = topic_after(game, place({2, {0, 0}, 0}));
  CHECK(AnyState(game).to_json().contains(R"("question":["8","*","7"],"right":0,"wrong":0,"sums":20)"));
  CHECK(foul_of(game, place({0, {0, 1}, 0})) == Foul::answer_due);
  game = topic_after(game, give(56));
  CHECK(game.score == 112);
  CHECK(game.asked()->fact == Fact{7, Operation::multiplication, 3});
  CHECK(topic_after(game, give(24)).score == 112);
  CHECK(topic_after(game, give(21)).score == 154);
}

TEST_CASE("integers are read clockwise from the operator") {
  const Topic topic{Topic::Kind::integers};
  const Edge minus = Edge::of(Operation::subtraction);
  CHECK(topic.fact_of({Edge::of(7), minus, Edge::of(3)}) == Fact{3, Operation::subtraction, 7});
  CHECK_FALSE(topic.fact_of({minus, Edge::of(7), Edge::of(3)}));
  CHECK(shown_fact({-3, Operation::subtraction, -4}) == "−3 − (−4)");
  CHECK(read_fact("-3--4") == Fact{-3, Operation::subtraction, -4});
}

TEST_CASE("a board that fills starts again, and a list of facts asks only those") {
  Setup setup;
  setup.files = {"Mathmosaic facts\n7*8\n56/7\n9+6\n"};
  setup.choose(sums_option, most_sums);
  const TopicGame last = play_topic(kind().start(setup)->value.as<TopicGame>(), 0, /*avoids_sums=*/true);
  CHECK(last.first_on_board > 0);
  CHECK(last.right() == most_sums);
  for (const Sum& sum : last.sums) CHECK(std::string_view("8*7 56/7 9+6").contains(to_text(sum.fact)));
  for (const char* bad : {"", "7/2", "7/0", "8*7=56", "1000+1"}) {
    setup.files = {format("Mathmosaic facts\n{}\n", {bad})};
    CHECK_FALSE(kind().start(setup));
  }
}

TEST_CASE("a topic's options survive a replay and a stored list, and the main game's are refused or left out") {
  Setup setup;
  setup.choose(topic_option, *read_option(topic_option, "times"));
  setup.choose(tables_option, *read_option(tables_option, "8, 7"));
  setup.choose(chains_option, 1);
  const Recording recording = new_recording(kind(), setup);
  CHECK(write_options(kind(), recording.setup) == "topic times tables 7,8");
  Setup again;
  read_options(kind(), "topic times tables 7,8 sums 5", again);
  CHECK(write_options(kind(), again) == "topic times tables 7,8 sums 5");
  CHECK(ReplayVerifier(write_recording(recording), std::array{&kind()}).finish());
  for (const char* bad : {"", "1", "7,13", "seven"}) CHECK_FALSE(read_option(tables_option, bad));

  for (const Option* option :
       {&signs_option, &largest_option, &supply_option, &answers_option, &clock_option, &players_option}) {
    Setup other = setup;
    other.choose(*option, option->fallback);
    CHECK(conflict_of(kind(), other));
  }
  setup.files = built_in_files(kind(), 1UZ);
  CHECK(conflict_of(kind(), setup));
}

}  // namespace
}  // namespace gridcade::mosaic
