// A numbered series of games that runs through every option and every sort of map.
#pragma once

#include "catalog/game_kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "catalog/mosaic/topics.hpp"

namespace gridcade {

/// Of the main game, or of one of its variants.
inline Setup varied_setup(const GameKind& kind, std::uint32_t number, const Variant* variant = nullptr) {
  Setup setup;
  setup.seed = Seed{number * 214'748'363U};  // spread over all 32 bits
  Random random(setup.seed, Stream::effects);
  for (const Option* option : kind.options) {
    if (option == &mosaic::topic_option) break;  // topics have a series of their own
    const int choices =
        option->names.empty() ? std::min(option->most - option->least + 1, 20) : static_cast<int>(option->names.size());
    setup.choose(*option, option->least + random.below(choices));
  }
  // Some games keep no files, so that the seed makes the boards or deals the tiles.
  if (number % 5 == 3 && kind.generator != nullptr) {
    const GridSize least = kind.generator->least;
    setup.files = {kind.generator->make(setup.seed, {least.rows + random.below(25), least.cols + random.below(25)})};
  } else if (number % 5 < (kind.generator != nullptr ? 3 : 2)) {
    setup.files = built_in_setup(kind, number % kind.built_in.size()).files;
  }
  while (const Variant* const drawn = variant_of(kind, setup)) setup.unchoose(*drawn->option);
  if (variant == nullptr) return without_conflicts(kind, setup);
  setup.choose(*variant->option, variant->value);
  if (variant_of(kind, without_conflicts(kind, setup)) != variant) setup.files.clear();
  return without_conflicts(kind, setup);
}

inline Setup varied_topic(std::uint32_t number) {
  Setup setup;
  setup.seed = Seed{number * 214'748'363U};
  Random random(setup.seed, Stream::effects);
  setup.choose(mosaic::topic_option, 1 + static_cast<int>(number % 7));
  setup.choose(mosaic::tables_option,
               number % 2 == 0 ? 1 << random.below(11) : 1 + random.below(mosaic::tables_option.most));
  setup.choose(mosaic::sums_option, 5 + random.below(46));
  setup.choose(mosaic::hints_option, random.below(2));
  return setup;
}

}  // namespace gridcade
