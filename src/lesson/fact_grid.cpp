#include "lesson/fact_grid.hpp"

#include "core/grid.hpp"

namespace gridcade::lesson {
namespace {

using FactCount = classroom::Difficulty<Fact>;

/// A division lies where its multiplication does, at its divisor and its result.
Cell place_in_grid(const Fact& fact) {
  return fact.operation == Operation::division ? Cell{fact.second, fact.result()} : Cell{fact.first, fact.second};
}

/// The numbers along each side of a grid. Many are taken ten at a time.
struct Axis {
  int least = 1;
  int most = 10;

  [[nodiscard]] int step() const { return most - least > 20 ? 10 : 1; }
  [[nodiscard]] int start() const { return least - (least % step() + step()) % step(); }
  [[nodiscard]] int index_of(int number) const { return (number - start()) / step(); }
};

view::Picture grid_picture(Operation operation, std::span<const FactCount> facts) {
  constexpr int side = 36;
  Axis axis;
  for (const FactCount& each : facts) {
    const auto [row, col] = place_in_grid(each.what);
    axis = {std::min({axis.least, row, col}), std::max({axis.most, row, col})};
  }
  const int count = axis.index_of(axis.most) + 1;
  view::Picture picture{side * (count + 1), side * (count + 1), {}};
  const auto write = [&](Cell cell, std::string text, view::Colour colour) {
    picture.texts.push_back({std::move(text), (view::centre_of(cell) + view::Vec2{1.5F, 1.5F}) * side, colour, 15});
  };
  write({-1, -1}, sign_of(operation), view::palette::text);

  const bool is_symmetric = operation == Operation::addition || operation == Operation::multiplication;
  std::vector<FactCount> cells(static_cast<std::size_t>(count) * static_cast<std::size_t>(count));
  const auto at = [&](int down, int across) -> FactCount& {
    return *std::next(cells.begin(), std::ptrdiff_t{down} * count + across);
  };
  for (const FactCount& each : facts) {
    const int row = axis.index_of(place_in_grid(each.what).row);
    const int col = axis.index_of(place_in_grid(each.what).col);
    at(row, col).wrong += each.wrong;
    at(row, col).tried += each.tried;
    if (is_symmetric) at(col, row) = at(row, col);
  }
  for (int row = 0; row < count; ++row) {
    const std::string label = shown_number(axis.start() + row * axis.step()) + (axis.step() > 1 ? "+" : "");
    write({row, -1}, label, view::palette::text);
    write({-1, row}, label, view::palette::text);
    for (int col = 0; col < count; ++col) {
      const auto [fact, wrong, tried] = at(row, col);
      const int percent = tried > 0 ? static_cast<int>(classroom::rounded_percent(tried - wrong, tried)) : 0;
      picture.paths.push_back({format("M{} {}h34v34h-34z", {side * (col + 1) + 1, side * (row + 1) + 1}),
                               tried > 0 ? colour_of_share(percent) : view::palette::outline, tried > 0 ? 0 : 1,
                               tried > 0});
      if (tried > 0) write({row, col}, std::to_string(percent), view::palette::night);
    }
  }
  return picture;
}

}  // namespace

view::Colour colour_of_share(std::int64_t percent) {
  if (percent >= 90) return view::palette::mint;
  return percent >= 60 ? view::palette::gold : view::palette::coral;
}

std::vector<ui::Figure> fact_grids(std::span<const FactCount> hardest_first) {
  constexpr std::size_t most_named = 5;
  std::vector<ui::Figure> grids;
  for (std::size_t number = 0; number < operation_count; ++number) {
    const auto operation = static_cast<Operation>(number);
    std::vector<FactCount> facts;
    std::string hardest;
    for (const FactCount& each : hardest_first) {
      if (each.what.operation != operation) continue;
      if (each.wrong > 0 && facts.size() < most_named)
        add_to_list(hardest, translate("{0} ({1} of {2})", {unbroken(shown_fact(each.what)), each.wrong, each.tried}));
      facts.push_back(each);
    }
    if (facts.empty()) continue;
    std::string caption = translate(operation == Operation::division
                                        ? N_("The percentage that was right, by divisor (down) and result (across).")
                                        : N_("The percentage that was right."));
    if (!hardest.empty()) add_to_list(caption, translate("Most often wrong: {0}.", {hardest}), " ");
    grids.push_back({grid_picture(operation, facts), std::move(caption)});
  }
  return grids;
}

}  // namespace gridcade::lesson
