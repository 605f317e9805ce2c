// The game of one kind that a tab is playing. Every way to leave it goes through here, and stores it first.
#pragma once

#include "core/pinned.hpp"
#include "play/next_game.hpp"
#include "store/player_data.hpp"

namespace gridcade::play {

class GameSlot : Pinned {
 public:
  GameSlot(const GameKind& kind, store::PlayerData& data, Environment& environment);

  // Changing games. The one that is left stays in storage as it is, with its mode.

  void start(NewGame next);
  /// On one of the player's maps, with the options of the link that led here, if one did.
  void start_on_files(std::vector<std::string> files, Mode mode);
  /// For a game that takes the place of this one in its tour or endless game, and so gets its lives.
  void follow_with(NewGame next);
  void resume(Game game);
  /// A replay becomes a new game, from its cursor on. If it is of this game, that one's lives pass to it.
  void take_over(Playback replay, Mode mode, bool is_own_game, HelpPermit permit);
  /// The game that a draft's test has interrupted comes back.
  void end_test();

  // Taking in what is stored. These write nothing.

  /// `pointer` is what `pointer()` gave on an earlier visit.
  void restore(Game game, store::Entry pointer);
  void restore_options(const store::Entry& pointer);
  /// Another tab has played the game on, or has deleted it.
  void replace_own_game(std::optional<Game> newer);
  /// Asks again for the best result and the attempts.
  void refresh_record();

  // Playing.

  void send(Command command);
  void advance(double seconds, TickListener& listener, float game_speed);
  void set_pause(Playback::Pause pause) { game_.playback.set_pause(pause); }
  void start_rewinding();
  void stop_rewinding();
  void undo(HelpPermit permit);
  /// All help passes through here. `shown` is the game that it is for: this one, or a replay. Nothing if it is refused.
  std::optional<HelpPermit> ask_for_help(HelpKind kind, const Recording& shown);
  /// Whether help with that game would cost this one its chance of a record.
  [[nodiscard]] bool would_lose_record(const Recording& shown) const;
  /// Only a daily game takes one.
  void set_result_to_beat(std::int64_t result);

  /// Stores the game if this tab has changed it.
  void save();

  // Options. Only the player's own choice is remembered for other games: a link's, a task's or a mode's never is.
  /// Remembers them, and starts the game again with them, unless it has them already.
  void set_options(const OptionSet& options);
  /// For when everything is erased. What has been studied is forgotten too.
  void forget_options();
  /// A starting level holds for one choice of map.
  void forget_level();
  /// The game that is shown came from this link. Its options hold until the player chooses another game.
  void set_link(OwnOptions link);

  [[nodiscard]] const GameKind& kind() const { return *kind_; }
  [[nodiscard]] const Game& game() const { return game_; }
  /// As `game()`, but during a draft's test it is the game that the test has interrupted.
  [[nodiscard]] const Game& own_game() const { return interrupted_ ? *interrupted_ : game_; }
  [[nodiscard]] const OwnOptions& own_options() const { return own_; }
  [[nodiscard]] GameMaker maker() const { return {*kind_, own_, *environment_}; }
  /// For games that follow from this one.
  [[nodiscard]] GameMaker successor_maker() const { return {*kind_, link_ ? *link_ : own_, *environment_}; }
  /// Of the other games that compete with this one.
  [[nodiscard]] const store::BestResult& best() const { return best_; }
  /// The game that was played before this one, if it can go on.
  [[nodiscard]] const std::optional<store::Reference>& previous() const { return previous_; }
  /// What finds the own game again, with the own options. Nothing while this tab has neither found nor chosen one.
  [[nodiscard]] const std::optional<store::Entry>& pointer() const { return pointer_; }
  [[nodiscard]] std::string pointer_name() const { return format("current/{}", {kind_->name}); }
  /// Counts the games that have been shown.
  [[nodiscard]] int generation() const { return generation_; }

 private:
  [[nodiscard]] Game make_game(NewGame next) const;
  void begin(Game next);
  void leave_for(Game next);
  void note_previous(const Game& left, const Game& next);
  void show(Game next);
  /// Stores the game without its lives, and gives them to the next.
  void pass_lives_on();
  /// Goes live at the cursor. A game that has ended stays as it is, and what is left of it becomes a new one.
  void cut_at_cursor();
  [[nodiscard]] std::array<Study, 2> studies_of(const Recording& game) const;
  void heed_earlier_practice();
  void write_pointer();

  const GameKind* kind_;
  store::PlayerData* data_;
  Environment* environment_;
  OwnOptions own_;
  std::optional<OwnOptions> link_;

  Game game_;
  /// Of the game as it was last stored or loaded.
  Hash fingerprint_;
  int generation_ = 0;
  std::optional<Game> interrupted_;
  std::optional<store::Reference> previous_;
  std::optional<store::Entry> pointer_;

  store::BestResult best_;
  /// A daily game that has been practised, and so sets no record.
  std::optional<DailyGame> practised_;
  /// Those that this tab has made, or has found in the database.
  std::vector<Study> studies_;
};

}  // namespace gridcade::play
