#include "replay/verifier.hpp"

#include <utility>

#include "core/unicode.hpp"
#include "formats/position_log.hpp"
#include "replay/heading.hpp"

namespace gridcade {
namespace {

constexpr std::size_t hash_digits = 16;

/// The tick of the last line that has one.
Tick claimed_length_of(std::string_view text) {
  constexpr std::size_t tail = 400;
  LineReader reader(text.substr(text.size() - std::min(text.size(), tail)));
  std::int64_t length = 0;
  while (const std::optional<Line> line = reader.next()) {
    for (const Word& word : words_of(*line, 2))
      length = parse_number(word.text, 0, tick_limit + 1'000'000'000LL).value_or(length);
  }
  return static_cast<Tick>(length);
}

}  // namespace

bool is_recording(std::string_view text) { return opens_replay(first_line_of(text)) || is_position_log(text); }

ReplayVerifier::ReplayVerifier(std::string text, std::span<const GameKind* const> kinds)
    : text_(std::move(text)), reader_(text_) {
  const Line first = first_line_of(text_);
  if (opens_replay(first)) {
    recording_ = read_heading(reader_, kinds, findings_);
    last_line_ = {reader_.lines_read(), {}};
    claimed_length_ = claimed_length_of(text_);
    // Hours of play would come to the same refusal.
    if (recording_ && claimed_length_ > tick_limit) {
      findings_.error(first, 1,
                      translate("The replay goes past the limit of 24 hours of play ({0} ticks).", {tick_limit}));
    }
  } else if (std::optional<OpenLog> log = open_log(text_, kinds)) {
    log_ = std::move(log);
  } else {
    findings_.error(first, 1,
                    translate("This is neither a replay, which starts with 'Gridcade replay', nor a position "
                              "log, which has a line ~GAME~. Check that it is the right file."));
  }
}

std::optional<ReplayVerifier::OpenLog> ReplayVerifier::open_log(std::string_view text,
                                                                std::span<const GameKind* const> kinds) {
  for (const GameKind* kind : kinds) {
    if (kind->log_format == nullptr) continue;
    if (std::unique_ptr<LogReader> reader = kind->log_format->open(text)) return OpenLog{kind, std::move(reader)};
  }
  return std::nullopt;
}

void ReplayVerifier::start_logged_game(const GameKind& kind, Reading<LoggedGame> game) {
  findings_ = Findings(diagnostics_of(game));
  if (!game) return;
  claimed_length_ = game->value.length;
  Setup setup;
  setup.files = kind.clean_files(game->value.start);
  recording_ = {.kind = &kind,
                .setup = std::move(setup),
                .timeline = Timeline(std::move(game->value.start)),
                .source = Recording::Source::position_log};
}

std::optional<ReplayVerifier::Due> ReplayVerifier::parse(const Line& line, const Recording& recording,
                                                         Findings& findings) const {
  const Tick earliest = recording.timeline.length();
  std::vector<Word> words = words_of(line, 7);
  const bool is_hash = !words.empty() && words[0].text == "hash";
  if (!is_hash && (words.empty() || words[0].text != "end")) {
    const std::optional<TimedCommand> timed = read_command(line, recording.kind->verbs, earliest, findings);
    return timed ? std::optional(Due{line, timed->tick, timed->command}) : std::nullopt;
  }
  const bool is_whole = words.size() == (is_hash ? 3 : 6) && words.back().text.size() == hash_digits;
  const auto tick =
      is_whole ? parse_number(words[1].text, commands_.empty() ? earliest : earliest + 1, tick_limit) : std::nullopt;
  if (tick) return Due{line, static_cast<Tick>(*tick), std::nullopt, std::move(words)};
  findings.error(line, 1, translate("This line is damaged, or out of order. Get a fresh copy of the file."));
  return std::nullopt;
}

void ReplayVerifier::read_next(Recording& recording) {
  const std::optional<Line> line = reader_.next();
  last_line_ = line.value_or(last_line_);
  if (line && recording.notes.read(*line)) return;
  // With no line break after it, only the closing line is known to be whole: `goto 1 1` may have been `goto 1 12`.
  Findings unheeded;
  const bool doubtful = reader_.is_cut_short();
  if (line) due_ = parse(*line, recording, doubtful ? unheeded : findings_);
  if (line && (!doubtful || (due_ && due_->words.size() == 6))) return;

  if (!commands_.empty()) recording.timeline.play(commands_);
  findings_.cut_off(last_line_);
  done_ = true;
}

void ReplayVerifier::report_difference(const Line& line, Tick tick) {
  findings_.error(line, 1,
                  translate("The replay disagrees with the rules at tick {0}; it last agreed at tick {1}. It was "
                            "changed after it was recorded, so get a fresh copy.",
                            {tick, last_agreement_}));
}

void ReplayVerifier::honour(const Due& due, Recording& recording) {
  if (due.command) {
    commands_.push_back(*due.command);
    const auto objection = recording.kind->objection;
    if (auto fault = objection != nullptr ? objection(recording.timeline.now(), commands_) : std::nullopt) {
      findings_.error(due.line, 1, std::move(*fault));
    }
    return;
  }
  const AnyState& state = recording.timeline.now();
  const std::vector<Word>& words = due.words;
  done_ = words[0].text == "end";
  if (done_ && words[5].text != to_text(seal_of(recording))) {
    // Some systems take the accents of a text apart as they save it.
    for (std::string* text :
         {&recording.label.name, &recording.label.task, &recording.label.dealt_for, &recording.label.program})
      *text = composed(*text);
  }
  const bool agrees = done_ ? words[2].text == name_of(state.status()) &&
                                  words[3].text == std::to_string(state.digest().score) &&
                                  words[4].text == to_text(state.hash()) && words[5].text == to_text(seal_of(recording))
                            : words[2].text == to_text(state.hash());
  if (!agrees) report_difference(due.line, due.tick);
  last_agreement_ = due.tick;
  if (const std::optional<Line> more = done_ ? reader_.next() : std::nullopt) {
    findings_.error(
        *more, 1,
        translate("There is more after the replay's end. Remove it, or keep each replay in a file of its own."));
  }
}

bool ReplayVerifier::advance(int effort) {
  for (; effort > 0; --effort) {
    if (log_) {
      if (log_->reader->read_line()) continue;
      start_logged_game(*log_->kind, log_->reader->finish());
      log_.reset();
    }
    if (done_ || findings_.has_errors() || !recording_) return false;
    Timeline& timeline = recording_->timeline;
    if (!recording_->has_rules()) {
      done_ = timeline.length() == claimed_length_;
      if (!done_) timeline.play({});
    } else if (!due_) {
      read_next(*recording_);
    } else if (due_->tick == timeline.length()) {
      honour(*due_, *recording_);
      due_.reset();
    } else if (timeline.now().is_last()) {
      report_difference(due_->line, timeline.length());
    } else {
      timeline.play(commands_);
      commands_.clear();
    }
  }
  return true;
}

float ReplayVerifier::progress() const {
  constexpr float share_of_reading_a_log = 0.8F;
  if (log_) return share_of_reading_a_log * log_->reader->progress();
  if (!recording_) return 0;
  const float before = recording_->has_rules() ? 0 : share_of_reading_a_log;
  const float played = static_cast<float>(recording_->timeline.length()) / static_cast<float>(claimed_length_ + 1);
  return std::min(before + (1 - before) * played, 1.F);
}

Reading<VerifiedReplay> ReplayVerifier::finish() {
  while (advance(tick_limit)) continue;
  if (!recording_ || findings_.has_errors()) return findings_.refusal();
  return findings_.conclude(VerifiedReplay{std::move(*recording_), !findings_.was_cut_off()});
}

}  // namespace gridcade
