#include "ui/stat.hpp"

#include <utility>

#include "core/message.hpp"

namespace gridcade::ui {

Stat time_left(Tick ticks) { return {N_("TIME"), (ticks + ticks_per_second - 1) / ticks_per_second, Stat::Form::time}; }

Stat player_score(const Scores& scores, PlayerId player, bool is_on_turn) {
  return {player == PlayerId::first ? N_("PLAYER 1") : N_("PLAYER 2"), scores[std::to_underlying(player)],
          Stat::Form::player, is_on_turn ? 1 : 0};
}

std::string clock_text(std::int64_t seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string text_of(const Stat& stat) {
  const auto grouped = [](std::int64_t number) { return Insert::grouped(number).text(); };
  if (stat.form == Stat::Form::lead && stat.value > 0) return "+" + grouped(stat.value);
  if (stat.form == Stat::Form::percent) return translate("{0}%", {stat.value});
  if (stat.form == Stat::Form::factor) return format("×{}", {stat.value});
  if (stat.form == Stat::Form::time) return clock_text(stat.value);
  if (stat.form != Stat::Form::ratio && stat.form != Stat::Form::rough_ratio) return grouped(stat.value);
  return grouped(stat.value) + (stat.form == Stat::Form::ratio ? "/" : "/~") + grouped(stat.whole);
}

}  // namespace gridcade::ui
