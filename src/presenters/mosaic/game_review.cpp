#include "presenters/mosaic/game_review.hpp"

#include "catalog/mosaic/kind.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "games/mosaic/rules.hpp"
#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/new_puzzle.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {

Flow<Then> GameReview::show() {
  const Recording& recording = tab_->game_screen().playback().recording();
  const AnyState& last = recording.timeline.last();
  const auto& state = last.as<State>();
  const bool is_reviewed = state.puzzle ? has_made(*state.puzzle) : std::ranges::contains(games_, last.hash());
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
  answers_ = state.options.asks_answers ? std::optional(right_answers(state.answers)) : std::nullopt;
  review_ = std::move(reviewer.review());
  games_ = {last.hash()};
  retried_.reset();
}

Menu GameReview::make_menu() {
  const Review& review = review_;
  Menu menu{{.heading = translate("Review"),
             .facts = {{N_("SCORE"), review.scores.back()}, {N_("THE BOT"), review.bot_scores.back()}},
             .figures = {{view::review_graph(review),
                          translate("Your score is the thick line, and the bot's on the same deal the thin one. "
                                    "The dots are the moves above.")}},
             .buttons = {{translate("Close")}}}};
  if (const std::optional<int> accuracy = review.accuracy())
    menu.dialog.facts.push_back({N_("TILE PLAY"), *accuracy, ui::Stat::Form::percent});
  if (answers_) menu.dialog.facts.push_back(*answers_);
  for (const Retry& each : review.retries) {
    const Phrase note = each.puzzle.moves == 1
                            ? N_("You scored {0}, and {1} was possible.")
                            : N_("With this move and the next you scored {0}, and {1} was possible.");
    menu.dialog.items.push_back(
        {.button = menu.button(translate("Try move {0} again", {each.index + 1}), [this, each] { retry(each); }),
         .note = {translate(note, {view::signed_text(each.scored), view::signed_text(each.best.score)}),
                  view::palette::quiet},
         .more = {menu.button(translate("Answer"), [this, each] { show_best_moves(each); })}});
  }
  menu.dialog.paragraphs = {
      translate(menu.dialog.items.empty()
                    ? N_("The bot found no move with more points.")
                    : N_("Tile play says how near your moves came to the bot's, which sees only what you saw."))};
  return menu;
}

void GameReview::retry(const Retry& retry) {
  retried_ = retry.puzzle;
  tab_->show_play().start_on_files({write_puzzle(retry.puzzle)}, translate("Move {0}", {retry.index + 1}));
}

void GameReview::show_best_moves(const Retry& retry) {
  const std::size_t index = retry.index;
  Setup setup = setup_;
  setup.choose(supply_option, setup.value_of(supply_option));
  setup.unchoose(clock_option);
  setup.unchoose(answers_option);
  Recording recording = new_recording(kind(), setup);
  recording.practice = true;
  std::vector<Move> moves = moves_up_to(review_, index);
  moves.insert(moves.end(), retry.best.moves.begin(), retry.best.moves.end());
  for (const Move move : moves) recording.timeline.play(commands_of(place(move)));
  games_.push_back(recording.timeline.last().hash());
  tab_->show_replay(std::move(recording), {.text = translate("Move {0}", {index + 1})})
      .seek_at_once(static_cast<Tick>(index + 1));
  page_.tell(retry.best.moves.size() == 1 ? translate("This is the best move.")
                                          : translate("This is the best move. Step forward to see what it prepares."));
}

}  // namespace gridcade::mosaic
