#include "ui/calendar.hpp"

namespace gridcade::ui {

Figure calendar_of(const std::set<Date>& finished_days, std::int64_t now_ms) {
  constexpr int days_shown = 28;
  constexpr int pitch = 24;
  view::Picture picture{7 * pitch, days_shown / 7 * pitch, {}};
  int finished = 0;
  for (int index = 0; index < days_shown; ++index) {
    const Date date = days_before(now_ms, days_shown - 1 - index);
    const bool is_finished = finished_days.contains(date);
    const int x = index % 7 * pitch + pitch / 2;
    const int y = index / 7 * pitch + pitch / 2;
    const std::string dot = format("M{} {}h0", {x, y});
    if (index == days_shown - 1) picture.paths.push_back({dot, view::palette::gold, pitch});
    picture.paths.push_back({dot, is_finished ? view::palette::mint : view::palette::raised, pitch - 4});
    picture.texts.push_back({std::to_string(std::to_underlying(date) % 100),
                             {static_cast<float>(x), static_cast<float>(y)},
                             is_finished ? view::palette::night : view::palette::quiet,
                             10});
    finished += is_finished ? 1 : 0;
  }
  return {std::move(picture),
          translate("You finished a daily game on {0} of the last {1} days.", {finished, days_shown})};
}

}  // namespace gridcade::ui
