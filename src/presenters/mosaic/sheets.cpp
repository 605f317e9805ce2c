#include "presenters/mosaic/sheets.hpp"

#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"
#include "ui/dialog_json.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {

Flow<> print_sheets(Page page, Outbox* outbox, classroom::Task task) {
  ui::Dialog questions{
      .heading = title_of(task),
      .paragraphs = {
          translate("Your name") + ": " + std::string(40, '_'),
          translate("Draw tiles from the right into the empty cells, so that you reach the goal. You may turn "
                    "a tile. Where three tiles meet, two numbers and a sign make a sum, with the larger "
                    "number first, and you score its result."),
          translate("A 13 is worth 100 more points and locks its tile, and a 5 one more point. A result from 14 "
                    "to 99 is a charge, shown on black. It jumps into a sum with a question mark next to it. A "
                    "division with a remainder or three numbers cost the largest number, and three signs cost 13.")}};
  ui::Dialog answers{.heading = translate("Answers: {0}", {title_of(task)})};
  for (std::size_t part = 0; part < task.parts.size(); ++part) {
    const State start = for_analysis(new_recording(*task.kind, task.parts[part]).timeline.start().as<State>());
    if (!start.puzzle) continue;
    constexpr int moves_tried_at_once = 1000;
    Solver solver(start);
    while (solver.advance(moves_tried_at_once))
      co_await page.yield(static_cast<float>(part) / static_cast<float>(task.parts.size()));
    const Solution& best = solver.best();
    State solved = start;
    for (const Move move : best.moves) solved = after(solved, move);
    const std::string points = translate_plural("{0} point", "{0} points", best.score);
    questions.figures.push_back(
        {view::puzzle_picture(start, {}),
         translate_plural("{0}. Lay {1} tile. The goal is {2}.", "{0}. Lay {1} tiles. The goal is {2}.",
                          start.puzzle->moves, {part + 1, start.puzzle->moves, points})});
    answers.figures.push_back({view::puzzle_picture(start, {best.moves.begin(), best.moves.end()}),
                               format("{}. {}: {}", {part + 1, points, view::sums_of(start, solved)})});
  }
  outbox->print(format("[{},{}]", {to_json(questions, {}), to_json(answers, {})}));
}

}  // namespace gridcade::mosaic
