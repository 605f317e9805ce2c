#include "catalog/mosaic/kind.hpp"

#include "embedded/mosaic_files.hpp"
#include "formats/limits.hpp"
#include "formats/mosaic/fact_list.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "formats/mosaic/tile_list.hpp"
#include "games/mosaic/daily_puzzle.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::mosaic {
namespace {

constexpr std::array verbs{&place_verb, &answer_verb, &remainder_verb};
constexpr std::array options{&chains_option,   &signs_option, &largest_option, &supply_option,
                             &answers_option,  &hints_option, &clock_option,   &players_option,
                             &opponent_option, &topic_option, &tables_option,  &sums_option};
constexpr std::array variants{Variant{N_("Duel"), &players_option, 2}};

std::string title_of_puzzle_on(Date date) { return "Daily puzzle " + to_text(date); }

Job<std::string> make_daily_puzzle(Date date) {
  return [date, maker = DailyPuzzleMaker(Seed{std::to_underlying(date)}, weekday_of(date))]() mutable {
    return maker.advance().transform([&](Puzzle puzzle) {
      puzzle.title = title_of_puzzle_on(date);
      return write_puzzle(puzzle);
    });
  };
}

bool is_puzzle_of(Date date, std::string_view file) {
  return file.contains(format("\ntitle {}\n", {title_of_puzzle_on(date)}));
}

constexpr DailyPuzzles daily_puzzles{make_daily_puzzle, is_puzzle_of};
constexpr std::array dailies{DailySeries{N_("Daily mosaic")},
                             DailySeries{N_("Daily puzzle"), "puzzle", nullptr, &daily_puzzles}};

constexpr auto built_in = [] {
  static_assert(embedded::mosaic_files.size() == puzzle_count + 1);
  const std::span files = embedded::mosaic_files;
  std::array<BuiltIn, first_puzzle + puzzle_count> all{{{N_("A new deal"), {}}, {N_("A sample list"), files.last(1)}}};
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    all[first_puzzle + index] = {chapter_of(index).title, files.subspan(index, 1),
                                 static_cast<int>(index % puzzles_in_a_chapter) + 1};
  }
  return all;
}();

int evidence(std::string_view text) {
  return is_puzzle(text) || is_fact_list(text) ? static_cast<int>(text.size()) + 1 : tile_list_evidence(text);
}

std::optional<Conflict> conflict(const Setup& setup) {
  if (const std::optional<Conflict> found = is_topic(setup) ? conflict_with_topic(setup) : std::nullopt) return found;
  for (const Option* option : {&tables_option, &sums_option}) {
    if (setup.value_of(*option) != option->fallback && !is_topic(setup))
      return Conflict{option, N_("Only a topic has tables and sums.")};
  }
  if (!is_for_two(setup)) {
    if (setup.value_of(opponent_option) == opponent_option.fallback) return std::nullopt;
    return Conflict{&opponent_option, N_("Only a game for two players has an opponent.")};
  }
  const Options chosen = options_of(setup);
  if (chosen.has_clock)
    return Conflict{&clock_option, N_("A duel has no clock, since one player could use up the time.")};
  if (chosen.asks_answers)
    return Conflict{&answers_option, N_("A duel shows the results, since answers score nothing.")};
  if (!setup.files.empty() && is_puzzle(check_text(setup.files.front(), limits::map_bytes).value_or("")))
    return Conflict{&players_option, N_("A puzzle is for one player.")};
  return std::nullopt;
}

Reading<AnyState> deal(std::vector<Tile> list, const Setup& setup) {
  State state = new_game(std::move(list), setup.seed, options_of(setup));
  if (is_for_two(setup)) state.duel = {static_cast<Opponent>(setup.value_of(opponent_option))};
  return Accepted{AnyState(std::move(state))};
}

Reading<AnyState> start(const Setup& setup) {
  if (is_topic(setup)) return start_topic(setup);
  if (setup.files.empty()) return deal({}, setup);
  const auto text = check_text(setup.files.front(), limits::map_bytes);
  if (!text) return std::unexpected(text.error());
  if (is_puzzle(*text)) {
    Reading<Puzzle> puzzle = read_puzzle(*text);
    if (!puzzle) return std::unexpected(std::move(puzzle.error()));
    return Accepted{AnyState(new_puzzle(std::move(puzzle->value), options_of(setup)))};
  }
  Reading<std::vector<Tile>> list = read_tile_list(setup.files.front());
  if (!list) return std::unexpected(std::move(list.error()));
  return deal(std::move(list->value), setup);
}

std::vector<std::string> clean_files(const AnyState& any) {
  if (any.holds<TopicGame>()) {
    const std::vector<Fact>* const list = any.as<TopicGame>().topic.list.get();
    return list != nullptr ? std::vector{write_fact_list(*list)} : std::vector<std::string>();
  }
  const auto& state = any.as<State>();
  if (state.supply.list().empty()) return {};
  return {state.puzzle ? write_puzzle(*state.puzzle) : write_tile_list(state.supply.list())};
}

std::optional<std::int64_t> result(const AnyState& state) {
  return state.as<State>().duel ? std::nullopt : final_score(state);
}

/// The tiles that follow a list's last come from the seed.
std::optional<Seed> seed_of_list(const std::vector<std::string>& files) {
  if (files.empty() || is_puzzle(files.front()) || is_fact_list(files.front())) return std::nullopt;
  return static_cast<Seed>(std::to_underlying(Hasher().add(std::string_view(files.front())).result()));
}

std::string own_title(const AnyState& start) {
  const Puzzle* const puzzle = start.as<State>().puzzle.get();
  return puzzle != nullptr ? puzzle->title : "";
}

