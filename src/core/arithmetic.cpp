#include "core/arithmetic.hpp"

#include <charconv>
#include <utility>

#include <algorithm>
#include "core/message.hpp"

namespace gridcade {
namespace {

constexpr std::string_view plain_signs = "+-*/";

std::optional<std::int32_t> take_integer(std::string_view& text) {
  std::int64_t number = 0;
  const char* const start = std::to_address(text.begin());
  const auto [stop, error] = std::from_chars(start, std::to_address(text.end()), number);
  text.remove_prefix(static_cast<std::size_t>(stop - start));
  if (error != std::errc() || !std::in_range<std::int32_t>(number)) return std::nullopt;
  return static_cast<std::int32_t>(number);
}

}  // namespace

int Fact::result() const {
  if (operation == Operation::addition) return first + second;
  if (operation == Operation::subtraction) return first - second;
  return operation == Operation::multiplication ? first * second : first / second;
}

std::string to_text(const Fact& fact) {
  return format("{}{}{}", {fact.first, plain_signs.substr(std::to_underlying(fact.operation), 1), fact.second});
}

std::optional<Fact> read_fact(std::string_view text) {
  constexpr int too_large = 1000;
  const int first = take_integer(text).value_or(too_large);
  if (text.empty() || !plain_signs.contains(text.front())) return std::nullopt;
  const auto operation = static_cast<Operation>(plain_signs.find(text.front()));
  text.remove_prefix(1);
  const int second = take_integer(text).value_or(too_large);
  if (!text.empty() || std::max(first, second) >= too_large || std::min(first, second) <= -too_large)
    return std::nullopt;
  if (operation == Operation::division && (first == 0 || second == 0 || first % second != 0)) return std::nullopt;
  return Fact{first, operation, second};
}

std::string to_text(const AnsweredFact& answered) {
  return format("{}={}", {to_text(answered.fact), answered.given ? Insert(*answered.given) : Insert("r")});
}

std::optional<AnsweredFact> read_answered_fact(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::optional<Fact> fact = read_fact(text.substr(0, equals));
  if (!fact || equals == std::string_view::npos) return std::nullopt;
  text.remove_prefix(equals + 1);
  return AnsweredFact{*fact, take_integer(text)};
}

std::string sign_of(Operation operation) {
  // TRANSLATORS: The sign that schools write for multiplying.
  if (operation == Operation::multiplication) return translate("×");
  // TRANSLATORS: The sign that schools write for dividing.
  if (operation == Operation::division) return translate("÷");
  return operation == Operation::addition ? "+" : "−";
}

std::string shown_number(std::int64_t number) { return format("{}{}", {number < 0 ? "−" : "", std::abs(number)}); }

std::string shown_fact(const Fact& fact) {
  return format(fact.second < 0 ? "{} {} ({})" : "{} {} {}",
                {shown_number(fact.first), sign_of(fact.operation), shown_number(fact.second)});
}

std::string shown_answer(const AnsweredFact& answered) {
  return format("{} = {}", {shown_fact(answered.fact), answered.given ? shown_number(*answered.given) : "?"});
}

}  // namespace gridcade
