#include "app/shelf.hpp"

#include <algorithm>
#include <ranges>

namespace gridcade::app {

Shelf::Shelf(const PageGame& game) : game_(&game) {
  for (const BuiltIn& map : game.kind->built_in) entries_.push_back({std::string(map.title)});
  if (game.kind->generator != nullptr) entries_.push_back({"Endless", std::vector<std::string>()});
  ours_ = entries_.size();
}

std::string Shelf::title(std::size_t index) const {
  return index < ours_ ? translate(entries_[index].title.c_str()) : entries_[index].title;
}

const std::vector<std::string>& Shelf::files(std::size_t index) {
  std::optional<std::vector<std::string>>& files = entries_[index].files;
  const GameKind& kind = *game_->kind;
  if (!files) files = kind.clean_files(kind.start(built_in_setup(kind, index))->value);
  return *files;
}

std::size_t Shelf::find(const std::vector<std::string>& wanted) {
  std::size_t index = 0;
  while (index < size() && files(index) != wanted) ++index;
  return index;
}

std::size_t Shelf::add(std::string title, std::vector<std::string> files) {
  const std::size_t index = find(files);
  if (index == size()) entries_.push_back({std::move(title), std::move(files)});
  return index;
}

void Shelf::keep(std::size_t index, store::Archive& archive) {
  if (index < ours_ || files(index).size() != 1) return;
  store::Entry map;
  map.set("game", game_->kind->name).set("title", title(index)).set("time", platform::date_ms()).body =
      files(index).front();
  archive.add_map(map);
}

void Shelf::load(store::Archive& archive) {
  const std::vector<store::Named> maps = archive.maps();
  for (const store::Named& map : maps | std::views::reverse) {
    Setup setup;
    setup.files = {map.entry.body};
    if (find(setup.files) < size() || map.entry.text("game") != game_->kind->name) continue;
    if (const auto start = game_->kind->start(setup))
      add(map.entry.text("title"), game_->kind->clean_files(start->value));
  }
}

const view::Thumbnail& Shelf::thumbnail(std::size_t index) {
  Entry& entry = entries_[index];
  if (!entry.thumbnail) {
    Setup setup;
    setup.files = files(index);
    const Session session(new_recording(*game_->kind, setup));
    const std::unique_ptr<Screen> screen = game_->make_screen();
    entry.thumbnail = std::make_unique<view::Thumbnail>([&](view::Scene& scene) { screen->draw(session, {}, scene); });
  }
  return *entry.thumbnail;
}

}  // namespace gridcade::app
