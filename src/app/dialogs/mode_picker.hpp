// The one place to choose what to play: suspended games, the modes that a game declares, and its options.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

/// The latest few, but for the one that is being played.
std::vector<store::Item> read_games_to_continue(store::Transaction& transaction, const GameKind& kind,
                                                const store::Reference& current);
ui::Dialog ways_dialog(const ModeOffer& mode);
/// For a game whose picker shows presets instead.
ui::Dialog options_dialog(const play::GameSlot& slot);
ui::Dialog mode_picker(std::span<const store::Item> suspended, const Navigator& navigator);

}  // namespace gridcade::app
