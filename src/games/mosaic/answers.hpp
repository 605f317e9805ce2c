// Work it out: which calculation the player is asked for, and how they have answered so far.
#pragma once

#include "games/mosaic/board.hpp"

namespace gridcade::mosaic {

/// A result, or nothing for "it leaves a remainder".
using Answer = std::optional<std::int32_t>;

inline constexpr std::array all_operators{Edge::Kind::plus, Edge::Kind::minus, Edge::Kind::times, Edge::Kind::divide};

Answer right_answer(const Evaluation& calculation);

class Answers {
 public:
  struct Count {
    int right = 0;
    int wrong = 0;
  };
  struct Mistake {
    VertexId vertex;
    Answer given;
  };

  /// For after a tile is laid. It goes on to the next calculation, or where none is asked for, past them all.
  void move_on(const Board& board, bool is_asked);
  /// A question must be open.
  void take(Answer answer, const Board& board);

  /// How much of the board's ledger has been shown to the player. The question is the next line.
  [[nodiscard]] std::size_t shown() const { return shown_; }
  [[nodiscard]] Count count(Edge::Kind operation) const { return counts_[index_of(operation)]; }
  [[nodiscard]] Count total() const;
  /// The last answer, if it was wrong and no tile has been laid since.
  [[nodiscard]] const std::optional<Mistake>& mistake() const { return mistake_; }

 private:
  static std::size_t index_of(Edge::Kind operation) {
    return static_cast<std::size_t>(operation) - static_cast<std::size_t>(all_operators.front());
  }

  std::size_t shown_ = 0;
  std::array<Count, all_operators.size()> counts_ = {};
  std::optional<Mistake> mistake_;
};

}  // namespace gridcade::mosaic
