// Which game comes next: a map from the list, the tour, a daily game, a race, or another try.
#pragma once

#include "catalog/address.hpp"
#include "play/game.hpp"

namespace gridcade::play {

struct SetOption {
  const Option* option = nullptr;
  int value = 0;
};
/// By the name of its value.
consteval SetOption set_option(const Option& option, std::string_view name) {
  int value = 0;
  while (option.names[static_cast<std::size_t>(value)] != name) ++value;
  return {&option, value};
}
/// Any may be left empty.
using OptionSet = std::array<SetOption, 3>;
void choose(const OptionSet& options, Setup& setup);
bool has_options(const Setup& setup, const OptionSet& options);

/// What new games are made by: the player's own choices, or a link's.
struct OwnOptions {
  /// Its seed and files are not used. Only what the player has picked is chosen in it.
  Setup options;
  /// Otherwise each new game draws its own.
  std::optional<Seed> fixed_seed = std::nullopt;
  /// Of the address that fixed it.
  std::optional<Hash> address = std::nullopt;

  /// What has not been picked has the page's default, or with a fixed seed its released meaning.
  [[nodiscard]] Setup in_effect(const GameKind& kind) const {
    return fixed_seed ? options : with_page_defaults(kind, options);
  }
};

/// The usual options, and the newest rules.
OwnOptions usual_options(const GameKind& kind);
OwnOptions options_of(const GameKind& kind, const Address& address);

struct NewGame {
  Setup setup;
  Mode mode;
  /// Of the link that gave its seed, if one did.
  std::optional<Hash> address = std::nullopt;
};

/// Makes new games of one kind, by the player's own options.
class GameMaker {
 public:
  GameMaker(const GameKind& kind, const OwnOptions& own, Environment& environment)
      : kind_(&kind), own_(&own), environment_(&environment) {}

  /// A puzzle of the tour gets its own seed and options, unless the seed is fixed.
  [[nodiscard]] NewGame built_in(OurMap map) const;
  /// The same with the options of a mode, which hold for this game alone.
  [[nodiscard]] NewGame built_in(OurMap map, const OptionSet& of_mode) const;

  [[nodiscard]] NewGame on_files(std::vector<std::string> files, Mode mode) const;
  [[nodiscard]] NewGame tour(std::size_t chapter) const;

  [[nodiscard]] static NewGame race(Recording rival, MapName map);
  /// With a replay's map and options.
  [[nodiscard]] NewGame like(const Setup& setup, Mode mode) const;

  /// Another try. Giving up an attempt costs a life; a tour with none left goes on from the start of its chapter.
  [[nodiscard]] NewGame again(const Game& game) const;
  /// The same with other options, which end a race and make a daily game an ordinary one. Nothing if the game cannot
  /// have them: it is a task's, a puzzle that ignores them, or a variant that they would end.
  [[nodiscard]] std::optional<NewGame> again_with(const Game& game, const OptionSet& options) const;
  /// The game must have a next map.
  [[nodiscard]] NewGame next_map(const Game& game) const;

 private:
  [[nodiscard]] Seed next_seed() const;
  /// Its seed stays, if a link, a puzzle or its file gave it.
  [[nodiscard]] Setup retried(const Game& game) const;
  /// With a new seed, and the player's own options where they make a game practice or the page has a newer default.
  [[nodiscard]] Setup renewed(Setup setup) const;

  const GameKind* kind_;
  const OwnOptions* own_;
  Environment* environment_;
};

}  // namespace gridcade::play
