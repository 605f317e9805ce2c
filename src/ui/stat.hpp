// A labelled number, for the HUD or a dialog.
#pragma once

#include <cstdint>
#include <string>

#include "core/message.hpp"
#include "core/players.hpp"
#include "core/time.hpp"

namespace gridcade::ui {

struct Stat {
  enum class Form : std::uint8_t {
    number,
    /// `value` figures in a row of `whole` places.
    lives,
    /// `value` out of `whole`; in the second form, `whole` is an estimate.
    ratio,
    rough_ratio,
    /// Seconds, as minutes and seconds.
    time,
    /// With its sign.
    lead,
    percent,
    /// After a multiplication sign.
    factor,
    /// One of two players' scores. It is the headline if `whole` is 1.
    player,
  };

  Phrase label = {};
  std::int64_t value = 0;
  Form form = Form::number;
  int whole = 0;

  bool operator==(const Stat&) const = default;
};

/// The seconds that are left of so many ticks.
Stat time_left(Tick ticks);
Stat player_score(const Scores& scores, PlayerId player, bool is_on_turn);

/// As minutes and seconds.
std::string clock_text(std::int64_t seconds);

std::string text_of(const Stat& stat);

}  // namespace gridcade::ui
