#include "lesson/result_sheets.hpp"

#include "lesson/fact_grid.hpp"

namespace gridcade::lesson {
namespace {

using classroom::ClassResults;
using classroom::HandoutResults;
using classroom::Row;
using classroom::Verdict;

Sheet::Cell percent_cell(std::optional<std::int64_t> percent) {
  if (!percent) return {};
  return {translate("{0}%", {*percent}), percent, colour_of_share(*percent)};
}

/// It is empty up to the usual count.
Sheet::Cell count_cell(std::optional<std::int64_t> count, int usual) {
  return count > usual ? Sheet::Cell{std::to_string(count.value_or(0)), count} : Sheet::Cell();
}

Sheet::Cell verdict_cell(const Row* row) {
  /// By `Verdict`.
  constexpr std::array words{N_("Verified"), N_("Only a log"), N_("Another task"), N_("Cut off"), N_("Not valid")};
  if (row == nullptr) return {translate("Missing"), std::nullopt, view::palette::orange};
  return {translate(words[std::to_underlying(row->verdict)]), std::nullopt,
          row->verdict == Verdict::verified ? view::palette::quiet : view::palette::coral};
}

Sheet::Cell mark_cell(const Row* row) {
  if (row == nullptr) return {};
  if (row->verdict != Verdict::verified) return verdict_cell(row);
  return row->mark() ? percent_cell(row->mark()) : Sheet::Cell{translate("Score {0}", {row->score.value_or(0)})};
}

Sheet::Cell puzzle_cell(const Row& row, std::size_t part) {
  if (part >= row.parts.size() || !row.solved()) return {};
  if (row.parts[part].is_solved == true) return {"✓", 2, view::palette::mint};
  return row.parts[part].is_tried ? Sheet::Cell{"✗", 1, view::palette::coral}
                                  : Sheet::Cell{translate("not tried"), 0, view::palette::quiet};
}

Sheet::Cell mistakes_cell(const Row& row, std::size_t most) {
  std::string list;
  for (std::size_t count = 0; const AnsweredFact& each : row.facts) {
    if (each.is_right()) continue;
    if (count <= most) add_to_list(list, count < most ? unbroken(shown_answer(each)) : "…", "; ");
    ++count;
  }
  return {list, std::nullopt, view::palette::coral};
}

std::string notes_on(const Row& row) {
  if (row.verdict == Verdict::failed) return row.problem;
  if (row.verdict == Verdict::cut_off) return translate("Ask for it again.");
  std::string notes = row.verdict == Verdict::other_task ? row.label.task : "";
  const auto add = [&notes](bool is_so, Phrase phrase, const std::string& insert) {
    add_to_list(notes, is_so ? translate(phrase, {insert}) : "", " ");
  };
  add(!row.same_as.empty() && !row.is_repeated, N_("The same game as: {0}."), row.same_as);
  add(!row.label.dealt_for.empty(), N_("It was played as {0}."), row.label.dealt_for);
  add(row.status == "lost", N_("It was lost."), "");
  add(row.status == "playing" || row.status == "ready", N_("It is not finished."), "");
  return notes;
}

/// Of a game that was handed in twice, only the first row says whether another pupil has the same.
const Row* first_copy_of(const Row* row, const HandoutResults& handout) {
  if (!row->is_repeated) return row;
  return &*std::ranges::find_if(
      handout.rows, [row](const Row& each) { return each.pupil == row->pupil && each.moves == row->moves; });
}

void add_work(const Row& row, std::size_t puzzles, std::vector<Sheet::Cell>& cells) {
  const Row counted = row.verdict == Verdict::verified ? row : Row();
  cells.push_back(percent_cell(counted.percent()));
  cells.push_back({counted.stars_set > 0 ? format("{} / {}", {counted.score.value_or(0), counted.stars_set}) : "",
                   counted.stars_set > 0 ? counted.score : std::nullopt});
  cells.push_back({counted.solved() ? format("{} / {}", {counted.solved().value_or(0), counted.parts.size()}) : "",
                   counted.solved()});
  for (std::size_t part = 0; part < puzzles; ++part) cells.push_back(puzzle_cell(counted, part));
  cells.push_back(mistakes_cell(counted, 8));
  // A topic's points only reward its moves. A lost maze has no result, and so sorts after every won one.
  const bool shows_score = counted.score && counted.sums_set == 0 && counted.stars_set == 0;
  cells.push_back({shows_score ? Insert::grouped(counted.score.value_or(0)).text() : "",
                   counted.solved() ? counted.score : counted.result});
  cells.push_back(count_cell(counted.effort(&Label::Effort::hints), 0));
  cells.push_back(count_cell(counted.effort(&Label::Effort::undos), 0));
  cells.push_back(count_cell(counted.effort(&Label::Effort::attempts), 1));
}

std::int64_t mean_of(std::span<const std::int64_t> marks) {
  std::int64_t sum = 0;
  for (const std::int64_t mark : marks) sum += mark;
  return (2 * sum + std::ssize(marks)) / (2 * std::ssize(marks));
}

/// The latest marks, up to three, against as many before them.
Sheet::Cell trend_cell(std::span<const std::int64_t> newest_first) {
  const std::size_t count = std::min(newest_first.size() / 2, 3UZ);
  if (count == 0) return {};
  const std::int64_t change = mean_of(newest_first.first(count)) - mean_of(newest_first.subspan(count, count));
  if (change == 0) return {"→ 0", 0};
  return {format(change > 0 ? "↑ {}" : "↓ {}", {std::abs(change)}), change,
          change > 0 ? view::palette::mint : view::palette::coral};
}

}  // namespace

std::string title_of(const classroom::Handout& handout) {
  return handout.title.empty() ? translate("Other hand-ins") : handout.title;
}

std::string day_of(const classroom::Handout& handout) {
  constexpr std::int64_t year_3000_ms = 32'503'680'000'000;
  return in_words(utc_date(std::clamp<std::int64_t>(handout.time, 0, year_3000_ms)));
}

std::vector<std::string> pupils_in(const ClassResults& results, const HandoutResults& handout) {
  std::vector<std::string> pupils;
  for (const std::string& pupil : results.pupils) {
    if (results.is_listed(pupil) || handout.row_of(pupil) != nullptr) pupils.push_back(pupil);
  }
  return pupils;
}

Sheet handout_sheet(const ClassResults& results, const HandoutResults& handout) {
  Sheet sheet{{translate("Pupil"), translate("Correct"), translate("Stars"), translate("Solved")}};
  for (std::string& number : numbers_up_to(most_parts)) sheet.headers.push_back(std::move(number));
  for (const Phrase header : {N_("Mistakes"), N_("Score"), N_("Hints"), N_("Undos"), N_("Attempts"), N_("Hand-ins"),
                              N_("Verdict"), N_("Notes")})
    sheet.headers.push_back(translate(header));
  for (const std::string& pupil : pupils_in(results, handout)) {
    const Row* const row = handout.row_of(pupil);
    std::vector<Sheet::Cell>& cells = sheet.rows.emplace_back();
    cells.push_back({pupil});
    add_work(row != nullptr ? *row : Row(), most_parts, cells);
    cells.push_back(count_cell(std::ranges::count(handout.rows, pupil, &Row::pupil), 1));
    cells.push_back(verdict_cell(row));
    std::string notes = results.is_listed(pupil) || results.school_class.pupils.empty()
                            ? ""
                            : translate("This name is not on the list.");
    add_to_list(notes, row != nullptr ? notes_on(*first_copy_of(row, handout)) : "", " ");
    cells.push_back({notes, std::nullopt, view::palette::quiet});
  }
  sheet.drop_empty_columns();
  return sheet;
}

Sheet term_sheet(const ClassResults& results) {
  Sheet sheet{{translate("Pupil"), translate("Average"), translate("Trend")}};
  for (const HandoutResults& each : results.handouts)
    sheet.headers.push_back(format("{} · {}", {title_of(each.handout), day_of(each.handout)}));
  for (const std::string& pupil : results.pupils) {
    std::vector<Sheet::Cell>& cells = sheet.rows.emplace_back(3);
    std::vector<std::int64_t> marks;
    for (const HandoutResults& each : results.handouts) {
      if (const std::optional<std::int64_t> mark = cells.emplace_back(mark_cell(each.row_of(pupil))).number)
        marks.push_back(*mark);
    }
    cells[0].text = pupil;
    if (!marks.empty()) cells[1] = percent_cell(mean_of(marks));
    cells[2] = trend_cell(marks);
  }
  return sheet;
}

Sheet pupil_sheet(const ClassResults& results, const std::string& pupil) {
  Sheet sheet{{translate("Task"), translate("Day"), translate("Mark"), translate("Mistakes")}};
  for (const HandoutResults& each : results.handouts) {
    const Row* const row = each.row_of(pupil);
    sheet.rows.push_back({{title_of(each.handout)},
                          {day_of(each.handout)},
                          row != nullptr ? mark_cell(row) : verdict_cell(row),
                          row != nullptr ? mistakes_cell(*row, row->facts.size()) : Sheet::Cell()});
  }
  return sheet;
}

ui::Note summary_of(const Row& row) {
  Sheet::Cell mark = mark_cell(&row);
  add_to_list(mark.text, notes_on(row), " · ");
  return {mark.text, mark.colour};
}

}  // namespace gridcade::lesson
