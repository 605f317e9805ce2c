#include "view/mosaic/accounts.hpp"

#include "core/arithmetic.hpp"
#include "core/message.hpp"

namespace gridcade::view {
namespace {

Phrase remark_on(const mosaic::Evaluation& evaluation) {
  using enum mosaic::Verdict;
  if (evaluation.verdict == remainder) return N_("it leaves a remainder");
  if (evaluation.verdict == three_numbers) return N_("three numbers");
  if (evaluation.verdict == three_operators) return N_("three signs");
  if (evaluation.is_golden()) return N_("golden!");
  if (evaluation.bursts) return N_("a burst!");
  if (evaluation.is_charge()) return N_("a charge");
  if (evaluation.tiles_won > 0) return evaluation.tiles_won == 1 ? N_("wins a tile") : N_("wins two tiles");
  return evaluation.points > evaluation.result ? N_("with a bonus point") : Phrase();
}

}  // namespace

std::string symbol_of(mosaic::Edge edge) {
  if (edge.is_number()) return Insert::grouped(edge.number).text();
  return edge.is_blank() ? "?" : sign_of(edge.operation());
}

std::string short_text(std::int32_t number) {
  const char* const sign = number < 0 ? "−" : "";
  const std::int32_t size = std::abs(number);
  if (size < 1000) return format("{}{}", {sign, size});
  return size < 1'000'000 ? format("{}{}k", {sign, size / 1000}) : format("{}{}M", {sign, size / 1'000'000});
}

std::string equation_of(const mosaic::Evaluation& evaluation) {
  const auto& [first, second, third] = evaluation.symbols;
  return format(evaluation.verdict == mosaic::Verdict::equation ? "{} {} {} = {}" : "{} {} {}",
                {symbol_of(first), symbol_of(second), symbol_of(third), Insert::grouped(evaluation.result)});
}

std::string question_of(const mosaic::Evaluation& evaluation) {
  const auto& [first, second, third] = evaluation.symbols;
  return format(evaluation.is_calculation() ? "{} {} {} = ?" : "{} {} {}",
                {symbol_of(first), symbol_of(second), symbol_of(third)});
}

std::string signed_text(std::int64_t points) {
  if (points == 0) return "0";
  return (points < 0 ? "−" : "+") + Insert::grouped(std::abs(points)).text();
}

std::string account_of(const mosaic::State& state, mosaic::Reckoning reckoning) {
  mosaic::Evaluation evaluation = state.board.vortex(reckoning.vertex);
  if (state.puzzle) evaluation.tiles_won = 0;
  const Phrase remark = remark_on(evaluation);
  return format(
      remark.empty() ? "{}{}  ({})" : "{}{}  ({}, {})",
      {reckoning.charged_from ? "→ " : "", equation_of(evaluation), signed_text(evaluation.points), translate(remark)});
}

std::string sums_of(const mosaic::State& start, const mosaic::State& solved) {
  std::string sums;
  for (const mosaic::Reckoning& each : solved.board.ledger().subspan(start.board.ledger().size())) {
    const mosaic::Evaluation vortex = solved.board.vortex(each.vertex);
    if (!sums.empty()) sums += "; ";
    sums += unbroken(format("{} ({})", {equation_of(vortex), signed_text(vortex.points)}));
  }
  return sums;
}

}  // namespace gridcade::view
