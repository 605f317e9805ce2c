#include "catalog/mosaic/topics.hpp"

#include "catalog/mosaic/options.hpp"
#include "formats/limits.hpp"
#include "formats/mosaic/fact_list.hpp"
#include "formats/options.hpp"

namespace gridcade::mosaic {
namespace {

/// Empty if the setup has none.
std::string_view fact_list_in(const Setup& setup) {
  const std::string_view text =
      setup.files.empty() ? "" : check_text(setup.files.front(), limits::map_bytes).value_or("");
  return is_fact_list(text) ? text : "";
}

}  // namespace

bool is_topic(const Setup& setup) { return setup.value_of(topic_option) != 0 || !fact_list_in(setup).empty(); }

Topic topic_of(const Setup& setup) {
  Topic topic{static_cast<Topic::Kind>(fact_list_in(setup).empty() ? setup.value_of(topic_option) : 0)};
  if (topic.has_tables()) topic.tables = setup.value_of(tables_option);
  topic.sums = setup.value_of(sums_option);
  return topic;
}

Reading<AnyState> start_topic(const Setup& setup) {
  Topic topic = topic_of(setup);
  if (topic.kind == Topic::Kind::listed) {
    Reading<std::vector<Fact>> facts = read_fact_list(fact_list_in(setup));
    if (!facts) return std::unexpected(std::move(facts.error()));
    topic.list = std::make_shared<std::vector<Fact>>(std::move(facts->value));
  }
  return Accepted{AnyState(new_topic_game(std::move(topic), setup.seed, options_of(setup).has_hints))};
}

std::optional<Conflict> conflict_with_topic(const Setup& setup) {
  if (setup.value_of(topic_option) != 0 && !setup.files.empty())
    return Conflict{&topic_option, N_("A topic deals its own tiles, so it cannot be played on a file.")};
  for (const Option* option :
       {&signs_option, &largest_option, &supply_option, &answers_option, &clock_option, &players_option}) {
    if (setup.is_chosen(*option))
      return Conflict{option, N_("A topic cannot have the options signs, largest, supply, answers, clock or players.")};
  }
  return std::nullopt;
}

std::string title_of_topic(const Setup& setup) {
  const Topic topic = topic_of(setup);
  std::string title = label_of(topic_option, std::to_underlying(topic.kind));
  if (topic.tables == usual_tables) return title;
  // With no space after it, a comma would be a decimal point in many languages.
  title += ": ";
  for (const char letter : write_option(tables_option, topic.tables))
    title += letter == ',' ? ", " : std::string{letter};
  return title;
}

}  // namespace gridcade::mosaic
