// The games' tabs.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::screens {

class Navigator : Pinned {
 public:
  Navigator(std::span<const GameDefinition> games, Page page, Outbox& outbox) {
    for (const GameDefinition& game : games) {
      tabs_.push_back(std::make_unique<GameTab>(game, page, outbox, selection_));
      kinds_.push_back(game.kind);
    }
    selection_.tab = tabs_.front().get();
  }

  [[nodiscard]] std::span<const std::unique_ptr<GameTab>> tabs() const { return tabs_; }
  [[nodiscard]] std::span<const GameKind* const> kinds() const { return kinds_; }
  /// Null for a game that this page does not have.
  [[nodiscard]] GameTab* find_tab(std::string_view game_name) const {
    const std::size_t index = index_of(game_name);
    return index < tabs_.size() ? tabs_[index].get() : nullptr;
  }
  [[nodiscard]] GameTab& tab_of(const GameKind& kind) const { return *tabs_[index_of(kind.name)]; }

  [[nodiscard]] GameTab& shown_tab() const { return *selection_.tab; }
  [[nodiscard]] std::size_t shown_index() const { return index_of(shown_tab().kind().name); }
  [[nodiscard]] int generation() const { return selection_.generation; }

  void save() const {
    for (const auto& tab : tabs_) tab->save();
  }

 private:
  [[nodiscard]] std::size_t index_of(std::string_view game_name) const {
    return static_cast<std::size_t>(std::ranges::find(kinds_, game_name, &GameKind::name) - kinds_.begin());
  }

  Selection selection_;
  std::vector<std::unique_ptr<GameTab>> tabs_;
  std::vector<const GameKind*> kinds_;
};

}  // namespace gridcade::screens
