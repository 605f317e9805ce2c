#include "presenters/mosaic/tips.hpp"

#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/pairs.hpp"
#include "presenters/mosaic/tutorial.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::mosaic {
namespace {

using Tip = Tips::Tip;

Phrase reason_for_penalty(Verdict verdict) {
  if (verdict == Verdict::remainder) return N_("This division leaves a remainder, so it costs you its larger number.");
  return verdict == Verdict::three_numbers ? N_("Three numbers make no sum, so they cost you the largest of them.")
                                           : N_("Three signs make no sum, so they cost you 13 points.");
}

std::optional<Tip> tip_on_counted(const Evaluation& vortex, VertexId vertex) {
  if (vortex.is_invalid()) return Tip{"seen/penalty", reason_for_penalty(vortex.verdict), vertex};
  constexpr Phrase on_gold =
      N_("Exactly 13 is worth 100 more points, and turns a tile to gold, which nothing can change.");
  if (vortex.is_golden()) return Tip{"seen/gold", on_gold, vertex};
  if (vortex.bursts)
    return Tip{"seen/burst", N_("A result over 99 bursts: you score all of it, and it jumps no further."), vertex};
  if (!vortex.is_charge()) return std::nullopt;
  return Tip{"seen/charge", N_("A result over 13 is a charge, which jumps into a waiting sum next to it."), vertex};
}

/// Those on the latest vortices come first.
std::vector<Tip> tips_on(const State& state) {
  std::vector<Tip> tips;
  for (const Reckoning& reckoning : state.board.ledger() | std::views::reverse) {
    if (const std::optional<Tip> tip = tip_on_counted(state.board.vortex(reckoning.vertex), reckoning.vertex))
      tips.push_back(*tip);
  }
  for (const VertexId vertex : all_vertices) {
    constexpr Phrase on_waiting =
        N_("This sum has an empty corner, and waits: a result over 13 next to it will fill that.");
    if (state.board.open_blank(vertex)) tips.push_back({"seen/waiting", on_waiting, vertex});
    const std::optional<Pair> pair = pair_at(state, vertex);
    if (!pair || state.puzzle || !state.board.ledger().empty()) continue;
    tips.push_back({"seen/pair",
                    pair->needs_number ? N_("A tile with a number in this corner makes a sum with these two.")
                                       : N_("A tile with a sign in this corner makes a sum with these two."),
                    vertex});
  }
  return tips;
}

}  // namespace

void Tips::follow_play() {
  screens::PlayScreen& screen = tab_->play();
  const auto& state = screen.playback().now().as<State>();
  const Hash position =
      Hasher().add(tab_->slot().generation(), state.board.tiles_laid(), state.answers.shown()).result();
  if (std::exchange(position_, position) != position) {
    screen.set_callout(std::nullopt);
    // The tutorial has callouts of its own, and a finished mosaic is to be seen whole.
    const bool has_room =
        state.puzzle ? index_of(*state.puzzle).value_or(tutorial_steps) >= tutorial_steps : !is_over(state.status);
    is_due_ = has_room && !state.question();
  }
  if (!screen.are_effects_settled() || !std::exchange(is_due_, false)) return;
  std::vector<Tip> tips = tips_on(state);
  std::erase_if(tips, [this](const Tip& tip) { return std::ranges::contains(seen_, tip.name); });
  if (!tips.empty()) page_.start_in_background(show_first_unseen(std::move(tips), position));
}

Flow<> Tips::show_first_unseen(std::vector<Tip> tips, Hash position) {
  const std::vector<store::Named> stored =
      co_await page_.read([](store::Transaction& transaction) { return transaction.list("seen/"); });
  for (const store::Named& each : stored) {
    if (!std::ranges::contains(seen_, each.name)) seen_.push_back(each.name);
  }
  const auto tip =
      std::ranges::find_if(tips, [this](const Tip& each) { return !std::ranges::contains(seen_, each.name); });
  if (tip == tips.end() || position != position_) co_return;
  screens::PlayScreen& screen = tab_->play();
  screen.set_callout(view::callout_at(screen.playback().now().as<State>(), tip->vertex, translate(tip->sentence)));
  seen_.emplace_back(tip->name);
  page_.data().save({std::string(tip->name), {}});
}

}  // namespace gridcade::mosaic
