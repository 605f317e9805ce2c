// Notes every game that is played and every draft that is drawn, and checks that each can still be reached.
#pragma once

#include "monkey/work.hpp"
#include "page/user.hpp"

namespace gridcade::test {

/// What the player meant by the last step, where that decides what may be gone after it.
enum class Meaning : std::uint8_t {
  anything,
  /// Undo or rewind, which shorten a game.
  takes_back,
  /// A draft that is shown after it is another draft, and not the same one drawn on.
  changes_draft,
  /// Either of those, since the monkey could not see what its input would meet.
  unknown,
};

class Audit {
 public:
  explicit Audit(Browser& browser) : browser_(&browser) {}

  /// After each step, for the tab that it was done in.
  void observe(BrowserTab& tab, Meaning meaning);
  /// The tab's page has gone. What it may take along depends on how it went, and on the storage.
  void note_end(BrowserTab& tab, bool was_killed);
  /// The player has deleted this, and with nothing everything.
  void note_deletion(const std::optional<Work>& deleted);

  /// The first thing that is lost, if any is. The database must have answered.
  std::optional<std::string> find_lost();

  /// What the database has under that name.
  [[nodiscard]] std::optional<Work> stored(store::ItemId id) const;
  /// Whether the database has refused something that it still lacks.
  [[nodiscard]] bool has_unsaved() const { return std::ranges::any_of(pending_, &Pending::is_at_risk); }
  /// How many games and drafts have been stored, and checked from then on.
  [[nodiscard]] int checked() const { return checked_; }

 private:
  /// Something that has not been seen in the database yet.
  struct Pending {
    Work work;
    BrowserTab* tab;
    double since_ms;
    /// Storage has failed meanwhile, and the page has said so.
    bool is_at_risk = false;
  };
  struct Shown {
    std::optional<Work> game;
    std::optional<Work> draft;
  };

  void expect(const Work& work, BrowserTab& tab);
  /// Nothing that the test picks is expected any more.
  void give_up(const std::function<bool(const Work&)>& is_given_up);
  void read_storage();
  [[nodiscard]] std::optional<std::string> check(Pending& pending);

  Browser* browser_;
  std::map<BrowserTab*, Shown> shown_;
  std::vector<Pending> pending_;
  std::vector<Work> safe_;
  /// Another tab may still show these for a moment.
  std::vector<Work> given_up_;
  int checked_ = 0;

  /// By each item's name and fields, which change whenever its body does.
  std::map<std::string, Work> in_database_;
  std::vector<Work> in_journals_;
  int database_version_ = -1;
};

}  // namespace gridcade::test
