#include "app/shelf.hpp"

#include <algorithm>
#include <ranges>

namespace gridcade::app {

Shelf::Shelf(const PageGame& game) : game_(&game) {
  const GameKind& kind = *game.kind;
  for (std::size_t index = 0; index < kind.built_in.size(); ++index) {
    add(std::string(kind.built_in[index].title), kind.clean_files(kind.start(built_in_setup(kind, index))->value));
  }
}

std::size_t Shelf::add(std::string title, std::vector<std::string> files) {
  const auto index = static_cast<std::size_t>(std::ranges::find(entries_, files, &Entry::files) - entries_.begin());
  if (index == entries_.size()) entries_.push_back({std::move(title), std::move(files)});
  return index;
}

void Shelf::keep(std::size_t index, store::Archive& archive) const {
  const Entry& entry = entries_[index];
  if (index < game_->kind->built_in.size() || entry.files.size() != 1) return;
  store::Entry map;
  map.set("game", game_->kind->name).set("title", entry.title).set("time", platform::date_ms()).body =
      entry.files.front();
  archive.add_map(map);
}

void Shelf::load(store::Archive& archive) {
  const std::vector<store::Named> maps = archive.maps();
  for (const store::Named& map : maps | std::views::reverse) {
    Setup setup;
    setup.files = {map.entry.body};
    const bool is_new = std::ranges::find(entries_, setup.files, &Entry::files) == entries_.end();
    if (!is_new || map.entry.text("game") != game_->kind->name) continue;
    if (const auto start = game_->kind->start(setup))
      add(map.entry.text("title"), game_->kind->clean_files(start->value));
  }
}

const view::Thumbnail& Shelf::thumbnail(std::size_t index) {
  Entry& entry = entries_[index];
  if (!entry.thumbnail) {
    Setup setup;
    setup.files = entry.files;
    const Session session(new_recording(*game_->kind, setup));
    const std::unique_ptr<Screen> screen = game_->make_screen();
    entry.thumbnail = std::make_unique<view::Thumbnail>([&](view::Scene& scene) { screen->draw(session, scene); });
  }
  return *entry.thumbnail;
}

}  // namespace gridcade::app
