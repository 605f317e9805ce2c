#include "formats/mosaic/fact_list.hpp"

namespace gridcade::mosaic {

bool is_fact_list(std::string_view decoded_text) {
  return first_words(first_line_of(decoded_text), 3) == "mathmosaic facts";
}

Reading<std::vector<Fact>> read_fact_list(std::string_view decoded_text) {
  constexpr std::size_t most_facts = 100;
  Findings findings;
  std::vector<Fact> facts;
  LineReader reader(decoded_text);
  const Line first = reader.next().value_or(Line{});
  while (const std::optional<Line> line = reader.next()) {
    const std::optional<Fact> fact = read_fact(line->unindented());
    if (fact && facts.size() < most_facts) {
      facts.push_back(*fact);
      continue;
    }
    return refusal_at(*line, translate("A list has 1 to 100 facts, one on each line, such as 8*7 or 56/7."));
  }
  if (facts.empty())
    findings.error(first, 1, translate("A list has 1 to 100 facts, one on each line, such as 8*7 or 56/7."));
  // Without negative numbers the board puts the larger one first, so a fact in the other order would never be asked.
  const bool has_negatives = std::ranges::any_of(facts, &Fact::has_negative);
  for (Fact& fact : facts) {
    if (!has_negatives && fact.first < fact.second) std::swap(fact.first, fact.second);
  }
  return findings.conclude(std::move(facts));
}

std::string write_fact_list(std::span<const Fact> facts) {
  std::string text = "Mathmosaic facts\n";
  for (const Fact& fact : facts) text += to_text(fact) + "\n";
  return text;
}

}  // namespace gridcade::mosaic
