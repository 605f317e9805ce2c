// The draft of one game's map that a tab is drawing. It is kept by the same rules as a game.
#pragma once

#include "editor/draft.hpp"
#include "play/identity.hpp"
#include "store/player_data.hpp"

namespace gridcade::play {

class DraftSlot {
 public:
  enum class Origin : std::uint8_t {
    /// Blank, generated or a game's map: until it is drawn on, the next draft may take its place.
    replaceable,
    brought_by_player,
  };

  DraftSlot(const GameKind& kind, const editor::MapEditorRules& rules, store::PlayerData& data,
            Environment& environment);

  /// Starts a new draft. The last one stays in storage, and undo brings its picture back.
  void start(std::string_view map, Origin origin);
  /// Goes on with a stored draft, if it can be read.
  bool resume(const store::Item& stored);
  /// The same, but writes nothing: for the start of a visit, and for another tab's changes.
  bool restore(const store::Item& stored);
  /// It has been deleted.
  void forget();

  /// Stores the draft if this tab has changed it.
  void save();

  /// Nothing until a draft has been started or restored.
  [[nodiscard]] std::optional<store::Reference> reference() const;
  [[nodiscard]] std::string pointer_name() const { return format("current/{}/draft", {kind_->name}); }
  [[nodiscard]] editor::Draft& draft() { return draft_; }
  [[nodiscard]] const editor::Draft& draft() const { return draft_; }

 private:
  void write_pointer(const Identity& identity);

  const GameKind* kind_;
  store::PlayerData* data_;
  Environment* environment_;
  editor::Draft draft_;
  std::optional<Identity> identity_;
  /// These are of `Draft::revision`.
  std::optional<int> saved_at_;
  std::optional<int> replaceable_at_;
};

}  // namespace gridcade::play
