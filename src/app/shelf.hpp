// The maps that one game can be played on: the built-in ones, the endless game, and then those that the user has
// opened.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/screen.hpp"

namespace gridcade::app {

class Shelf {
 public:
  explicit Shelf(const PageGame& game);

  /// Returns the map's index, which is an old one if it was here already.
  std::size_t add(std::string title, std::vector<std::string> files);

  /// Stores a map unless it is built in, and adds those that are stored.
  void keep(std::size_t index, store::Archive& archive);
  void load(store::Archive& archive);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  /// In the user's language, if it is one of ours.
  [[nodiscard]] std::string title(std::size_t index) const;
  const std::vector<std::string>& files(std::size_t index);
  const view::Thumbnail& thumbnail(std::size_t index);

 private:
  struct Entry {
    std::string title;
    /// In their clean form, so that one map is one entry however it was typed. Ours are read when first needed.
    std::optional<std::vector<std::string>> files = std::nullopt;
    /// Made when it is first shown.
    std::unique_ptr<view::Thumbnail> thumbnail = nullptr;
  };

  /// The size, if it is not here.
  std::size_t find(const std::vector<std::string>& wanted);

  const PageGame* game_;
  std::vector<Entry> entries_;
  std::size_t ours_ = 0;
};

}  // namespace gridcade::app
