#include "ui/game_note.hpp"

#include "catalog/daily.hpp"
#include "catalog/option_list.hpp"
#include "ui/stat.hpp"

namespace gridcade::ui {
namespace {

std::string outcome_of(const store::Entry& game, const GameKind& kind, DescribeResult describe) {
  const std::int64_t ticks = game.number("ticks").value_or(0);
  if (const std::optional<std::int64_t> result = game.number("result")) return describe(*result);
  if (game.has("scores")) return game.text("scores");
  Setup setup;
  read_options(kind, game.text("options"), setup);
  if (ticks_are_moves(kind, setup) || game.has("moves")) {
    std::string note = game.number("score").transform(describe).value_or("");
    add_to_list(note,
                translate_plural("left after {0} move", "left after {0} moves", game.number("moves").value_or(ticks)));
    return note;
  }
  const bool is_lost = game.text("status") == "lost";
  return translate(is_lost ? N_("lost after {0}") : N_("left after {0}"), {clock_text(ticks / ticks_per_second)});
}

}  // namespace

std::string note_on_game(const store::Entry& game, const GameKind& kind, DescribeResult describe) {
  std::string note = outcome_of(game, kind, describe);
  if (game.count("parts") > 1) add_to_list(note, translate("Puzzle {0}", {game.count("part")}), " · ");
  if (game.has("practice")) add_to_list(note, translate("Practice"), " · ");
  return note;
}

std::string note_on_age(const store::Entry& item, std::int64_t now_ms) {
  constexpr std::int64_t year_10000_ms = 253'402'300'800'000;
  const std::int64_t time = item.number("time").value_or(0);
  if (time <= 0 || time >= year_10000_ms) return "";
  const std::int64_t minutes = (now_ms - time) / 60'000;
  if (minutes == 0) return translate("just now");
  if (minutes > 0 && minutes < 60) return translate_plural("{0} minute ago", "{0} minutes ago", minutes);
  if (minutes > 0 && minutes / 60 < 24) return translate_plural("{0} hour ago", "{0} hours ago", minutes / 60);
  const auto year_of = [](std::int64_t ms) { return std::to_underlying(utc_date(ms)) / 10'000; };
  const std::string day = in_words(utc_date(time));
  return year_of(time) == year_of(now_ms) ? day : format("{} {}", {day, year_of(time)});
}

}  // namespace gridcade::ui
