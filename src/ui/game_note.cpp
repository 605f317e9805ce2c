#include "ui/game_note.hpp"

#include "catalog/option_list.hpp"
#include "formats/options.hpp"
#include "formats/text.hpp"
#include "ui/stat.hpp"

namespace gridcade::ui {
namespace {

std::string outcome_of(const store::Entry& game, const GameKind& kind, DescribeResult describe) {
  const std::int64_t ticks = game.number("ticks").value_or(0);
  if (const std::optional<std::int64_t> result = game.number("result")) return describe(*result);
  if (game.has("scores")) return game.text("scores");
  Setup setup;
  read_options(kind, game.text("options"), setup);
  if (ticks_are_moves(kind, setup)) return translate_plural("left after {0} move", "left after {0} moves", ticks);
  const bool is_lost = game.text("status") == "lost";
  return translate(is_lost ? N_("lost after {0}") : N_("left after {0}"), {clock_text(ticks / ticks_per_second)});
}

}  // namespace

std::string note_on_game(const store::Entry& game, const GameKind& kind, DescribeResult describe) {
  std::string note = outcome_of(game, kind, describe);
  const std::string mode = game.text("mode");
  if (mode == "tour") add_to_list(note, translate("Tour"), " · ");
  if (mode == "race") add_to_list(note, translate("Race"), " · ");
  if (game.count("parts") > 1) add_to_list(note, translate("Puzzle {0}", {game.count("part")}), " · ");
  if (game.has("practice")) add_to_list(note, translate("Practice"), " · ");
  std::string options;
  const std::string stored = game.text("options");
  const std::vector<Word> words = words_of({1, stored}, stored.size());
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    const auto found = std::ranges::find(kind.options, words[index].text, &Option::name);
    if (found == kind.options.end()) continue;
    const Option& option = **found;
    // What makes a game for two is in its title.
    if (game.has("scores") && option.label.empty()) continue;
    const std::expected<int, std::string> value = read_option(option, words[index + 1].text);
    if (!value) continue;
    options += format(options.empty() ? "{} {}" : " {} {}",
                      {option.short_label.empty() ? std::string(option.name) : translate(option.short_label),
                       label_of(option, *value)});
  }
  add_to_list(note, options, " · ");
  return note;
}

}  // namespace gridcade::ui
