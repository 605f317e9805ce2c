#include "catalog/game_kind.hpp"

#include <algorithm>

namespace gridcade {

Setup built_in_setup(const GameKind& kind, std::size_t index) {
  Setup setup;
  for (const std::string_view file : kind.built_in[index].files) setup.files.emplace_back(file);
  return setup;
}

std::vector<std::string> built_in_files(const GameKind& kind, OurMap map) {
  const auto* const index = std::get_if<std::size_t>(&map);
  if (index == nullptr) return {};
  return kind.clean_files(kind.start(built_in_setup(kind, *index))->value);
}

std::optional<OurMap> our_map_of(const GameKind& kind, const std::vector<std::string>& files) {
  for (std::size_t index = 0; index < kind.built_in.size(); ++index) {
    if (built_in_files(kind, index) == files) return index;
  }
  if (files.empty() && kind.generator != nullptr) return EndlessMaps{};
  return std::nullopt;
}

std::size_t stored_number_of(const GameKind& kind, OurMap map) {
  const auto* const index = std::get_if<std::size_t>(&map);
  return index != nullptr ? *index : kind.built_in.size();
}

std::optional<OurMap> our_map_numbered(const GameKind& kind, std::int64_t stored_number) {
  if (stored_number == std::ssize(kind.built_in)) return EndlessMaps{};
  if (stored_number < 0 || stored_number > std::ssize(kind.built_in)) return std::nullopt;
  return static_cast<std::size_t>(stored_number);
}

Setup without_level(const GameKind& kind, Setup setup) {
  for (const Option* option : kind.options) {
    if (option == kind.depth || (option->is_for_practice && option->names.empty())) setup.unchoose(*option);
  }
  return setup;
}

std::string title_of(const BuiltIn& built_in) {
  const std::string title = translate(built_in.title);
  return built_in.number > 0 ? format("{} {}", {title, built_in.number}) : title;
}

const Variant* variant_of(const GameKind& kind, const Setup& setup) {
  for (const Variant& variant : kind.variants) {
    if (setup.value_of(*variant.option) == variant.value) return &variant;
  }
  return nullptr;
}

std::optional<Conflict> conflict_of(const GameKind& kind, const Setup& setup) {
  return kind.conflict != nullptr ? kind.conflict(setup) : std::nullopt;
}

Setup without_conflicts(const GameKind& kind, Setup setup) {
  while (const std::optional<Conflict> conflict = conflict_of(kind, setup)) setup.unchoose(*conflict->option);
  return setup;
}

std::optional<Seed> seed_of_files(const GameKind& kind, const std::vector<std::string>& files) {
  return kind.seed_of_files != nullptr ? kind.seed_of_files(files) : std::nullopt;
}

bool ticks_are_moves(const GameKind& kind, const Setup& setup) {
  return kind.has_moves && (kind.clock == nullptr || setup.value_of(*kind.clock) == kind.clock->fallback);
}

bool allows_undo(const GameKind& kind, const Setup& setup) {
  return kind.hints == nullptr || setup.value_of(*kind.hints) == kind.hints->fallback;
}

bool is_puzzle(const GameKind& kind, const AnyState& state) { return kind.marking.is_puzzle(state); }

Setup with_page_defaults(const GameKind& kind, Setup setup) {
  for (const Option* option : kind.options) {
    if (option->page_default != option->fallback && !setup.is_chosen(*option))
      setup.choose(*option, option->page_default);
  }
  return setup;
}

bool is_eased(const GameKind& kind, const Setup& setup) {
  return std::ranges::any_of(kind.options, [&](const Option* option) {
    return option->is_for_practice && setup.value_of(*option) != option->fallback;
  });
}

std::optional<Option> map_option(const GameKind& kind) {
  if (kind.tour == nullptr) return std::nullopt;
  return Option{.name = "level", .fallback = 1, .least = 1, .most = static_cast<int>(kind.built_in.size())};
}

}  // namespace gridcade
