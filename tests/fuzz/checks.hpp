// What must hold of any refusal and of any game, whichever reader it came from.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "catalog/catalog.hpp"
#include "core/utf8.hpp"
#include "replay/verifier.hpp"

namespace gridcade::fuzz {

/// Long enough to pass a replay's first hash and the timeline's first snapshot.
inline constexpr Tick ticks_played = 320;

/// libFuzzer keeps the input of a run that aborts.
inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fputs(format("It does not hold that {}.\n", {property}).c_str(), stderr);
  std::abort();
}

inline void check_message(const std::string& message) {
  require(!message.empty() && printable(message) == message, "a message is safe to show");
}

/// Returns whether the input was accepted.
template <class T>
bool check_reading(const Reading<T>& reading) {
  const Diagnostics found = diagnostics_of(reading);
  require(reading.has_value() == found.errors.empty(), "a refusal gives its cause");
  for (const std::vector<Diagnostic>* list : {&found.errors, &found.warnings}) {
    for (const Diagnostic& each : *list) {
      check_message(each.message);
      require(each.place.line >= 1 && each.place.column >= 1 && each.excerpt_column >= 1, "a message has a place");
      require(printable(each.excerpt) == each.excerpt, "an excerpt is safe to show");
    }
  }
  return reading.has_value();
}

inline void check_round_trip(const Recording& recording) {
  const std::string text = write_recording(recording);
  Reading<VerifiedReplay> again = ReplayVerifier(text, all_kinds()).finish();
  require(again && again->value.whole, "a recording that was written verifies");
  require(write_recording(again->value.recording) == text, "a recording is written again as it was");
  Timeline& timeline = again->value.recording.timeline;
  require(timeline.last().to_json() == recording.timeline.last().to_json(), "a recording ends as it did");
  timeline.seek(timeline.length() - 1);
  timeline.seek(0);
  require(timeline.now().hash() == recording.timeline.start().hash(), "a seek finds the start");
}

/// Lets the random bot play on from the end, and then writes the whole game and reads it again.
inline void check_play(Recording recording) {
  const std::vector<Bot> bots = entry_of(*recording.kind).make_bots(BotKind::random, BotKind::random, recording.setup);
  Timeline& timeline = recording.timeline;
  for (Tick tick = 0; tick < ticks_played && !timeline.now().is_last() && recording.has_rules(); ++tick) {
    std::vector<Command> commands;
    ask_bots(bots, timeline.now(), commands);
    timeline.play(commands);
  }
  check_round_trip(recording);
}

/// A replay or a position log. A short one may claim hours of play, so it is followed only so far.
inline void check_recording(std::string text) {
  ReplayVerifier verifier(std::move(text), all_kinds());
  const bool is_long = verifier.advance(5 * ticks_played);
  require(verifier.progress() >= 0 && verifier.progress() <= 1, "progress runs from 0 to 1");
  if (is_long) return;
  Reading<VerifiedReplay> played = verifier.finish();
  if (check_reading(played)) check_play(std::move(played->value.recording));
}

/// Finding the map in a text may change what is read only if it says so.
inline void check_finding(std::string_view text) {
  const Reading<OpenedMap> brought = open_found_map(find_map(std::string(text)), all_kinds());
  if (!check_reading(brought)) return;
  const auto& [kind, start] = brought->value;
  const std::vector<std::string> files = kind->clean_files(start);
  const Reading<OpenedMap> as_it_is = open_map(text, all_kinds());
  // An empty cell of a spreadsheet and a # for a wall have only one meaning, and need no remark.
  if (brought->warnings.empty() && as_it_is && as_it_is->warnings.empty() && kind->generator != nullptr) {
    require(as_it_is->value.kind == kind && kind->clean_files(as_it_is->value.start) == files,
            "nothing is left out in silence");
  }
}

/// A map or a tile list, opened as the page opens one, and as its game's own.
inline void check_game_file(const GameKind& kind, std::string_view bytes) {
  check_finding(bytes);
  check_reading(open_map(bytes, all_kinds()));
  Setup setup;
  setup.files.emplace_back(bytes);
  if (!check_reading(kind.start(setup))) return;
  // Any edit changes the hash, so that one map's neighbours try all of the options.
  Random random(static_cast<Seed>(map_hash_of(setup)), Stream::effects);
  for (const Option* option : kind.options) {
    const int choices =
        option->names.empty() ? std::min(option->most - option->least + 1, 20) : static_cast<int>(option->names.size());
    setup.choose(*option, option->least + random.below(choices));
  }
  setup = without_conflicts(kind, std::move(setup));
  if (!check_reading(kind.start(setup))) return;  // a variant may ask more of a map
  Recording recording = new_recording(kind, setup);
  require(kind_of_map(recording.setup.files.front(), all_kinds()) == &kind, "a clean file is known for its game's");
  check_play(std::move(recording));
}

}  // namespace gridcade::fuzz
