// A game's built-in maps as a row of chapters.
#pragma once

#include <optional>

#include "core/message.hpp"
#include "core/setup.hpp"

namespace gridcade {

struct TourStop {
  /// Its place among the built-in maps, from 1. That never changes, whatever the tour's order.
  std::size_t level;
  /// With one, it is a puzzle: the page plays it with this seed, and with the tour's options for puzzles.
  std::optional<Seed> seed = std::nullopt;

  [[nodiscard]] constexpr std::size_t map() const { return level - 1; }
};

struct TourChapter {
  Phrase title;
  Phrase idea;
  /// It has so many of the stops, after those of the chapters before it.
  std::size_t length;
};

/// Every built-in map is one of its stops. A map is given by its index, and a stop by its place in the tour, both from
/// 0.
struct TourPlan {
  std::span<const TourStop> stops;
  std::span<const TourChapter> chapters;
  void (*choose_puzzle_options)(Setup& setup);

  [[nodiscard]] std::size_t stop_of(std::size_t map) const;
  [[nodiscard]] std::size_t chapter_of(std::size_t map) const;
  [[nodiscard]] std::span<const TourStop> stops_in(std::size_t chapter) const;
  /// Nothing after the last.
  [[nodiscard]] std::optional<std::size_t> map_after(std::size_t map) const;
  /// Only a puzzle has one.
  [[nodiscard]] std::optional<Seed> seed_of(std::size_t map) const;
  /// Gives the setup a puzzle's seed and options, if the map is one.
  void set_up(std::size_t map, Setup& setup) const;
};

}  // namespace gridcade
