#include "games/mosaic/scoring.hpp"

#include <algorithm>
#include <utility>

namespace gridcade::mosaic {
namespace {

std::int32_t calculate(std::int64_t larger, Edge::Kind operation, std::int64_t smaller) {
  std::int64_t result = operation == Edge::Kind::divide ? larger / smaller : 0;
  if (operation == Edge::Kind::plus) result = larger + smaller;
  if (operation == Edge::Kind::minus) result = larger - smaller;
  if (operation == Edge::Kind::times) result = larger * smaller;
  return static_cast<std::int32_t>(std::min<std::int64_t>(result, largest_result));
}

Evaluation equation(Edge larger, Edge operation, Edge smaller, Chains chains) {
  Evaluation made{Verdict::equation, {larger, operation, smaller}};
  if (operation.kind == Edge::Kind::divide && larger.number % smaller.number != 0) {
    made.verdict = Verdict::remainder;
    made.points = -larger.number;
    return made;
  }
  made.points = made.result = calculate(larger.number, operation.kind, smaller.number);
  if (made.result == 5) made.points += 1;
  if (made.result == 7) made.tiles_won = 1;
  if (made.result == 11) made.tiles_won = 2;
  if (made.is_golden()) made.points += golden_points;
  made.bursts = chains == Chains::balanced && made.result > largest_balanced_charge;
  return made;
}

}  // namespace

Evaluation evaluate(std::array<Edge, 3> symbols, Chains chains) {
  // Numbers by falling size, then operators, then blanks.
  const auto order = [](Edge& first, Edge& second) {
    if (first.number < second.number || first.is_blank()) std::swap(first, second);
  };
  auto& [first, second, third] = symbols;
  order(first, second);
  order(second, third);
  order(first, second);

  if (third.is_number()) return {.verdict = Verdict::three_numbers, .symbols = symbols, .points = -first.number};
  if (third.is_operator() && second.is_number()) return equation(first, third, second, chains);
  if (third.is_operator() && first.is_operator()) {
    return {.verdict = Verdict::three_operators, .symbols = symbols, .points = -largest_dealt_number};
  }
  const bool waits = first.is_number() && second.is_operator() && third.is_blank();
  return {waits ? Verdict::waiting : Verdict::nothing, symbols};
}

}  // namespace gridcade::mosaic
