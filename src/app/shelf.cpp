#include "app/shelf.hpp"

#include <algorithm>

namespace gridcade::app {

AnyState start_accepted(const GameKind& kind, const Setup& setup) { return std::move(kind.start(setup)->value); }

Shelf::Shelf(const PageGame& game) : game_(&game) {
  const GameKind& kind = *game.kind;
  for (std::size_t index = 0; index < kind.built_in.size(); ++index) {
    add(std::string(kind.built_in[index].title), kind.clean_files(start_accepted(kind, built_in_setup(kind, index))));
  }
}

std::size_t Shelf::add(std::string title, std::vector<std::string> files) {
  const auto index = static_cast<std::size_t>(std::ranges::find(entries_, files, &Entry::files) - entries_.begin());
  if (index == entries_.size()) entries_.push_back({std::move(title), std::move(files)});
  return index;
}

const view::Thumbnail& Shelf::thumbnail(std::size_t index) {
  Entry& entry = entries_[index];
  if (!entry.thumbnail) {
    Setup setup;
    setup.files = entry.files;
    const Session session(setup, start_accepted(*game_->kind, setup));
    const std::unique_ptr<Screen> screen = game_->make_screen();
    entry.thumbnail = std::make_unique<view::Thumbnail>([&](view::Scene& scene) { screen->draw(session, scene); });
  }
  return *entry.thumbnail;
}

}  // namespace gridcade::app
