// A game as a stored entry, and back.
#pragma once

#include "catalog/option_list.hpp"
#include "play/game.hpp"
#include "replay/verifier.hpp"

namespace gridcade::play {

/// Its body is the replay, followed in a race by the rival's.
store::Entry entry_of(const Game& game, std::int64_t time);
/// Changes whenever there is something new to store.
Hash fingerprint_of(const Game& game);

/// Plays a stored game's replays through, in small pieces.
class GameLoader {
 public:
  /// With no reference, the game is one that was not worth keeping, and gets a new identity.
  GameLoader(const GameKind& kind, store::Entry entry, std::optional<store::Reference> reference);

  /// Returns whether there is more to do.
  bool advance(int effort);
  /// From 0 to 1.
  [[nodiscard]] float progress() const { return own_.progress(); }
  /// Nothing if it is damaged or from a newer version. It can be called once.
  std::optional<Game> finish(Environment& environment);

 private:
  std::array<const GameKind*, 1> kinds_;
  store::Entry entry_;
  std::optional<store::Reference> reference_;
  ReplayVerifier own_;
  std::optional<ReplayVerifier> rival_;
};

}  // namespace gridcade::play
