#include "games/mosaic/topic/game.hpp"

namespace gridcade::mosaic {
namespace {

CellId cell_of(Hex hex) { return cell_at(hex).value_or(CellId{}); }

Tile tile_of(const TopicGame& game, Move move) {
  return turned(game.supply.hand()[static_cast<std::size_t>(move.slot)], static_cast<std::size_t>(move.turns));
}

Tile deal_next(TopicGame& game) {
  ShortList<Fact, most_sums> asked;
  for (const Sum& sum : game.sums) asked.add_if_room(sum.fact);
  return game.topic.deal(asked, game.random);
}

void start_board(TopicGame& game) {
  game.board = Board();
  game.first_on_board = game.sums.size();
  for (const Hex hex : {Hex{0, 0}, Hex{1, 0}}) game.board.put(cell_of(hex), deal_next(game));
}

void lay_tile(TopicGame& game, Move move) {
  for (const Sum& sum : sums_of(game, move)) {
    if (std::cmp_less(game.sums.size(), game.topic.sums)) game.sums.add_if_room(sum);
  }
  game.laid = cell_of(move.hex);
  game.board.put(cell_of(move.hex), tile_of(game, move));
  game.supply.exchange(static_cast<std::size_t>(move.slot), deal_next(game));
}

void take_answer(TopicGame& game, Answer answer) {
  Sum& sum = std::span(game.sums)[game.answered++];
  sum.given = answer;
  game.score += sum.is_right() ? sum.points() : 0;
  game.has_answered = true;
}

int points_of(const SumsOfMove& sums) {
  int points = 0;
  for (const Sum& sum : sums) points += sum.points();
  return points;
}

}  // namespace

TopicGame new_topic_game(Topic topic, Seed seed, bool has_hints) {
  TopicGame game;
  game.options.has_hints = has_hints;
  game.topic = std::move(topic);
  game.random = Random(seed, Stream::rules);
  start_board(game);
  game.supply = Supply({deal_next(game), deal_next(game), deal_next(game)}, seed, hand_size, {});
  return game;
}

SumsOfMove sums_of(const TopicGame& game, Move move) {
  const CellId cell = cell_of(move.hex);
  const Tile tile = tile_of(game, move);
  SumsOfMove sums;
  for (std::size_t corner = 0; corner < corner_count; ++corner) {
    const std::optional<VertexId> vertex = vertex_at(cell, corner);
    if (!vertex) continue;
    // A vertex lists its corners clockwise, and a free cell has only blanks.
    std::array<Edge, 3> symbols;
    for (std::size_t index = 0; const Corner each : vertex_of(*vertex).corners)
      symbols[index++] = (each.cell == cell ? tile : game.board.tile(each.cell))[each.index];
    if (const std::optional<Fact> fact = game.topic.fact_of(symbols)) sums.add_if_room({*vertex, *fact});
  }
  for (Sum& sum : sums) sum.multiplier = static_cast<int>(sums.size());
  return sums;
}

std::vector<Move> legal_moves(const TopicGame& game) {
  std::vector<Move> with_sums;
  std::vector<Move> without;
  for (const CellId cell : all_cells) {
    if (!game.board.is_free(cell) || game.board.company_of(cell) < 2) continue;
    constexpr int turns = corner_count;
    for (int way = 0; way < int{hand_size} * turns; ++way) {
      const Move move{way / turns, hex_of(cell), way % turns};
      (sums_of(game, move).empty() ? without : with_sums).push_back(move);
    }
  }
  return with_sums.empty() ? without : with_sums;
}

Move best_move(const TopicGame& game) {
  return std::ranges::max(legal_moves(game), {}, [&](Move move) { return points_of(sums_of(game, move)); });
}

std::optional<Foul> foul_of(const TopicGame& game, const Command& command) {
  if (is_over(game.status)) return Foul::game_over;
  if (command.verb != &place_verb) return game.asked() != nullptr ? std::nullopt : std::optional(Foul::no_question);
  if (game.asked() != nullptr) return Foul::answer_due;
  const Move move = move_of(command);
  if (const std::optional<Foul> foul = foul_of(game, move)) return foul;
  if (!sums_of(game, move).empty()) return std::nullopt;
  const std::vector<Move> legal = legal_moves(game);
  return std::ranges::contains(legal, move) ? std::nullopt : std::optional(Foul::no_sum);
}

TopicGame step(TopicGame game, Commands commands) {
  game.laid.reset();
  game.has_answered = false;
  if (is_over(game.status)) return game;
  ++game.tick;
  for (const Command& command : commands) {
    if (foul_of(game, command)) continue;
    if (command.verb == &place_verb) {
      lay_tile(game, move_of(command));
    } else {
      take_answer(game, answer_of(command));
    }
    game.status = std::cmp_less(game.answered, game.topic.sums) ? Status::playing : Status::finished;
    if (!is_over(game.status) && game.asked() == nullptr && game.board.tiles_laid() == cell_count) start_board(game);
  }
  return game;
}

void hash_fields(const TopicGame& game, Hasher& hasher) {
  hash_fields(static_cast<const State&>(game), hasher);
  hasher.add(game.topic.kind, game.topic.tables, game.topic.sums, game.random.state(), game.answered);
  for (const Sum& sum : game.sums) hasher.add(sum.vertex, sum.given.has_value(), sum.given.value_or(0));
}

void write_fields(const TopicGame& game, JsonWriter& json) {
  write_fields(static_cast<const State&>(game), json);
  if (const Sum* const sum = game.asked()) {
    json.begin_list("question");
    for (const Edge edge : {Edge::of(sum->fact.first), Edge::of(sum->fact.operation), Edge::of(sum->fact.second)})
      json.text({}, to_text(edge));
    json.end_list();
  } else {
    json.null("question");
  }
  json.number("right", game.right()).number("wrong", std::ssize(game.answered_sums()) - game.right());
  json.number("sums", game.topic.sums);
}

}  // namespace gridcade::mosaic
