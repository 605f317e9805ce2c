#include "games/mosaic/answers.hpp"

namespace gridcade::mosaic {

Answer right_answer(const Evaluation& calculation) {
  return calculation.verdict == Verdict::remainder ? Answer() : calculation.result;
}

void Answers::move_on(const Board& board, bool is_asked) {
  const std::span ledger = board.ledger();
  while (shown_ < ledger.size() && !(is_asked && board.vortex(ledger[shown_].vertex).is_calculation())) ++shown_;
  mistake_.reset();
}

void Answers::take(Answer answer, const Board& board) {
  const VertexId vertex = board.ledger()[shown_++].vertex;
  const Evaluation calculation = board.vortex(vertex);
  Count& count = counts_[index_of(calculation.symbols[1].kind)];
  const bool is_right = answer == right_answer(calculation);
  ++(is_right ? count.right : count.wrong);
  move_on(board, /*is_asked=*/true);
  if (!is_right) mistake_ = {vertex, answer};
}

Answers::Count Answers::total() const {
  Count sum;
  for (const Count& count : counts_) sum = {sum.right + count.right, sum.wrong + count.wrong};
  return sum;
}

}  // namespace gridcade::mosaic
