// What a player keeps: best results, attempts, recent games, opened maps and games in progress.
// Each is an entry of its own, read again before it is changed, so two tabs do not undo each other's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/recording.hpp"
#include "store/store.hpp"

namespace gridcade::store {

struct Record {
  std::int64_t attempts = 0;
  /// As the game's screen ranks it: more is better.
  std::optional<std::int64_t> best;
};

/// Games with the same key compete with each other. The seed is no part of it.
Hash old_record_key(const GameKind& kind, const Setup& setup);

/// An entry with the game's replay as its body.
Entry entry_of(const Recording& recording, std::string_view title, std::int64_t time);

class Archive {
 public:
  static constexpr std::size_t most_recent_games = 12;
  /// Browsers give a page about 5 MB, and recent games must not crowd out the best ones.
  static constexpr std::size_t most_recent_bytes = 1'500'000;

  explicit Archive(Backend& backend) : store_(backend) {}

  Record record(Hash key);
  std::optional<Entry> best_game(Hash key) { return store_.read("best/" + to_text(key)); }
  void count_attempt(Hash key);
  /// Adds a game to the recent ones, and counts its `result` unless it was practice. Returns whether
  /// that is a new best.
  bool file_game(const Entry& game);
  void add_map(const Entry& map);

  /// The newest first.
  std::vector<Named> bests() { return list("best/"); }
  std::vector<Named> recents() { return list("recent/"); }
  std::vector<Named> maps() { return list("map/"); }

  std::optional<Entry> game_in_progress(const GameKind& kind) { return store_.read(progress_name(kind)); }
  /// This tab has resumed that game, and so may replace it with its continuation.
  void adopt_game_in_progress(const GameKind& kind, const Entry& game);
  /// Another tab's game that is in the way joins the recent ones, so that nothing is lost.
  void keep_game_in_progress(const GameKind& kind, const Entry& game);
  /// Whether what is stored is the game that this tab last stored or resumed.
  bool holds_own_game(const GameKind& kind);
  void set_aside_game_in_progress(const GameKind& kind) { store_.set_aside(progress_name(kind)); }
  /// Which game was shown, and under which address.
  std::optional<Entry> visit() { return store_.read("visit"); }
  void keep_visit(const Entry& visit) { store_.write("visit", visit); }

  /// Empty where there is none.
  Entry setting(std::string_view name) { return store_.read("setting/" + std::string(name)).value_or(Entry()); }
  void keep_setting(std::string_view name, const Entry& value) {
    write("setting/" + std::string(name), value, "your settings");
  }

  /// The replay that the game in progress is racing.
  std::optional<Entry> rival(const GameKind& kind) { return store_.read("rival/" + std::string(kind.name)); }
  void keep_rival(const GameKind& kind, const Entry& game) {
    write("rival/" + std::string(kind.name), game, "the game in progress");
  }

  /// The map that is open in a game's editor.
  std::optional<Entry> draft(const GameKind& kind) { return store_.read("draft/" + std::string(kind.name)); }
  void keep_draft(const GameKind& kind, const Entry& map) {
    write("draft/" + std::string(kind.name), map, "your draft");
  }

  std::string export_all();
  /// Whether a decoded text is such an export, of any version.
  static bool is_export(std::string_view text);
  /// Adds to what is here, keeping the better of two results. Gives the number of entries in the file.
  Reading<std::size_t> import_all(std::string_view text);
  void erase_all() { store_.erase_all(); }

  /// What the player should be told, once: that something was not saved, or could not be read.
  std::optional<std::string> take_news();

 private:
  static std::string progress_name(const GameKind& kind) { return "playing/" + std::string(kind.name); }
  std::vector<Named> list(std::string_view prefix);
  void write(const std::string& name, const Entry& entry, const char* what);
  /// Unless what is there has as much or more in `field`.
  bool write_if_more(const std::string& name, const Entry& entry, std::string_view field, const char* what);

  Store store_;
  /// For each game, its name and a hash of the replay that this tab last stored or resumed.
  std::vector<std::string> own_games_;
  std::vector<const char*> unsaved_;
  std::size_t unsaved_told_ = 0;
  bool told_of_unreadable_ = false;
};

}  // namespace gridcade::store
