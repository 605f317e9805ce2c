#include "code/inspector.hpp"

#include "agent/protocol.hpp"
#include "screens/shown_notes.hpp"

namespace gridcade::code {

std::optional<Inspector::Decision> Inspector::find(const Recording& game, Tick from, Toward way) {
  // No pause between two decisions is longer, and a replay of hours must not be searched on every frame.
  constexpr int farthest = 10 * ticks_per_second;
  if (!copy_ || copy_->second != navigator_->generation()) copy_.emplace(game.timeline, navigator_->generation());
  Timeline& timeline = copy_->first;
  const AgentParts& parts = entry_of(*game.kind).parts->agent;
  for (Tick tick = from; tick >= 0 && tick <= timeline.length() && std::abs(tick - from) < farthest;
       tick += std::to_underlying(way)) {
    timeline.seek(tick - 1);
    const AnyState before = timeline.now();
    timeline.seek(tick);
    for (const PlayerId player : both_players) {
      const bool is_agent = player == PlayerId::first || (game.is_for_two() && game.notes.has_any(player));
      if (is_agent && !timeline.now().is_last() && parts.is_decision(before, timeline.now(), player))
        return Decision{tick, player, timeline.now()};
    }
  }
  return std::nullopt;
}

Pane::Button Inspector::step_button(const char* sign, Phrase label, Tick from, Toward way) {
  const auto step = [this, from, way] {
    screens::ReplayScreen& replay = navigator_->shown_tab().watch();
    const std::optional<Decision> next = find(replay.playback().recording(), from + std::to_underlying(way), way);
    replay.seek_at_once(next ? next->tick : std::to_underlying(way) * tick_limit);
  };
  return {.text = sign, .action = step, .label = translate(label)};
}

std::optional<Pane::Decision> Inspector::describe() {
  const screens::ReplayScreen* const replay = navigator_->shown_tab().replay();
  if (replay == nullptr || replay->hides_board() || !replay->playback().recording().has_rules()) return std::nullopt;
  const Recording& game = replay->playback().recording();
  const Tick cursor = replay->playback().now().tick();
  const std::optional<Decision> decision = find(game, cursor, Toward::start);
  if (!decision) return std::nullopt;

  const auto& [tick, player, state] = *decision;
  Pane::Decision shown{.heading = game.is_for_two() ? translate("Player {0} at tick {1}", {number_of(player), tick})
                                                    : translate("Decision at tick {0}", {tick}),
                       .steps = {step_button("◀", N_("Previous decision"), cursor, Toward::start),
                                 step_button("▶", N_("Next decision"), cursor, Toward::end)},
                       .notes = screens::text_in(game.notes.at(player, tick), "\n"),
                       .state = agent::question_for(entry_of(*game.kind), state, player),
                       .pointed = {}};
  if (shown.notes.empty() && game.notes.is_full())
    shown.notes = translate("A game keeps only the first {0} bytes of notes.", {Insert::grouped(most_note_bytes)});
  const screens::CellPlaces& cells = replay->definition().cells;
  if (const std::optional<Coordinates> cell =
          replay->pointed().and_then([&](view::Vec2 place) { return cells.cell_at(place - cells.first_cell); }))
    shown.pointed = translate(cells.name, {cell->front(), cell->back()});
  return shown;
}

}  // namespace gridcade::code
