// The maps that one game can be played on: the built-in ones, and then those that the user has opened.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/screen.hpp"

namespace gridcade::app {

class Shelf {
 public:
  struct Entry {
    std::string title;
    /// In their clean form, so that one map is one entry however it was typed.
    std::vector<std::string> files;
    /// Made when it is first shown.
    std::unique_ptr<view::Thumbnail> thumbnail = nullptr;
  };

  explicit Shelf(const PageGame& game);

  /// Returns the map's index, which is an old one if it was here already.
  std::size_t add(std::string title, std::vector<std::string> files);

  /// Stores a map unless it is built in, and adds those that are stored.
  void keep(std::size_t index, store::Archive& archive) const;
  void load(store::Archive& archive);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry& operator[](std::size_t index) const { return entries_[index]; }
  const view::Thumbnail& thumbnail(std::size_t index);

 private:
  const PageGame* game_;
  std::vector<Entry> entries_;
};

}  // namespace gridcade::app
