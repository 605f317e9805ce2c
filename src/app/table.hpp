// One game's place in the page. It keeps its map, its options and the game in progress while another is shown.
#pragma once

#include <memory>
#include <optional>

#include "app/shelf.hpp"
#include "view/viewport.hpp"

namespace gridcade::app {

/// What the next game is to be.
struct Plan {
  /// Its files are not used.
  Setup options;
  /// Otherwise each new game draws its own.
  bool fixes_seed = false;
  /// On the shelf.
  std::size_t map = 0;
};

class Table {
 public:
  static constexpr int tour_lives = 3;

  Table(const PageGame& game, Records& records, Plan plan);

  /// Starts afresh by the plan. On the tour, giving up an attempt costs a life.
  void restart();
  /// Leaves the tour, unless this is its next map.
  void play_map(std::size_t index);
  void play(Plan plan);
  void set_option(const Option& option, int value);
  /// The built-in maps in order, on three lives.
  void start_tour();

  void send(Command command);
  /// Lets time pass.
  void advance(double seconds, const HeldKeys& held);

  [[nodiscard]] const GameKind& kind() const { return *game_->kind; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Record record_of(std::size_t map) const;
  [[nodiscard]] Record record() const { return records_->of(record_key_); }
  [[nodiscard]] bool has_set_record() const { return set_record_; }
  /// Nothing when not on the tour.
  [[nodiscard]] std::optional<int> lives() const { return lives_; }

 private:
  [[nodiscard]] Setup setup_for(std::size_t map) const;
  [[nodiscard]] Session new_session() const;
  void begin();
  /// Counts the game's result, whether it has ended or is being left.
  void settle();

  const PageGame* game_;
  Records* records_;
  Plan plan_;
  Hash record_key_ = {};
  bool attempted_ = false;
  bool set_record_ = false;
  std::optional<int> lives_;

 public:
  // After the plan, from which they are made.
  std::unique_ptr<Screen> screen;
  Shelf shelf;
  Session session;
  view::Viewport viewport;
  Feedback feedback;
};

}  // namespace gridcade::app
