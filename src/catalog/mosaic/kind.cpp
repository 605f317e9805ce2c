#include "catalog/mosaic/kind.hpp"

#include "embedded/mosaic_files.hpp"
#include "formats/mosaic/tile_list.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

constexpr std::array verbs{&place_verb};
constexpr std::array built_in{BuiltIn{"A new deal", {}}, BuiltIn{"Tutorial", embedded::mosaic_files}};

Reading<AnyState> start(const Setup& setup) {
  Reading<std::vector<Tile>> list;
  if (!setup.files.empty()) list = read_tile_list(setup.files.front());
  if (!list) return std::unexpected(std::move(list.error()));
  return Accepted{AnyState(new_game(std::move(list->value), setup.seed))};
}

std::vector<std::string> clean_files(const AnyState& state) {
  const std::span list = state.as<State>().supply.list();
  if (list.empty()) return {};
  return {write_tile_list(list)};
}

std::optional<std::string> objection(const AnyState& any, Commands commands) {
  const State state = step(any.as<State>(), commands.first(commands.size() - 1));
  const Move move = move_of(commands.back());
  const std::optional<Foul> foul = foul_of(state, move);
  if (!foul) return std::nullopt;
  if (foul == Foul::game_over) return translate("The game is over before this move. Remove the line.");
  if (foul == Foul::no_such_slot) {
    return translate("The hand has no slot {}. Use one from 0 to {}.", {move.slot, state.supply.hand().size() - 1});
  }
  if (foul == Foul::no_such_turn) return translate("{} cannot be the number of turns. Use 0 to 5.", {move.turns});
  return translate(foul == Foul::cell_taken
                       ? "The cell {}, {} has a tile already. Choose a free one."
                       : "The cell {}, {} is not on the board. Keep Q, R and their sum between -4 and 4.",
                   {move.hex.q, move.hex.r});
}

}  // namespace

const GameKind& kind() {
  static constexpr GameKind row{.name = State::game,
                                .title = "Mathmosaic",
                                .newest_rules_version = 1,
                                .verbs = verbs,
                                .options = {},
                                .built_in = built_in,
                                .evidence = tile_list_evidence,
                                .start = start,
                                .clean_files = clean_files,
                                .objection = objection,
                                .ticks_are_moves = true};
  return row;
}

Bot make_bot(BotKind bot, Seed seed) {
  return bot_for<State>([bot, random = Random(seed, Stream::bot)](const State& state) mutable {
    return place(bot == BotKind::smart ? best_move(state, Skill::farsighted) : random_move(state, random));
  });
}

void describe_map(const AnyState& start, JsonWriter& json) {
  json.number("tiles", std::ssize(start.as<State>().supply.list()));
}

}  // namespace gridcade::mosaic
