#include "screens/definition.hpp"

namespace gridcade::screens {

bool ModeOffer::has_started(const play::Game& game) const {
  const auto fits = [&](const ModeOffer& mode) {
    const auto* const start = std::get_if<Start>(&mode.target);
    if (start == nullptr || !has_options(game.setup(), start->options) || daily_game_of(game)) return false;
    Setup offered;
    choose(start->options, offered);
    const Variant* const variant = variant_of(game.kind(), game.setup());
    return variant == variant_of(game.kind(), offered) &&
           (variant != nullptr || map_name_of(game.mode).ours == start->map);
  };
  if (const auto* const ways = std::get_if<Ways>(&target))
    return std::ranges::any_of(std::span(ways->first, ways->count), fits);
  return std::holds_alternative<StartTour>(target) ? std::holds_alternative<play::Tour>(game.mode) : fits(*this);
}

}  // namespace gridcade::screens
