#include "replay/recording.hpp"

#include <algorithm>
#include <utility>

#include "formats/options.hpp"
#include "replay/log_writer.hpp"

namespace gridcade {

std::int64_t Recording::moves_made() const {
  std::int64_t moves = 0;
  for (const TimedCommand& each : timeline.commands().all())
    moves += std::ranges::contains(kind->follow_ups, each.command.verb) ? 0 : 1;
  return moves;
}

float Recording::pace() const {
  // A log has a line for each move, so it plays at the pace of steps rather than ticks.
  constexpr float log_pace = 0.1F;
  // A move every second and a half leaves time to follow it.
  constexpr float move_pace = 1.F / 90;
  if (ticks_are_moves()) return move_pace;
  return source == Source::position_log ? log_pace : 1;
}

std::string write_heading(const Recording& recording) {
  const GameKind& kind = *recording.kind;
  std::string text = format("game {} {}\nseed {}\n",
                            {kind.name, recording.setup.rules_version, std::to_underlying(recording.setup.seed)});
  const Setup& setup = recording.setup;
  for (std::size_t index = 0; const Option* option : kind.options) {
    const int value = setup.value_of(*option);
    const bool is_usual = value == option->fallback && value == setup.fallback_of(*option);
    if ((index++ < kind.options_always_written || !is_usual) && !setup.is_left_out(*option))
      text += format("option {} {}\n", {option->name, write_option(*option, value)});
  }
  text += recording.practice ? "practice yes\n" : "practice no\n";
  for (const std::string& file : recording.setup.files) text += "map\n" + fenced(file);
  return text + "play\n";
}

Recording new_recording(const GameKind& kind, const Setup& setup) {
  return new_recording(kind, setup, std::move(kind.start(setup)->value));
}

Recording new_recording(const GameKind& kind, Setup setup, AnyState start) {
  setup.files = kind.clean_files(start);
  if (kind.drop_unused_options != nullptr) kind.drop_unused_options(start, setup);
  const bool practice = is_eased(kind, setup);
  return {&kind, std::move(setup), Timeline(std::move(start)), practice};
}

std::string write_recording(const Recording& recording) {
  const Timeline& timeline = recording.timeline;
  if (recording.source == Recording::Source::position_log) {
    std::string log;
    for (LogWriter writer(recording); writer.append_next(log);) continue;
    return log;
  }
  std::string text =
      format("Gridcade replay {}\n", {replay_format_version}) + write_label(recording.label) + write_heading(recording);
  const CommandList& commands = timeline.commands();
  std::size_t next = 0;
  for (Tick tick = 0; const Hash hash : timeline.checkpoints()) {
    text += format("hash {} {}\n", {tick, to_text(hash)});
    tick += Timeline::checkpoint_ticks;
    for (; next < commands.size() && commands[next].tick < tick; ++next) append_command(commands[next], text);
  }
  // After the commands, so that a replay that is cut off loses its notes first.
  text += recording.notes.text();
  const AnyState& last = timeline.last();
  return text + format("end {} {} {} {} {}\n", {last.tick(), name_of(last.status()), last.digest().score,
                                                to_text(last.hash()), to_text(seal_of(recording))});
}

Hash seal_of(const Recording& recording) {
  Hasher hasher;
  hasher.add(recording.practice, map_hash_of(recording.setup));
  for (const auto& [tick, command] : recording.timeline.commands().all()) {
    hasher.add(tick, command.verb->name);
    for (const std::int32_t argument : std::span(command.arguments).first(command.verb->parameters.size()))
      hasher.add(argument);
  }
  if (const std::string label = write_label(recording.label); !label.empty()) hasher.add(std::string_view(label));
  return hasher.result();
}

}  // namespace gridcade
