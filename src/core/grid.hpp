// Cells, and rectangles that hold a value for each.
#pragma once

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/direction.hpp"

namespace gridcade {

/// Counted from 0 at the top left. Whatever a user sees counts from 1. Cells compare in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  constexpr auto operator<=>(const Cell&) const = default;
};

constexpr Cell operator+(Cell cell, Direction way) { return {cell.row + row_step(way), cell.col + col_step(way)}; }

/// A grid's extent. As a range, it gives every cell in reading order.
struct GridSize {
  int rows = 0;
  int cols = 0;

  struct Iterator {
    Cell cell;
    int cols = 0;

    constexpr Cell operator*() const { return cell; }
    constexpr Iterator& operator++() {
      if (++cell.col == cols) cell = {cell.row + 1, 0};
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;
  };

  [[nodiscard]] constexpr Iterator begin() const { return {{cols == 0 ? rows : 0, 0}, cols}; }
  [[nodiscard]] constexpr Iterator end() const { return {{rows, 0}, cols}; }

  [[nodiscard]] constexpr std::size_t area() const { return index_of({rows, 0}); }
  [[nodiscard]] constexpr std::size_t index_of(Cell cell) const {
    const int index = cell.row * cols + cell.col;
    return static_cast<std::size_t>(index);
  }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  /// Brings a cell that is one step off an edge in at the opposite edge.
  [[nodiscard]] constexpr Cell wrap(Cell cell) const { return {wrap(cell.row, rows), wrap(cell.col, cols)}; }

  constexpr bool operator==(const GridSize&) const = default;

 private:
  static constexpr int wrap(int index, int count) {
    if (index < 0) return count - 1;
    return index == count ? 0 : index;
  }
};

template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(GridSize size, T fill = {}) : size_(size), values_(size.area(), fill) {}

  [[nodiscard]] GridSize size() const { return size_; }
  [[nodiscard]] std::span<const T> values() const { return values_; }
  T& operator[](Cell cell) { return values_[size_.index_of(cell)]; }
  const T& operator[](Cell cell) const { return values_[size_.index_of(cell)]; }
  bool operator==(const Grid&) const = default;

 private:
  GridSize size_;
  std::vector<T> values_;
};

/// A set of a grid's cells at one bit each, so that states stay cheap to copy.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(GridSize size) : size_(size), words_((size.area() + word_bits - 1) / word_bits) {}

  [[nodiscard]] bool has(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
  void remove(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }
  [[nodiscard]] std::span<const std::uint64_t> words() const { return words_; }
  bool operator==(const CellSet&) const = default;

  /// Visits each cell that is in one of two sets of the same grid, but not in both.
  void for_each_difference(const CellSet& other, auto visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t bits = words_[word] ^ other.words_[word]; bits != 0; bits &= bits - 1) {
        const int index = static_cast<int>(word * word_bits) + std::countr_zero(bits);
        visit(Cell{index / size_.cols, index % size_.cols});
      }
    }
  }

 private:
  static constexpr std::size_t word_bits = 64;
  [[nodiscard]] std::size_t word_of(Cell cell) const { return size_.index_of(cell) / word_bits; }
  [[nodiscard]] std::uint64_t bit_of(Cell cell) const { return std::uint64_t{1} << (size_.index_of(cell) % word_bits); }

  GridSize size_;
  std::vector<std::uint64_t> words_;
};

}  // namespace gridcade
