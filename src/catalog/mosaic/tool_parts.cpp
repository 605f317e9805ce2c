#include "catalog/mosaic/kind.hpp"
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
  static constexpr ToolParts parts{make_bot, describe_map, {is_decision, legal_commands}};
  return parts;
}

}  // namespace gridcade::mosaic
