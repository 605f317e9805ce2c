#include "presenters/mosaic/new_puzzle.hpp"

#include "core/utf8.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "formats/text.hpp"
#include "games/mosaic/position.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

struct NewPuzzle {
  enum class Use : std::uint8_t { play, copy, save };

  Puzzle puzzle;
  Use use;
};

Question<NewPuzzle> new_puzzle_dialog(const play::Playback& playback) {
  const Timeline& timeline = playback.timeline();
  Question<NewPuzzle> question{{.heading = translate("Make a puzzle"), .buttons = {{translate("Close")}}}};
  for (std::size_t moves = 1; moves <= hand_size; ++moves) {
    const std::optional<Puzzle> puzzle =
        puzzle_after(timeline.start().as<State>(), moves_before(playback.now().tick(), timeline), moves);
    if (!puzzle) continue;
    ui::Item& item = question.add_item(
        translate_plural("{0} move", "{0} moves", moves), {*puzzle, NewPuzzle::Use::play},
        {translate_plural("{0} open cell", "{0} open cells", puzzle->open.size()), view::palette::quiet});
    item.more = {question.button(translate("Copy link"), {*puzzle, NewPuzzle::Use::copy}),
                 question.button(translate("Save file"), {*puzzle, NewPuzzle::Use::save})};
  }
  if (question.answers.empty()) {
    question.dialog.paragraphs = {
        translate("A puzzle needs tiles on the board and in your hand. Lay some, or go back in the replay.")};
  } else {
    question.dialog.paragraphs = {translate("The puzzle has this board and this hand. Choose how many moves it takes."),
                                  translate("Its goal tells the best move, so it counts as a hint for this deal.")};
    question.dialog.field = {translate("Name"), translate("My puzzle")};
  }
  return question;
}

}  // namespace

std::vector<Move> moves_before(Tick tick, const Timeline& timeline) {
  std::vector<Move> moves;
  for (const TimedCommand& timed : timeline.commands().all()) {
    if (timed.tick < tick && timed.command.verb == &place_verb) moves.push_back(move_of(timed.command));
  }
  return moves;
}

Flow<Then> make_new_puzzle(Page page, screens::GameTab* tab, Outbox* outbox) {
  DialogState dialog;
  std::optional<NewPuzzle> chosen = co_await page.ask(new_puzzle_dialog(tab->game_screen().playback()), &dialog);
  if (!chosen || !tab->ask_for_help(play::HelpKind::hint)) co_return Then::stay;

  // Reading it gives the title its clean form.
  Puzzle& puzzle = chosen->puzzle;
  puzzle.title = printable(dialog.text.value_or(""));
  const Reading<Puzzle> clean = read_puzzle(write_puzzle(puzzle));
  puzzle.title = clean ? clean->value.title : "";
  const std::vector files{write_puzzle(puzzle)};
  const std::string title = puzzle.title.empty() ? translate("My puzzle") : puzzle.title;
  tab->keep_map(files, title);
  switch (chosen->use) {
    case NewPuzzle::Use::play:
      tab->show_play().start_on_files(files, title);
      break;
    case NewPuzzle::Use::copy:
      copy_link(page, *outbox, {.fragment = "map=", .text = files.front(), .becomes_address = true});
      break;
    case NewPuzzle::Use::save:
      outbox->download("gridcade-puzzle.txt", files.front());
      break;
  }
  co_return Then::close;
}

}  // namespace gridcade::mosaic
