// Mathmosaic's own dialogs, and the controls that open them.
#pragma once

#include "catalog/mosaic/chapters.hpp"
#include "presenters/mosaic/game_review.hpp"
#include "presenters/mosaic/new_puzzle.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/poster.hpp"
#include "presenters/mosaic/puzzle_guide.hpp"
#include "presenters/mosaic/puzzle_list.hpp"
#include "presenters/mosaic/tips.hpp"
#include "presenters/mosaic/topic_dialogs.hpp"
#include "presenters/mosaic/words.hpp"

namespace gridcade::mosaic {

class Flows final : public screens::GameFlows {
 public:
  Flows(Page page, screens::GameTab& tab, Outbox& outbox)
      : page_(page), tab_(&tab), outbox_(&outbox), review_(page, tab), tips_(page, tab) {}

  void add_play_shortcuts(screens::Shortcuts& shortcuts) override {
    shortcuts.add(hint, [this] { tab_->play().give_hint(); });
    shortcuts.add(next_puzzle, [this] { start_next_puzzle(); });
    shortcuts.add(
        new_deal, [this] { tab_->play().start_built_in(plain_deal.map, plain_deal.options); },
        tab_->slot().game().assignment() == nullptr);
    shortcuts.add(start_tutorial, [this] { welcome(); });
    shortcuts.add(
        retry_mistakes, [this] { return retry_wrong_sums(page_, tab_->play().playback().now().as<TopicGame>()); },
        shows_topic());
  }

  void add_viewing_shortcuts(screens::Shortcuts& shortcuts) override {
    // A topic has other rules, and no chains to list or to review.
    const bool is_main_game = !shows_topic();
    shortcuts.add(show_rules, [this] { return explain_rules(); }, is_main_game);
    shortcuts.add(
        show_journal, [this] { return run_menu(page_, [this] { return Menu{journal_dialog(shown_state())}; }); },
        is_main_game);
    shortcuts.add(show_puzzles, [this] { return show_puzzle_list(page_, tab_); });
    shortcuts.add(play_due_puzzle, [this] { return start_due_puzzle(page_, tab_); });
    shortcuts.add(show_topics, [this] { return choose_topic(page_, tab_, &topic_); });
    shortcuts.add(show_review, [this] { return review_.show(); }, is_main_game);
    shortcuts.add(save_picture, [this] { save_poster(page_, *tab_, *outbox_); }, is_main_game);
    shortcuts.add(make_puzzle, [this] { return make_new_puzzle(page_, tab_, outbox_); }, is_main_game);
  }

  void welcome() override { start_puzzle(*tab_, 0); }
  void follow_play() override { shows_topic() ? tab_->play().set_callout(std::nullopt) : tips_.follow_play(); }

  void amend_ending(ControlDialog& ending) const override {
    if (shown_state().puzzle && review_.has_made(*shown_state().puzzle))
      ending.dialog.buttons.back() = ending.button(translate("Review"), &show_review);
  }

  void present_hand_in() override {
    if (!shows_topic() && !shown_state().puzzle && shown_state().moves_made() > 0)
      page_.start(without_result(review_.show()));
  }

 private:
  [[nodiscard]] const State& shown_state() const { return tab_->game_screen().playback().now().as<State>(); }
  [[nodiscard]] bool shows_topic() const { return tab_->game_screen().playback().now().holds<TopicGame>(); }
  Flow<Then> explain_rules() {
    return run_menu(page_, [this] {
      Menu menu{rules_dialog(shown_state().options.chains)};
      menu.add_button(translate("Tutorial"), [this] { welcome(); });
      return menu;
    });
  }

  void start_next_puzzle() {
    const std::optional<std::size_t> index = shown_state().puzzle ? index_of(*shown_state().puzzle) : std::nullopt;
    if (index && *index + 1 < puzzle_count) start_puzzle(*tab_, *index + 1);
  }

  Page page_;
  screens::GameTab* tab_;
  Outbox* outbox_;
  GameReview review_;
  Tips tips_;
  /// The last one that the player chose.
  Setup topic_;
};

}  // namespace gridcade::mosaic
