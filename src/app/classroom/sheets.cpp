#include "app/classroom/sheets.hpp"

#include "app/mosaic/puzzle_picture.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"
#include "ui/dialog_json.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::app {
namespace {

/// The calculations that a solution makes, in order.
std::string sums_of(const mosaic::State& start, const mosaic::State& solved) {
  std::string sums;
  for (const mosaic::Reckoning& each : solved.board.ledger().subspan(start.board.ledger().size())) {
    const mosaic::Evaluation vortex = solved.board.vortex(each.vertex);
    if (!sums.empty()) sums += "; ";
    // No line may break within one.
    for (const char letter : format("{} ({})", {view::equation_of(vortex), view::signed_text(vortex.points)}))
      sums += letter == ' ' ? "\u00a0" : std::string{letter};
  }
  return sums;
}

class Printing {
 public:
  Printing(const classroom::Task& task, Host& host)
      : task_(task),
        host_(&host),
        questions_{
            .heading = title_of(task),
            .paragraphs =
                {translate("Your name") + ": " + std::string(40, '_'),
                 translate(
                     "Draw tiles from the right into the cells with a dot, so that you reach the goal. You may turn "
                     "a tile. Where three tiles meet, two numbers and a sign make a sum, with the larger "
                     "number first, and you score its result."),
                 translate(
                     "A 13 is worth 100 more points and locks its tile, and a 5 one more point. A result from 14 "
                     "to 99 is a charge, shown in a ring. It jumps into the empty corner of a sum next to it. A "
                     "division with a remainder or three numbers cost the largest number, and three signs cost 13.")}},
        answers_{.heading = translate("Answers: {0}", {title_of(task)})} {}

  /// As `Tasks::Work`.
  std::optional<float> advance() {
    if (next_ == task_.parts.size()) {
      host_->print(format("[{},{}]", {to_json(questions_, {}), to_json(answers_, {})}));
      return std::nullopt;
    }
    const AnyState start = new_recording(*task_.kind, task_.parts[next_]).timeline.start();
    if (is_puzzle(*task_.kind, start)) {
      constexpr int moves_tried_at_once = 1000;
      if (!solver_) solver_.emplace(start.as<mosaic::State>());
      if (!solver_->advance(moves_tried_at_once)) {
        add(for_analysis(start.as<mosaic::State>()), solver_->best());
        solver_.reset();
      }
    }
    if (!solver_) ++next_;
    return static_cast<float>(next_) / static_cast<float>(task_.parts.size());
  }

 private:
  void add(const mosaic::State& start, const mosaic::Solution& best) {
    mosaic::State solved = start;
    for (const mosaic::Move move : best.moves) solved = after(solved, move);
    const std::string points = translate_plural("{0} point", "{0} points", best.score);
    questions_.figures.push_back(
        {puzzle_picture(start, {}),
         translate_plural("{0}. Lay {1} tile. The goal is {2}.", "{0}. Lay {1} tiles. The goal is {2}.",
                          start.puzzle->moves, {next_ + 1, start.puzzle->moves, points})});
    answers_.figures.push_back({puzzle_picture(start, {best.moves.begin(), best.moves.end()}),
                                format("{}. {}: {}", {next_ + 1, points, sums_of(start, solved)})});
  }

  classroom::Task task_;
  Host* host_;
  std::size_t next_ = 0;
  std::optional<mosaic::Solver> solver_;
  ui::Dialog questions_;
  ui::Dialog answers_;
};

}  // namespace

void print_sheets(const classroom::Task& task, Services& services) {
  services.tasks.add([printing = std::make_shared<Printing>(task, *services.host)] { return printing->advance(); });
}

}  // namespace gridcade::app
