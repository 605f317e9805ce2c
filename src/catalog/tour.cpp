#include "catalog/tour.hpp"

namespace gridcade {

std::size_t TourPlan::stop_of(std::size_t map) const {
  return static_cast<std::size_t>(std::ranges::find(stops, map, &TourStop::map) - stops.begin());
}

std::size_t TourPlan::chapter_of(std::size_t map) const {
  std::size_t chapter = 0;
  for (std::size_t stop = stop_of(map); chapter < chapters.size() && stop >= chapters[chapter].length;)
    stop -= chapters[chapter++].length;
  return chapter;
}

std::span<const TourStop> TourPlan::stops_in(std::size_t chapter) const {
  std::size_t first = 0;
  for (const TourChapter& earlier : chapters.first(chapter)) first += earlier.length;
  return stops.subspan(first, chapters[chapter].length);
}

std::optional<std::size_t> TourPlan::map_after(std::size_t map) const {
  const std::size_t next = stop_of(map) + 1;
  return next < stops.size() ? std::optional(stops[next].map()) : std::nullopt;
}

std::optional<Seed> TourPlan::seed_of(std::size_t map) const {
  const std::size_t stop = stop_of(map);
  return stop < stops.size() ? stops[stop].seed : std::nullopt;
}

void TourPlan::set_up(std::size_t map, Setup& setup) const {
  const std::optional<Seed> seed = seed_of(map);
  if (!seed) return;
  setup.seed = *seed;
  choose_puzzle_options(setup);
}

}  // namespace gridcade
