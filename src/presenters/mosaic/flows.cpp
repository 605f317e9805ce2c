#include "presenters/mosaic/flows.hpp"

#include "catalog/mosaic/chapters.hpp"
#include "presenters/mosaic/new_puzzle.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/puzzle_guide.hpp"
#include "presenters/mosaic/puzzle_list.hpp"
#include "presenters/mosaic/rules_dialog.hpp"
#include "presenters/mosaic/words.hpp"

namespace gridcade::mosaic {

void Flows::add_play_shortcuts(screens::Shortcuts& shortcuts) {
  shortcuts.add(hint, [this] { tab_->play().give_hint(); });
  shortcuts.add(next_puzzle, [this] { start_next_puzzle(); });
  shortcuts.add(new_deal, [this] { tab_->play().start_built_in(plain_deal.map, plain_deal.options); });
}

void Flows::add_viewing_shortcuts(screens::Shortcuts& shortcuts) {
  shortcuts.add(show_rules, [this] { return explain_rules(); });
  shortcuts.add(show_journal,
                [this] { return run_menu(page_, [this] { return Menu{journal_dialog(shown_state())}; }); });
  shortcuts.add(show_puzzles, [this] { return show_puzzle_list(page_, tab_); });
  shortcuts.add(show_review, [this] { return review_.show(); });
  shortcuts.add(make_puzzle, [this] { return make_new_puzzle(page_, tab_, outbox_); });
}

Flow<Then> Flows::explain_rules() {
  return run_menu(page_, [this] {
    Menu menu{rules_dialog(shown_state().options.chains)};
    menu.add_button(translate("Tutorial"), [this] { start_puzzle(*tab_, 0); });
    return menu;
  });
}

void Flows::start_next_puzzle() {
  const std::optional<std::size_t> index = shown_state().puzzle ? index_of(*shown_state().puzzle) : std::nullopt;
  if (index && *index + 1 < puzzle_count) start_puzzle(*tab_, *index + 1);
}

void Flows::amend_ending(ControlDialog& ending) const {
  if (shown_state().puzzle && review_.has_made(*shown_state().puzzle))
    ending.dialog.buttons.back() = ending.button(translate("Review"), &show_review);
}

void Flows::present_hand_in() {
  if (!shown_state().puzzle && shown_state().moves_made() > 0) page_.start(without_result(review_.show()));
}

}  // namespace gridcade::mosaic
