#include "catalog/mosaic/kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "catalog/mosaic/topics.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

/// The random bot is right about every second time.
Answer answer_for(const Evaluation& calculation, BotKind bot, Random& random) {
  return bot == BotKind::smart || random.below(2) == 0 ? right_answer(calculation) : random.below(20);
}

Command topic_command(const TopicGame& game, BotKind bot, Random& random) {
  if (const Sum* const sum = game.asked())
    return give(bot == BotKind::smart || random.below(2) == 0 ? sum->fact.result() : random.below(20));
  return place(bot == BotKind::smart ? best_move(game) : random.one_of(legal_moves(game)));
}

Bot make_bot(BotKind bot, Seed seed, PlayerId player) {
  Random random(player == PlayerId::first ? seed : seed_for_level(seed, 2), Stream::bot);
  return [bot, player, random](const AnyState& any) mutable -> std::optional<Command> {
    if (any.holds<TopicGame>()) return topic_command(any.as<TopicGame>(), bot, random);
    const auto& state = any.as<State>();
    if (state.duel && state.duel->turn != player) return std::nullopt;
    if (state.duel && state.duel->is_bots_turn()) return place(duel_move(state, state.duel->opponent));
    if (state.duel && bot == BotKind::smart) return place(duel_move(state, Opponent::hard));
    if (const std::optional<Reckoning> question = state.question())
      return give(answer_for(state.board.vortex(question->vertex), bot, random));
    return place(bot == BotKind::smart ? best_move(state, Skill::farsighted) : random_move(state, random));
  };
}

void describe_map(const AnyState& start, JsonWriter& json) {
  json.number("tiles", std::ssize(start.as<State>().supply.list()));
  if (const Puzzle* const puzzle = start.as<State>().puzzle.get()) {
    json.boolean("puzzle", true).number("laid", std::ssize(puzzle->laid)).number("open", std::ssize(puzzle->open));
    json.number("moves", static_cast<std::int64_t>(puzzle->moves));
  }
}

bool is_decision(const AnyState& /*before*/, const AnyState& now, PlayerId player) {
  const std::optional<Duel>& duel = now.as<State>().duel;
  return !duel || duel->turn == player;
}

/// There are none while a result is asked for, since any number may be answered.
std::vector<Command> legal_commands(const AnyState& now, PlayerId /*player*/) {
  const auto is_legal = [&now](const Command& command) {
    return !(now.holds<TopicGame>() ? foul_of(now.as<TopicGame>(), command) : foul_of(now.as<State>(), command));
  };
  std::vector<Command> commands;
  for (int slot = 0; std::cmp_less(slot, hand_size); ++slot) {
    for (const CellId cell : all_cells) {
      for (int turns = 0; std::cmp_less(turns, corner_count); ++turns) {
        if (const Command command = place({slot, hex_of(cell), turns}); is_legal(command)) commands.push_back(command);
      }
    }
  }
  return commands;
}

}  // namespace

const ToolParts& tool_parts() {
  static constexpr auto help = std::to_array<OptionHelp>(
      {{&chains_option, "wild (the default), or balanced: a result over 99 is no charge"},
       {&signs_option, "the operators dealt: all (the default), plus-minus, no-divide or times-divide"},
       {&largest_option, "the largest number dealt, from 6 to 13 (the default)"},
       {&answers_option, "shown (the default), or asked: the player answers each calculation"},
       {&hints_option, "on (the default), or off: no hint and no undo in the page"},
       {&clock_option, "off (the default), or on: the game ends after three minutes, at tick 10800"},
       {&supply_option, "the tiles to start with, from 5 to 90; 20 unless given, or 90 with the clock"},
       {&opponent_option, "the duel's second player: friend (the default), or the bot as easy, medium or hard"},
       {&topic_option, "practise add-10, add-20, add-100, times, divide, times-divide or integers"},
       {&tables_option, "a topic's times tables, such as 7,8; 2 to 10 unless given"},
       {&sums_option, "how many sums a topic asks, from 5 to 50; 20 unless given"}});
  static constexpr ToolParts parts{make_bot, describe_map, {is_decision, legal_commands}, help};
  return parts;
}

}  // namespace gridcade::mosaic
