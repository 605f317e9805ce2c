// Flows that load a stored item, and play a replay or a stored game through.
#pragma once

#include "play/saved_game.hpp"
#include "replay/verifier.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::screens {

/// Finds an item and reads it whole.
Flow<std::optional<store::Item>> find_item(Page page,
                                           std::function<std::optional<store::ItemId>(store::Transaction&)> find);

Flow<Reading<VerifiedReplay>> verify_replay(Page page, std::string text, std::span<const GameKind* const> kinds);
/// If the game cannot be read, this says so, and it stays in storage as it is. With no reference, it is a copy.
Flow<std::optional<play::Game>> load_game(Page page, const GameKind* kind, store::Entry entry,
                                          std::optional<store::Reference> reference = std::nullopt);
/// Shows the tab, and goes on with a stored game. The item must have its body.
Flow<> resume_game(Page page, GameTab* tab, store::Item game);

void tell_of_unreadable_data(Page page);

}  // namespace gridcade::screens
