// What a game is called: on the screen, in lists, in endings and in the browser's tab. All are in the player's
// language.
#pragma once

#include "play/mode.hpp"

namespace gridcade::play {

/// The map's name, and then in words each option that is not the usual one.
std::string title_of(const GameKind& kind, const MapName& map, const Setup& setup);
std::string title_of(const GameKind& kind, const Mode& mode, const Setup& setup);
/// Of a stored game.
std::string title_of(const GameKind& kind, const store::Entry& game);

}  // namespace gridcade::play
