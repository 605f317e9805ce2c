#include "games/mosaic/topic/topic.hpp"
#include <algorithm>

namespace gridcade::mosaic {
namespace {

constexpr std::array all_operations{Operation::addition, Operation::subtraction, Operation::multiplication,
                                    Operation::division};
constexpr int last_table = 12;

bool is_from_1_to(int number, int most) { return number >= 1 && number <= most; }

/// Of the topics that add and subtract.
int limit_of(Topic::Kind kind) {
  if (kind == Topic::Kind::add_10) return 10;
  return kind == Topic::Kind::add_20 ? 20 : 100;
}

/// All of the topic's facts with that operation are among these, and each is as likely.
Fact draw_candidate(const Topic& topic, Operation operation, Random& random) {
  if (topic.list) return random.one_of(*topic.list);
  if (topic.kind == Topic::Kind::integers) return {random.below(21) - 10, operation, random.below(21) - 10};
  const int most = topic.has_tables() ? last_table : limit_of(topic.kind);
  const Fact fact{1 + random.below(most), operation, 1 + random.below(most)};
  return operation == Operation::division ? Fact{fact.first * fact.second, operation, fact.second} : fact;
}

Fact draw_fact(const Topic& topic, Operation operation, std::span<const Fact> asked, Random& random) {
  for (int redraws = 3;;) {
    const Fact fact = draw_candidate(topic, operation, random);
    if (fact.operation != operation || !topic.has(fact)) continue;
    if (!std::ranges::contains(asked, fact) || redraws-- == 0) return fact;
  }
}

/// Some operators make a sum with almost any two numbers, so the others are dealt more often until they catch up.
Operation draw_operation(const Topic& topic, std::span<const Fact> asked, Random& random) {
  std::optional<Operation> rarest;
  std::ptrdiff_t fewest = 0;
  for (const Operation operation : all_operations) {
    if (!topic.has(operation)) continue;
    const std::ptrdiff_t count = 2 * std::ranges::count(asked, operation, &Fact::operation) + random.below(7);
    if (rarest && count >= fewest) continue;
    rarest = operation;
    fewest = count;
  }
  return rarest.value_or(Operation::addition);
}

}  // namespace

bool Topic::has(Operation operation) const {
  if (list) return std::ranges::contains(*list, operation, &Fact::operation);
  if (kind == Kind::integers) return operation != Operation::division;
  if (operation == Operation::multiplication) return kind == Kind::times || kind == Kind::times_divide;
  if (operation == Operation::division) return kind == Kind::divide || kind == Kind::times_divide;
  return !has_tables();
}

bool Topic::has(const Fact& fact) const {
  if (list) return std::ranges::contains(*list, fact);
  const auto [first, operation, second] = fact;
  if (!has(operation)) return false;
  if (kind == Kind::integers) return std::max(std::abs(first), std::abs(second)) <= 10 && fact.has_negative();
  if (!is_from_1_to(second, first)) return false;

  const auto is_table = [this](int number) {
    return number >= first_table && number <= last_table && (tables & (1 << (number - first_table))) != 0;
  };
  if (operation == Operation::division) return is_table(second) && first % second == 0 && fact.result() <= 10;
  if (operation == Operation::multiplication)
    return (is_table(first) && second <= 10) || (is_table(second) && first <= 10);
  return std::max(first, fact.result()) <= limit_of(kind) && (kind != Kind::add_100 || first >= 10);
}

bool Topic::has_negatives() const {
  return list ? std::ranges::any_of(*list, &Fact::has_negative) : kind == Kind::integers;
}

std::optional<Fact> Topic::fact_of(std::array<Edge, 3> symbols) const {
  for (std::size_t sign = 0; sign < symbols.size(); ++sign) {
    const Edge first = symbols[(sign + 1) % 3];
    const Edge second = symbols[(sign + 2) % 3];
    if (!symbols[sign].is_operator() || !first.is_number() || !second.is_number()) continue;
    Fact fact{first.number, symbols[sign].operation(), second.number};
    if (fact.first < fact.second && !has_negatives()) std::swap(fact.first, fact.second);
    if (has(fact)) return fact;
  }
  return std::nullopt;
}

Tile Topic::deal(std::span<const Fact> asked, Random& random) const {
  Tile tile;
  for (std::size_t corner = 0; corner < tile.size();) {
    const Fact fact = draw_fact(*this, draw_operation(*this, asked, random), asked, random);
    for (const Edge edge : {Edge::of(fact.first), Edge::of(fact.operation), Edge::of(fact.second)})
      tile[corner++] = edge;
  }
  random.shuffle(tile);
  return tile;
}

}  // namespace gridcade::mosaic
