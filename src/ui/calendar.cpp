#include "ui/calendar.hpp"

namespace gridcade::ui {

Figure calendar_of(const std::set<Date>& finished_days, std::int64_t now_ms) {
  constexpr int weeks = 4;
  constexpr int pitch = 24;
  constexpr std::array weekdays{N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su")};
  const auto middle_of = [](int index) {
    return (view::centre_of({index / 7, index % 7}) + view::Vec2{0.5F, 0.5F}) * pitch;
  };
  view::Picture picture{7 * pitch, (weeks + 1) * pitch, {}};
  for (int index = 0; const Phrase name : weekdays)
    picture.texts.push_back({translate(name), middle_of(index++), view::palette::quiet, 10});

  const int days_shown = (weeks - 1) * 7 + weekday_of(utc_date(now_ms)) + 1;
  int finished = 0;
  for (int index = 0; index < days_shown; ++index) {
    const Date date = days_before(now_ms, days_shown - 1 - index);
    const bool is_finished = finished_days.contains(date);
    const view::Vec2 middle = middle_of(7 + index);
    const std::string dot = format("M{} {}h0", {std::lrint(middle.x), std::lrint(middle.y)});
    if (index == days_shown - 1) picture.paths.push_back({dot, view::palette::gold, pitch});
    picture.paths.push_back({dot, is_finished ? view::palette::mint : view::palette::raised, pitch - 4});
    picture.texts.push_back({std::to_string(std::to_underlying(date) % 100), middle,
                             is_finished ? view::palette::night : view::palette::quiet, 10});
    finished += is_finished ? 1 : 0;
  }
  return {std::move(picture),
          translate("You finished a daily game on {0} of the last {1} days.", {finished, days_shown})};
}

std::string describe_streak(int days) { return translate_plural("{0} day in a row", "{0} days in a row", days); }

std::string time_until_new_games(std::int64_t now_ms) {
  const std::int64_t minutes = (ms_in_a_day - now_ms % ms_in_a_day + 59'999) / 60'000;
  return translate("New games in {0}", {format("{}\u00a0h\u00a0{}\u00a0min", {minutes / 60, minutes % 60})});
}

}  // namespace gridcade::ui
