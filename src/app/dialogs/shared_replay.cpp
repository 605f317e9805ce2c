#include "app/dialogs/shared_replay.hpp"

namespace gridcade::app {

ui::Dialog shared_replay_dialog(const ReplayScreen& screen) {
  const Recording& recording = screen.playback().recording();
  const Tick length = recording.timeline.length();
  const std::optional<std::int64_t> result = recording.kind->result(recording.timeline.last());
  ui::Dialog dialog{
      .heading = translate("A FRIEND'S GAME"),
      .facts = {recording.ticks_are_moves() ? ui::Stat{N_("MOVES"), length}
                                            : ui::Stat{N_("TIME"), length / ticks_per_second, ui::Stat::Form::time}},
      .paragraphs = {format("{} · {}", {translate(recording.kind->title), screen.title()})},
      .buttons = {{translate("Watch"), ui::ReplayAction::play}}};
  if (result)
    dialog.paragraphs.push_back(translate("Their result: {0}.", {screen.presenter().describe_result(*result)}));
  if (recording.practice) dialog.paragraphs.push_back(translate("It was played as practice."));
  if (recording.can_be_raced()) dialog.buttons.push_back({translate("Play this game"), ui::Navigation::race});
  dialog.buttons.push_back(ui::back_button(translate("Close")));
  return dialog;
}

}  // namespace gridcade::app
