// One game's place in the page. It keeps its map, its options and the game in progress while another is shown.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/rival.hpp"
#include "app/shelf.hpp"
#include "catalog/address.hpp"
#include "store/archive.hpp"
#include "view/viewport.hpp"

namespace gridcade::app {

class Table final : private TickListener {
 public:
  static constexpr int tour_lives = 3;

  Table(const PageGame& game, store::Archive& archive, const HeldKeys& held);

  /// Starts afresh by the plan, or like the replay that is shown. On the tour, giving up an attempt costs a life.
  void restart();
  /// Leaves the tour.
  void play_map(std::size_t index);
  /// After a win: the next built-in map, or the next maze of an endless game.
  void next_map();
  [[nodiscard]] bool has_next_map() const;
  // These three play one very game again and again, until another map is chosen.
  void play_daily(Date date);
  void play_draft(std::vector<std::string> files);
  void race(Recording rival, std::string title);
  /// Gives a resumed game its rival back, if that is of the same game.
  void rejoin_race(Recording rival);
  /// If a draft is being tested, the game that it interrupted comes back.
  void end_test();
  /// Goes by an address. A game in progress goes on if it is the one that the address describes, or with `keep`.
  void follow(const Address& address, bool keep);
  void open_map(std::string title, std::vector<std::string> files);
  void set_option(const Option& option, int value);
  /// The built-in maps in order, on three lives.
  void start_tour();

  /// Shows a replay. The player's own game waits behind it.
  void watch(Recording recording, std::string title);
  void stop_watching();
  /// The replay that is shown becomes the player's own game from the cursor on, if there is anything to play.
  bool take_over();

  /// Stores the player's own game if it has changed, and returns whether it had. When the page is being left,
  /// it also does if another tab has stored its game since.
  bool save(bool leaving);
  /// Makes a stored game the player's own again, paused.
  void resume(Recording recording, const store::Entry& stored);

  void send(Command command);
  /// Before the first move, it brings back the game that was left for this one.
  void undo();
  void redo();
  /// Lets time pass.
  void advance(double seconds, float game_speed);
  /// The overlay of what ghosts see. Playing with it is practice.
  void show_insight(bool shown);
  void draw(view::Scene& scene);
  [[nodiscard]] ui::Hud hud() const;

  /// The one that is shown.
  [[nodiscard]] Session& session() { return guest_ ? *guest_ : own_; }
  [[nodiscard]] const Session& session() const { return guest_ ? *guest_ : own_; }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::optional<Date> daily() const { return guest_ ? std::nullopt : daily_; }
  [[nodiscard]] const Rival* rival() const { return rival_ && !guest_ ? &*rival_ : nullptr; }
  [[nodiscard]] bool shows_insight() const { return shows_insight_; }
  [[nodiscard]] bool is_untouched() const { return !guest_ && own_.timeline().length() == 0; }
  [[nodiscard]] const GameKind& kind() const { return *game_->kind; }
  [[nodiscard]] Screen& screen() const { return *screen_; }
  [[nodiscard]] Shelf& shelf() { return shelf_; }
  [[nodiscard]] view::Viewport& viewport() { return viewport_; }
  [[nodiscard]] Feedback& feedback() { return feedback_; }

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// Those of the next game.
  [[nodiscard]] const Setup& options() const { return pinned_ ? *pinned_ : plan_.options; }
  [[nodiscard]] store::Record record_of(std::size_t map);
  /// For the map and options that are shown.
  [[nodiscard]] const store::Record& record() const { return record_; }
  void refresh_record();
  [[nodiscard]] bool has_set_record() const { return set_record_; }
  /// Nothing when not on the tour.
  [[nodiscard]] std::optional<int> lives() const { return guest_ ? std::nullopt : lives_; }

 private:
  void before_tick() override;
  void after_tick() override;

  [[nodiscard]] Setup setup_for(std::size_t map);
  [[nodiscard]] Recording next_game();
  /// The next games are to be this very one.
  void pin(Setup setup, std::string title);
  void unpin();
  /// Keeps the own game at hand, if it is in progress.
  void park();
  bool resume_parked();
  void restore(Recording recording, const store::Entry& stored);
  [[nodiscard]] Hash own_key() const { return store::old_record_key(kind(), own_.recording().setup); }
  [[nodiscard]] store::Entry own_entry() const;
  /// The level to start at and an endless game's depth go back to the usual.
  void forget_numbers();
  /// Changes whenever there is something new to store.
  [[nodiscard]] Hash own_version() const;
  /// The next games are to be like this one.
  void plan_like(const Recording& recording, std::string title);
  /// Puts the old game away, and makes this the player's own.
  void begin(Session session);
  /// Files the game among the recent ones and counts its result, whether it has ended or is being left.
  void put_away();

  const PageGame* game_;
  store::Archive* archive_;
  const HeldKeys* held_;
  std::unique_ptr<Screen> screen_;
  Shelf shelf_;
  Plan plan_;
  /// With one, the plan is not heeded.
  std::optional<Setup> pinned_;
  std::string pinned_title_;
  Session own_;
  std::optional<Session> guest_;
  std::string guest_title_;
  std::optional<Rival> rival_;
  struct Parked {
    Recording recording;
    store::Entry entry;
  };
  std::optional<Parked> parked_;
  /// A test is not stored, so the game that it interrupted is the one that a reload brings back.
  bool is_testing_ = false;
  std::optional<Date> daily_;
  bool shows_insight_ = false;
  view::Viewport viewport_;
  Feedback feedback_;

  /// The title of the own game's map, which the plan may already have left.
  std::string own_title_;
  store::Record record_;
  Hash saved_version_ = {};
  bool attempted_ = false;
  bool set_record_ = false;
  std::optional<int> lives_;
};

}  // namespace gridcade::app