void drop_unused_options(const AnyState& start, Setup& setup) {
  if (start.holds<TopicGame>()) {
    for (const Option* option : options) {
      const bool is_used = option == &topic_option || option == &sums_option || option == &hints_option ||
                           (option == &tables_option && start.as<TopicGame>().topic.has_tables());
      if (!is_used) setup.leave_out(*option);
    }
  }
  if (!start.as<State>().puzzle) return;
  for (const Option* option : options) {
    if (option != &answers_option && option != &hints_option) setup.leave_out(*option);
  }
}

std::optional<Foul> foul_of_last(const AnyState& any, Commands commands) {
  const Commands earlier = commands.first(commands.size() - 1);
  if (any.holds<TopicGame>()) return foul_of(step(any.as<TopicGame>(), earlier), commands.back());
  State state = any.as<State>();
  state.options.has_clock = false;  // it runs out only after a tick's commands
  return foul_of(step(std::move(state), earlier), commands.back());
}

std::optional<std::string> objection(const AnyState& any, Commands commands) {
  const std::optional<Foul> foul = foul_of_last(any, commands);
  if (!foul) return std::nullopt;
  const Move move = move_of(commands.back());
  switch (*foul) {
    case Foul::game_over:
      return translate("The game is over before this move. Remove the line.");
    case Foul::answer_due:
      return translate(
          "The last move's result is still asked for. Give it first, as in 'answer 24' or 'answer remainder'.");
    case Foul::no_question:
      return translate("No result is asked for here. Remove the line.");
    case Foul::no_such_slot:
      return translate("The hand has no slot {0}. Use one from 0 to {1}.",
                       {move.slot, any.as<State>().supply.hand().size() - 1});
    case Foul::no_such_turn:
      return translate("{0} cannot be the number of turns. Use 0 to 5.", {move.turns});
    case Foul::off_the_board:
      return translate("The cell {0}, {1} is not on the board. Keep Q, R and their sum between -4 and 4.",
                       {move.hex.q, move.hex.r});
    case Foul::cell_taken:
      return translate("The cell {0}, {1} has a tile already. Choose a free one.", {move.hex.q, move.hex.r});
    case Foul::cell_not_open:
      return translate("The cell {0}, {1} is not one of the puzzle's open cells.", {move.hex.q, move.hex.r});
    case Foul::no_sum:
      return translate("A move must make a sum of the topic, or if none can, touch two tiles.");
  }
  std::unreachable();
}

std::optional<AnswerCounts> answer_counts(const AnyState& any) {
  AnswerCounts counts;
  if (any.holds<TopicGame>()) {
    for (const Sum& sum : any.as<TopicGame>().answered_sums()) {
      AnswerCount& count = counts[std::to_underlying(sum.fact.operation)];
      ++(sum.is_right() ? count.right : count.wrong);
    }
    return counts;
  }
  const auto& state = any.as<State>();
  if (!state.options.asks_answers) return std::nullopt;
  using enum Operation;
  using enum Edge::Kind;
  for (const auto& [question, sign] :
       {std::pair{addition, plus}, {subtraction, minus}, {multiplication, times}, {division, divide}}) {
    const auto [right, wrong] = state.answers.count(sign);
    counts[std::to_underlying(question)] = {right, wrong};
  }
  return counts;
}

int sums_set(const AnyState& any) { return any.holds<TopicGame>() ? any.as<TopicGame>().topic.sums : 0; }

std::vector<AnsweredFact> answered_facts(const AnyState& any) {
  std::vector<AnsweredFact> facts;
  for (const Sum& sum : any.as<TopicGame>().answered_sums()) facts.push_back({sum.fact, sum.given});
  return facts;
}

Setup practice_of(std::span<const Fact> facts) {
  Setup setup;
  setup.files = {write_fact_list(facts)};
  setup.choose(hints_option, 1);
  return setup;
}

Job<std::int64_t> search_for_goal(const AnyState& start) {
  return [solver = Solver(start.as<State>())]() mutable {
    constexpr int moves_tried_at_once = 1000;
    if (!solver.is_done()) solver.advance(moves_tried_at_once);
    return solver.is_done() ? std::optional(solver.best().score) : std::nullopt;
  };
}

constexpr Marking marking{.answers = answer_counts,
                          .sums_set = sums_set,
                          .answered_facts = answered_facts,
                          .practice_of = practice_of,
                          .is_puzzle = [](const AnyState& state) { return state.as<State>().puzzle != nullptr; },
                          .search_for_goal = search_for_goal};

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{
      .name = State::game,
      .title = N_("Mathmosaic"),
      .newest_rules_version = 1,
      .verbs = verbs,
      .options = options,
      .built_in = built_in,
      .evidence = evidence,
      .start = start,
      .clean_files = clean_files,
      .result = result,
      .dailies = dailies,
      .objection = objection,
      .has_moves = true,
      .follow_ups = std::span(verbs).subspan(1),
      .clock = &clock_option,
      .hints = &hints_option,
      .variants = variants,
      .conflict = conflict,
      .drop_unused_options = drop_unused_options,
      .seed_of_files = seed_of_list,
      .own_title = own_title,
      .title_of_setup = [](const Setup& setup) { return is_topic(setup) ? title_of_topic(setup) : std::string(); },
      .marking = marking};
  return row;
}

std::optional<std::size_t> index_of(const Puzzle& puzzle) {
  // The shipped files are in their clean form.
  const std::string text = write_puzzle(puzzle);
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    if (kind().built_in[first_puzzle + index].files.front() == text) return index;
  }
  return std::nullopt;
}

}  // namespace gridcade::mosaic
