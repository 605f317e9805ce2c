// One part of the curriculum: which facts belong to it, and how tiles are dealt from them.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "games/mosaic/tile.hpp"

namespace gridcade::mosaic {

inline constexpr int first_table = 2;
inline constexpr int usual_tables = 0b1'1111'1111;
inline constexpr int usual_sums = 20;
inline constexpr int most_sums = 50;

struct Topic {
  enum class Kind : std::uint8_t { listed, add_10, add_20, add_100, times, divide, times_divide, integers };

  Kind kind = Kind::times;
  /// Bit 0 is for `first_table`.
  int tables = usual_tables;
  int sums = usual_sums;
  /// The facts of a `listed` topic, of which there is at least one.
  std::shared_ptr<const std::vector<Fact>> list = nullptr;

  [[nodiscard]] bool has(const Fact& fact) const;
  [[nodiscard]] bool has(Operation operation) const;
  [[nodiscard]] bool has_tables() const { return kind >= Kind::times && kind <= Kind::times_divide; }
  /// Then the operands are read clockwise from the operator. Otherwise the larger comes first.
  [[nodiscard]] bool has_negatives() const;
  /// What three symbols round a vortex, in clockwise order, come to.
  [[nodiscard]] std::optional<Fact> fact_of(std::array<Edge, 3> symbols) const;
  /// The symbols of two facts, shuffled. Operators and facts that have been asked less are more likely.
  [[nodiscard]] Tile deal(std::span<const Fact> asked, Random& random) const;
};

}  // namespace gridcade::mosaic
