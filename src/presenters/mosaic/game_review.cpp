#include "presenters/mosaic/game_review.hpp"

#include "catalog/mosaic/kind.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "games/mosaic/rules.hpp"
#include "presenters/mosaic/new_puzzle.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {

Flow<Then> GameReview::show() {
  const Recording& recording = tab_->game_screen().playback().recording();
  const AnyState& last = recording.timeline.last();
  const auto& state = last.as<State>();
  const bool is_reviewed =
      state.puzzle ? has_made(*state.puzzle) : std::ranges::find(games_, last.hash()) != games_.end();
  if (!is_reviewed) {
    const bool is_being_played = !last.is_last() && tab_->slot().game().last().hash() == last.hash();
    if (state.puzzle || state.duel || is_being_played || state.moves_made() == 0) {
      page_.tell(translate("Only a finished game has a review. Puzzles and duels have none."));
      co_return Then::close;
    }
  }
  // Even one that is kept, since the next pupil may have played the very same game.
  if (!state.puzzle && !tab_->ask_for_help(play::HelpKind::hint)) co_return Then::close;
  if (!is_reviewed) co_await review(recording);
  co_return co_await run_menu(page_, [this] { return make_menu(); });
}

Flow<> GameReview::review(Recording game) {
  const AnyState& last = game.timeline.last();
  const auto& state = last.as<State>();
  // The bot gets no more moves than a player who has run out of time, or has given up.
  const bool was_cut_short = !is_over(for_analysis(state).status) || state.options.has_clock;
  Reviewer reviewer(game.timeline.start().as<State>(), moves_before(last.tick(), game.timeline),
                    was_cut_short ? state.moves_made() : cell_count);
  while (reviewer.advance()) co_await page_.yield(reviewer.progress());
  setup_ = game.setup;
  review_ = std::move(reviewer.review());
  games_ = {last.hash()};
  retried_.reset();
}

Menu GameReview::make_menu() {
  const Review& review = review_;
  Menu menu{{.heading = translate("Review"),
             .facts = {{N_("ACCURACY"), review.accuracy(), ui::Stat::Form::percent},
                       {N_("SCORE"), review.scores.back()},
                       {N_("THE BOT"), review.bot_scores.back()}},
             .figures = {{view::review_graph(review),
                          translate("Your score is the thick line, and the bot's on the same deal the thin one. "
                                    "The dots are the moves above.")}},
             .buttons = {{translate("Close")}}}};
  for (const std::size_t index : review.costliest()) {
    const ReviewedMove& move = review.moves[index];
    menu.dialog.items.push_back(
        {.button = menu.button(translate("Try move {0} again", {index + 1}), [this, index] { retry(index); }),
         .note = {translate(
                      "You scored {0}. A better move was worth {1} more.",
                      {view::signed_text(points_of(move.before, move.played.move)), Insert::grouped(move.cost())}),
                  view::palette::quiet},
         .more = {menu.button(translate("Answer"), [this, index] { show_bots_move(index); })}});
  }
  menu.dialog.paragraphs = {translate(menu.dialog.items.empty()
                                          ? N_("The bot found no better move.")
                                          : N_("The bot sees only what you saw. It counts your next move too, "
                                               "and a tile won as 80 points."))};
  return menu;
}

void GameReview::retry(std::size_t index) {
  retried_ = puzzle_for_retry(review_, index);
  if (retried_) tab_->show_play().start_on_files({write_puzzle(*retried_)}, translate("Move {0}", {index + 1}));
}

void GameReview::show_bots_move(std::size_t index) {
  Setup setup = setup_;
  setup.choose(supply_option, setup.value_of(supply_option));
  setup.unchoose(clock_option);
  setup.unchoose(answers_option);
  Recording recording = new_recording(kind(), setup);
  recording.practice = true;
  std::vector<Move> moves = moves_up_to(review_, index);
  const Appraisal& best = review_.moves[index].best;
  moves.push_back(best.move);
  if (best.follow_up) moves.push_back(*best.follow_up);
  for (const Move move : moves) recording.timeline.play(commands_of(place(move)));
  games_.push_back(recording.timeline.last().hash());
  tab_->show_replay(std::move(recording), {.text = translate("Move {0}", {index + 1})})
      .seek_at_once(static_cast<Tick>(index + 1));
  page_.tell(translate("This is the bot's move. Step forward to see what it prepares."));
}

}  // namespace gridcade::mosaic
