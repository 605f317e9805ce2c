#include "ui/stat.hpp"

#include "core/message.hpp"

namespace gridcade::ui {

std::string clock_text(std::int64_t seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string text_of(const Stat& stat) {
  const auto grouped = [](std::int64_t number) { return Insert::grouped(number).text(); };
  if (stat.form == Stat::Form::lead && stat.value > 0) return "+" + grouped(stat.value);
  if (stat.form == Stat::Form::percent) return translate("{}%", {stat.value});
  if (stat.form == Stat::Form::time) return clock_text(stat.value);
  if (stat.form != Stat::Form::ratio && stat.form != Stat::Form::rough_ratio) return grouped(stat.value);
  return grouped(stat.value) + (stat.form == Stat::Form::ratio ? "/" : "/~") + grouped(stat.whole);
}

}  // namespace gridcade::ui
