// Tasks that play a replay or a stored game through.
#pragma once

#include "app/services.hpp"
#include "play/game.hpp"
#include "replay/verifier.hpp"

namespace gridcade::app {

void verify_replay(Services& services, std::string text, std::span<const GameKind* const> kinds,
                   std::function<void(Reading<VerifiedReplay>)> verified);

/// If the game cannot be read, this says so instead of calling back, and it stays in storage as it is.
void load_game(Services& services, const GameKind& kind, store::Entry entry, std::optional<store::Reference> reference,
               std::function<void(play::Game)> loaded);

void tell_of_unreadable_data(Services& services);

}  // namespace gridcade::app
