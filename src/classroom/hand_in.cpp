#include "classroom/hand_in.hpp"

#include "catalog/option_list.hpp"
#include "classroom/task.hpp"
#include "formats/finding/records.hpp"
#include "replay/heading.hpp"

namespace gridcade::classroom {
namespace {

void add_answers(const Recording& game, Row& row) {
  const std::optional<AnswerCounts> more = game.kind->marking.answers(game.timeline.last());
  if (!more) return;
  AnswerCounts counts = row.answers.value_or(AnswerCounts{});
  for (std::size_t question = 0; const auto [right, wrong] : *more) {
    counts[question].right += right;
    counts[question++].wrong += wrong;
  }
  row.answers = counts;
}

/// For a hand-in of one game, or the first of its puzzles.
void add_marks(const Recording& game, Row& row) {
  const Marking& marking = game.kind->marking;
  const AnyState& last = game.timeline.last();
  if (game.has_rules() && !row.solved()) row.result = game.kind->result(last);
  row.sums_set = marking.sums_set(last);
  if (row.sums_set > 0) row.facts = marking.answered_facts(last);
  // In a topic, the page suggests each move, and a mistake or two may well be the same by chance.
  const bool has_few_mistakes = row.sums_set > 0 && row.wrong() < 3;
  const bool follows_hints = 2 * row.effort(&Label::Effort::hints).value_or(0) >= game.moves_made();
  row.has_obvious_moves = row.solved() || marking.has_obvious_moves(game.setup) || has_few_mistakes || follows_hints;
}

/// Its games are of several kinds, so only their stars add up.
void add_stars(std::span<const Recording> games, Row& row) {
  row.game = "code";
  row.score = 0;
  for (const Recording& game : games) {
    row.score = row.score.value_or(0) + game.label.stars;
    row.stars_set += game.label.exercise.empty() ? 0 : most_stars_for_an_exercise;
  }
  row.parts.assign(1, {});
}

std::optional<Hash> hash_of_moves(std::span<const Recording> games) {
  Hasher hasher;
  for (const Recording& game : games) {
    hasher.add(start_key(game));
    for (const auto& [tick, command] : game.timeline.commands().all()) {
      hasher.add(tick, command.verb->name);
      for (const std::int32_t argument : command.arguments) hasher.add(argument);
    }
  }
  const bool is_blank =
      std::ranges::all_of(games, [](const Recording& game) { return game.timeline.commands().empty(); });
  return is_blank ? std::nullopt : std::optional(hasher.result());
}

}  // namespace

std::string too_many_hand_ins() {
  return translate("A hand-out holds at most {0} games. Hand the task out to each class by itself.",
                   {Insert::grouped(most_hand_ins)});
}

std::vector<Arrival> arrivals_in(const std::string& file, Text text, std::size_t most) {
  std::vector<Arrival> arrivals;
  if (text) text = find_record(std::move(text->value));
  if (text && !is_recording(text->value)) {
    text->warnings.clear();
    for (FoundLink& link : find_links(text->value, "replay", most))
      arrivals.push_back({format("{}:{}", {file, link.line}), std::move(link)});
  }
  if (arrivals.empty()) arrivals.push_back({file, std::move(text)});
  return arrivals;
}

std::vector<std::string_view> replays_in(std::string_view text) {
  std::vector<std::string_view> replays;
  const int parts = label_in(text).parts;
  LineReader reader(text);
  reader.next();
  for (std::optional<Line> line; std::ssize(replays) + 1 < parts && (line = reader.next());) {
    // The text may be cut off within that line.
    if (!opens_replay(*line) &&
        !(reader.is_cut_short() && format("Gridcade replay {}", {replay_format_version}).starts_with(line->text)))
      continue;
    replays.push_back(text.substr(0, static_cast<std::size_t>(line->text.data() - text.data())));
    text.remove_prefix(replays.back().size());
  }
  replays.push_back(text);
  return replays;
}

HandInReader::HandInReader(std::string file, Text text, std::span<const GameKind* const> kinds, Solutions& solutions)
    : text_(text ? std::move(text->value) : ""),
      kinds_(kinds),
      solutions_(&solutions),
      replays_(replays_in(text_)),
      row_{.file = std::move(file), .label = label_in(text_), .verdict = Verdict::verified} {
  row_.label.effort.reset();
  if (!text) give_up(Verdict::failed, std::move(text.error()));
  if (text) notes_ = std::move(text->warnings);
}

bool HandInReader::advance() {
  constexpr int ticks_at_once = 32;
  if (!replays_.empty()) {
    if (!verifier_) verifier_.emplace(std::string(replays_.front()), kinds_);
    if (!verifier_->advance(ticks_at_once)) take(verifier_->finish());
    return true;
  }
  while (row_.parts.size() < games_.size()) {
    const Recording& game = games_[row_.parts.size()];
    Row::Part part{.start = start_key(game), .is_tried = !game.timeline.commands().empty()};
    if (is_puzzle(*game.kind, game.timeline.start())) {
      const std::optional<std::int64_t> goal = solutions_->find_goal(*game.kind, game.timeline.start());
      if (!goal) return true;
      part.is_solved = game.timeline.last().is_last() && game.timeline.last().digest().score >= *goal;
    }
    row_.parts.push_back(part);
  }
  add_up();
  diagnostics_.warnings.insert(diagnostics_.warnings.begin(), notes_.begin(), notes_.end());
  notes_.clear();
  return false;
}

void HandInReader::take(Reading<VerifiedReplay> replay) {
  verifier_.reset();
  Diagnostics found = diagnostics_of(replay);
  for (std::vector<Diagnostic>* list : {&found.errors, &found.warnings}) {
    for (Diagnostic& each : *list) each.place.line += lines_before_;
  }
  lines_before_ += static_cast<int>(std::ranges::count(replays_.front(), '\n'));
  // A text that ends within a later puzzle's heading has been cut off, like one that ends anywhere else.
  const bool ends_in_heading = !games_.empty() && replays_.size() == 1 && !replays_.front().contains("hash 0");
  replays_.erase(replays_.begin());
  if (replay) games_.push_back(std::move(replay->value.recording));
  if (!replay || !replay->value.whole) {
    give_up(replay || ends_in_heading ? Verdict::cut_off : Verdict::failed, std::move(found));
    return;
  }
  diagnostics_ = std::move(found);
  const Label& label = games_.back().label;
  if (label.name != games_.front().label.name || label.parts != row_.label.parts || label.part != std::ssize(games_)) {
    give_up(
        Verdict::failed,
        refusal_of_file(translate("The puzzles of this hand-in do not belong together, or one is missing.")).error());
  } else if (replays_.empty() && label.part < label.parts) {
    give_up(
        Verdict::cut_off,
        refusal_of_file(translate("The hand-in stops after puzzle {0} of {1}.", {label.part, label.parts})).error());
  }
}

void HandInReader::give_up(Verdict verdict, Diagnostics diagnostics) {
  replays_.clear();
  if (verdict == Verdict::failed) games_.clear();
  row_.verdict = verdict;
  diagnostics_ = std::move(diagnostics);
  row_.problem = (diagnostics_.errors.empty() ? diagnostics_.warnings.back() : diagnostics_.errors.front()).message;
}

void HandInReader::add_up() {
  if (games_.empty()) return;
  const Recording& first = games_.front();
  row_.label.name = first.label.name;
  row_.label.task = first.label.task;
  row_.label.dealt_for = first.label.dealt_for;
  if (!first.label.exercise.empty() && row_.verdict == Verdict::verified) {
    add_stars(games_, row_);
    return;
  }
  row_.game = first.kind->name;
  if (first.has_rules()) row_.seed = std::to_underlying(first.setup.seed);
  row_.options = write_options(*first.kind, first.setup);
  if (row_.verdict != Verdict::verified) return;

  if (!first.has_rules()) row_.verdict = Verdict::log;
  row_.moves = hash_of_moves(games_);
  for (const Recording& game : games_) {
    const AnyState& last = game.timeline.last();
    row_.score = row_.score.value_or(0) + last.digest().score;
    if (row_.status.empty() || !last.is_last()) row_.status = gridcade::name_of(last.status());
    row_.is_practice = row_.is_practice || game.practice || is_eased(*game.kind, game.setup);
    add_answers(game, row_);
    if (const std::optional<Label::Effort> more = game.label.effort) {
      const auto [hints, undos, attempts] = row_.label.effort.value_or(Label::Effort{});
      row_.label.effort = {hints + more->hints, undos + more->undos, attempts + more->attempts};
    }
  }
  add_marks(first, row_);
}

}  // namespace gridcade::classroom
