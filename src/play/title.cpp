#include "play/title.hpp"

#include "catalog/option_list.hpp"

namespace gridcade::play {
namespace {

std::string title_on_path(const GameKind& kind, std::size_t map) {
  const BuiltIn& built_in = kind.built_in[map];
  if (const TourPlan* const tour = kind.tour) {
    const std::size_t chapter = tour->chapter_of(map);
    const std::size_t number = tour->stop_of(map) - tour->stop_of(tour->stops_in(chapter).front().map()) + 1;
    const TourChapter& its = tour->chapters[chapter];
    return format("{}: {}",
                  {translate("{0} {1} of {2}", {translate(its.title), number, its.length}), translate(built_in.title)});
  }
  if (built_in.number == 0) return translate(built_in.title);
  return translate("{0} {1} of {2}", {translate(built_in.title), built_in.number,
                                      std::ranges::count(kind.built_in, built_in.title, &BuiltIn::title)});
}

std::string title_of_map(const GameKind& kind, const MapName& map, const Setup& setup) {
  if (map.daily) return title_of(*map.daily);
  if (std::string title = kind.title_of_setup(setup); !title.empty()) return title;
  if (const Variant* const variant = variant_of(kind, setup)) return translate(variant->title);
  if (const std::optional<std::size_t> index = map.built_in()) return title_on_path(kind, *index);
  return map.ours ? translate("Endless") : shown_title(map.text);
}

}  // namespace

std::string title_of(const GameKind& kind, const MapName& map, const Setup& setup) {
  std::string title = title_of_map(kind, map, setup);
  const bool has_own_rules =
      (map.built_in() && kind.built_in[*map.built_in()].number > 0) || !kind.title_of_setup(setup).empty();
  if (map.daily && map.daily->series->puzzles != nullptr) return title;
  for (const Option* option : kind.options) {
    const int value = setup.value_of(*option);
    // A puzzle has the rules that it was made for, whatever the page's default.
    if (option->in_title.empty() || setup.is_left_out(*option) || (has_own_rules && value == option->fallback))
      continue;
    if (!option->names.empty()) {
      add_to_list(title, translate(option->in_title[static_cast<std::size_t>(value)]));
    } else if (value != setup.fallback_of(*option)) {
      add_to_list(title, translate(option->in_title.front(), {value}));
    }
  }
  return title;
}

std::string title_of(const GameKind& kind, const Mode& mode, const Setup& setup) {
  if (std::holds_alternative<Assignment>(mode)) return map_name_of(mode).text;
  const std::string title = title_of(kind, map_name_of(mode), setup);
  if (std::holds_alternative<Tour>(mode)) return format("{} · {}", {translate("Tour"), title});
  return std::holds_alternative<Race>(mode) ? format("{} · {}", {translate("Race"), title}) : title;
}

std::string title_of(const GameKind& kind, const store::Entry& game) {
  Setup setup;
  read_options(kind, game.text("options"), setup);
  const Mode mode = read_mode(kind, game);
  return title_of(kind, game.text("mode") == "race" ? Race{map_name_of(mode), nullptr} : mode, setup);
}

}  // namespace gridcade::play
