#include "presenters/mosaic/poster.hpp"

#include "games/mosaic/rules.hpp"
#include "ui/dialog_json.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {

void save_poster(Page page, screens::GameTab& tab, Outbox& outbox) {
  const play::Playback& playback = tab.game_screen().playback();
  const Recording& recording = playback.recording();
  const auto& state = playback.now().as<State>();
  // A picture would let the player study the board while the clock stands, or show a result that is being asked for.
  if (screens::is_against_the_clock(recording) || state.question() || state.board.tiles_laid() == 0) {
    page.tell(translate("This mosaic is not ready for a picture. Play on first."));
    return;
  }
  const Date date = daily_date_of(tab.kind(), recording.setup).value_or(utc_date(page.date_ms()));
  std::string headline = state.duel ? format("{} : {}", {state.duel->scores.front(), state.duel->scores.back()})
                                    : tab.definition().results.describe(state.score);
  std::string byline =
      format("Gridcade · {} · {} {}", {translate(tab.kind().title), in_words(date), std::to_underlying(date) / 10'000});
  if (recording.practice) add_to_list(byline, translate("Practice"), " · ");
  outbox.save_picture(screens::file_name_for(recording, ".png"),
                      ui::to_json(view::mosaic_poster(state, std::move(headline), std::move(byline))));
}

}  // namespace gridcade::mosaic
