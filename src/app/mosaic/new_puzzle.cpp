#include "app/mosaic/new_puzzle.hpp"

#include "core/utf8.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "games/mosaic/position.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

std::optional<Puzzle> puzzle_at_cursor(const play::Playback& playback, std::size_t moves) {
  const Timeline& timeline = playback.timeline();
  return puzzle_after(timeline.start().as<State>(), moves_before(playback.now().tick(), timeline), moves);
}

}  // namespace

std::vector<Move> moves_before(Tick tick, const Timeline& timeline) {
  std::vector<Move> moves;
  for (const TimedCommand& timed : timeline.commands().all()) {
    if (timed.tick < tick && timed.command.verb == &place_verb) moves.push_back(move_of(timed.command));
  }
  return moves;
}

ui::Dialog new_puzzle_dialog(const play::Playback& playback) {
  ui::Dialog dialog{.heading = translate("Make a puzzle"), .buttons = {ui::back_button(translate("Close"))}};
  for (std::size_t moves = 1; moves <= hand_size; ++moves) {
    const std::optional<Puzzle> puzzle = puzzle_at_cursor(playback, moves);
    if (!puzzle) continue;
    dialog.items.push_back(
        {.button = {translate_plural("{0} move", "{0} moves", moves), own_action(OwnAction::play_new_puzzle, moves)},
         .note = {translate_plural("{0} open cell", "{0} open cells", puzzle->open.size()), view::palette::quiet},
         .more = {{translate("Copy link"), own_action(OwnAction::copy_new_puzzle, moves)},
                  {translate("Save file"), own_action(OwnAction::save_new_puzzle, moves)}}});
  }
  if (!dialog.items.empty()) dialog.field = {translate("Name"), translate("My puzzle")};
  dialog.paragraphs = {
      translate(dialog.items.empty()
                    ? N_("A puzzle needs tiles on the board and in your hand. Lay some, or go back in the replay.")
                    : N_("The puzzle has this board and this hand. Choose how many moves it takes."))};
  return dialog;
}

void use_new_puzzle(OwnAction use, std::size_t moves, app::Navigator& navigator, app::Services& services) {
  std::optional<Puzzle> puzzle = puzzle_at_cursor(navigator.game_screen().playback(), moves);
  if (!puzzle) return;
  // Reading it gives the title its clean form.
  puzzle->title = printable(services.dialogs.typed());
  const Reading<Puzzle> clean = read_puzzle(write_puzzle(*puzzle));
  puzzle->title = clean ? clean->value.title : "";
  const std::vector files{write_puzzle(*puzzle)};
  const std::string title = puzzle->title.empty() ? translate("My puzzle") : puzzle->title;
  keep_map(services, navigator.tab().kind(), files, title);
  if (use == OwnAction::play_new_puzzle) navigator.show_play(navigator.tab()).play_files(files, title);
  if (use == OwnAction::copy_new_puzzle) services.host->share_link("map=", files.front());
  if (use == OwnAction::save_new_puzzle) services.host->download("gridcade-puzzle.txt", files.front());
}

}  // namespace gridcade::mosaic
