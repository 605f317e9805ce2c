// A game of one topic, in which calculating is the only way to score. It has the main game's board and hand.
#pragma once

#include "games/mosaic/rules.hpp"
#include "games/mosaic/topic/topic.hpp"

namespace gridcade::mosaic {

/// A fact on the board.
struct Sum {
  VertexId vertex = {};
  Fact fact;
  /// How many sums its move made.
  int multiplier = 1;
  Answer given = std::nullopt;

  [[nodiscard]] bool is_right() const { return given == fact.result(); }
  /// For a right answer.
  [[nodiscard]] int points() const { return std::max(std::abs(fact.result()), 1) * multiplier; }
};
using SumsOfMove = ShortList<Sum, corner_count>;

struct TopicGame : State {
  using Base = State;

  Topic topic = {};
  Random random = {};
  /// In the order in which they are asked.
  ShortList<Sum, most_sums> sums = {};
  std::size_t answered = 0;
  /// Earlier sums lay on a board that has filled.
  std::size_t first_on_board = 0;

  [[nodiscard]] std::span<const Sum> answered_sums() const { return {sums.begin(), answered}; }
  /// Null unless an answer is due.
  [[nodiscard]] const Sum* asked() const { return answered < sums.size() ? &std::span(sums)[answered] : nullptr; }
  [[nodiscard]] int right() const { return static_cast<int>(std::ranges::count_if(answered_sums(), &Sum::is_right)); }
};

TopicGame new_topic_game(Topic topic, Seed seed, bool has_hints = true);

/// For a move onto a free cell, from its corner 0 on.
SumsOfMove sums_of(const TopicGame& game, Move move);
/// Those that make a sum, or if none does, all onto a cell that touches two tiles. There is always one.
std::vector<Move> legal_moves(const TopicGame& game);
/// The legal move that scores the most.
Move best_move(const TopicGame& game);

std::optional<Foul> foul_of(const TopicGame& game, const Command& command);
/// One tick. An illegal command changes nothing, and a game that is over stays as it is.
[[nodiscard]] TopicGame step(TopicGame game, Commands commands);

void hash_fields(const TopicGame& game, Hasher& hasher);
void write_fields(const TopicGame& game, JsonWriter& json);

}  // namespace gridcade::mosaic
