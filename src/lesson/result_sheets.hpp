// What the tables of results say.
#pragma once

#include "classroom/class_results.hpp"
#include "lesson/sheet.hpp"

namespace gridcade::lesson {

std::string title_of(const classroom::Handout& handout);
std::string day_of(const classroom::Handout& handout);

/// Those who have handed in, and those on the list who have not.
std::vector<std::string> pupils_in(const classroom::ClassResults& results, const classroom::HandoutResults& handout);
/// A row for each of them.
Sheet handout_sheet(const classroom::ClassResults& results, const classroom::HandoutResults& handout);
/// A row for each pupil. After the average and the trend, there is a column for each hand-out.
Sheet term_sheet(const classroom::ClassResults& results);
/// A row for each hand-out.
Sheet pupil_sheet(const classroom::ClassResults& results, const std::string& pupil);

/// Its mark or its score, its verdict and its notes.
ui::Note summary_of(const classroom::Row& row);

}  // namespace gridcade::lesson
