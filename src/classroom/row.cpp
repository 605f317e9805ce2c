#include "classroom/row.hpp"

namespace gridcade::classroom {
namespace {

constexpr std::array verdict_names{"verified", "log", "other-task", "cut-off", "failed"};

std::optional<std::int64_t> total_of(const std::optional<AnswerCounts>& answers, int AnswerCount::* what) {
  if (!answers) return std::nullopt;
  std::int64_t total = 0;
  for (const AnswerCount& count : *answers) total += count.*what;
  return total;
}

}  // namespace

const char* name_of(Verdict verdict) { return verdict_names[std::to_underlying(verdict)]; }

std::optional<std::int64_t> Row::right() const { return total_of(answers, &AnswerCount::right); }
std::optional<std::int64_t> Row::wrong() const { return total_of(answers, &AnswerCount::wrong); }

std::optional<std::int64_t> Row::effort(int Label::Effort::* what) const {
  return label.effort ? std::optional<std::int64_t>((*label.effort).*what) : std::nullopt;
}

std::optional<std::int64_t> Row::solved() const {
  if (parts.empty() || !parts.front().is_solved || !score) return std::nullopt;
  return std::ranges::count(parts, std::optional(true), &Part::is_solved);
}

std::optional<std::int64_t> Row::percent() const {
  const std::int64_t asked = sums_set > 0 ? sums_set : right().value_or(0) + wrong().value_or(0);
  return asked > 0 ? std::optional(rounded_percent(right().value_or(0), asked)) : std::nullopt;
}

std::optional<std::int64_t> Row::mark() const {
  if (stars_set > 0) return rounded_percent(score.value_or(0), stars_set);
  const std::optional<std::int64_t> count = solved();
  return count && !percent() ? std::optional(rounded_percent(*count, std::ssize(parts))) : percent();
}

std::string Row::mistakes() const {
  std::string list;
  for (const AnsweredFact& each : facts) add_to_list(list, each.is_right() ? "" : to_text(each), " ");
  return list;
}

store::Entry entry_of(const Row& row) {
  store::Entry entry;
  const auto set_known = [&entry](std::string_view name, std::optional<std::int64_t> number) {
    if (number) entry.set(name, *number);
  };
  entry.set("file", row.file).set("name", row.label.name).set("task", row.label.task);
  entry.set("verdict", name_of(row.verdict)).set("problem", row.problem).set("game", row.game);
  entry.set("options", row.options).set("status", row.status).set("practice", row.is_practice ? "1" : "");
  entry.set("dealt-for", row.label.dealt_for).set("obvious", row.has_obvious_moves ? "1" : "");
  std::string facts;
  for (const AnsweredFact& each : row.facts) add_to_list(facts, to_text(each), " ");
  entry.set("facts", facts).set("sums", row.sums_set).set("stars", row.stars_set);
  set_known("result", row.result);
  set_known("seed", row.seed);
  set_known("score", row.score);
  set_known("hints", row.effort(&Label::Effort::hints));
  set_known("undos", row.effort(&Label::Effort::undos));
  set_known("attempts", row.effort(&Label::Effort::attempts));
  if (row.moves) entry.set("moves", *row.moves);
  for (std::size_t question = 0; row.answers && question < row.answers->size(); ++question) {
    entry.set(format("right-{}", {question}), (*row.answers)[question].right);
    entry.set(format("wrong-{}", {question}), (*row.answers)[question].wrong);
  }
  for (int index = 0; const Row::Part& part : row.parts) {
    entry.set(format("start-{}", {index}), part.start).set(format("untried-{}", {index}), part.is_tried ? "" : "1");
    set_known(format("solved-{}", {index++}), part.is_solved);
  }
  return entry;
}

Row read_row(const store::Entry& entry) {
  Row row{.file = entry.text("file"),
          .label = {.name = entry.text("name"), .task = entry.text("task"), .dealt_for = entry.text("dealt-for")},
          .problem = entry.text("problem"),
          .game = entry.text("game"),
          .seed = entry.number("seed"),
          .options = entry.text("options"),
          .score = entry.number("score"),
          .status = entry.text("status"),
          .is_practice = entry.has("practice"),
          .moves = entry.hash("moves"),
          .has_obvious_moves = entry.has("obvious"),
          .result = entry.number("result"),
          .sums_set = entry.count("sums"),
          .stars_set = entry.count("stars"),
          .pupil = entry.text("pupil")};
  const std::string facts = entry.text("facts");
  for (const Word& word : words_of({1, facts}, facts.size())) {
    if (const std::optional<AnsweredFact> fact = read_answered_fact(word.text)) row.facts.push_back(*fact);
  }
  const std::string verdict = entry.text("verdict");
  if (const auto found = std::ranges::find(verdict_names, verdict); found != verdict_names.end())
    row.verdict = static_cast<Verdict>(found - verdict_names.begin());
  if (entry.has("attempts")) row.label.effort = {entry.count("hints"), entry.count("undos"), entry.count("attempts")};
  if (entry.has("right-0")) {
    for (int question = 0; AnswerCount& count : row.answers.emplace()) {
      count = {entry.count(format("right-{}", {question})), entry.count(format("wrong-{}", {question}))};
      ++question;
    }
  }
  for (int index = 0; const std::optional<Hash> start = entry.hash(format("start-{}", {index})); ++index) {
    const std::optional<std::int64_t> solved = entry.number(format("solved-{}", {index}));
    row.parts.push_back(
        {*start, solved ? std::optional(*solved != 0) : std::nullopt, !entry.has(format("untried-{}", {index}))});
  }
  return row;
}

}  // namespace gridcade::classroom
