#include "replay/label.hpp"

#include "replay/names.hpp"

namespace gridcade {

std::string write_label(const Label& label) {
  std::string text;
  if (!label.name.empty()) text += format("name {}\n", {label.name});
  if (!label.task.empty()) text += format("task {}\n", {label.task});
  if (label.handout != 0) text += format("handout {}\n", {label.handout});
  if (!label.dealt_for.empty()) text += format("dealt-for {}\n", {label.dealt_for});
  if (label.parts > 1) text += format("part {} {}\n", {label.part, label.parts});
  if (const auto effort = label.effort)
    text += format("hints {}\nundos {}\nattempts {}\n", {effort->hints, effort->undos, effort->attempts});
  if (!label.exercise.empty()) text += format("exercise {}\nstars {}\n", {label.exercise, label.stars});
  // An e-mail or a chat may drop the blanks at the end of a line, so the seal covers none.
  const std::string program = fenced(label.program);
  for (LineReader reader(program); const std::optional<Line> line = reader.next();)
    text += format("program {}\n", {line->text});
  return text;
}

bool read_label_line(const Line& line, Label& label) {
  if (constexpr std::string_view start = "program |"; line.unindented().starts_with(start)) {
    label.program.append(line.unindented().substr(start.size())) += '\n';
    return true;
  }
  for (const auto& [word, member] : {std::pair{"name", &label.name},
                                     {"task", &label.task},
                                     {"dealt-for", &label.dealt_for},
                                     {"exercise", &label.exercise}}) {
    if (std::optional<std::string> text = text_after(word, line)) {
      *member = std::move(*text);
      return true;
    }
  }
  const std::vector<Word> words = words_of(line, 4);
  const auto number = [&](std::size_t index, int least, int most) {
    return static_cast<int>(index < words.size() ? parse_number(words[index].text, least, most).value_or(-1) : -1);
  };
  if (words.size() == 3 && words[0].text == "part" && number(1, 1, number(2, 2, most_replays_in_a_hand_in)) > 0) {
    label.part = number(1, 1, most_replays_in_a_hand_in);
    label.parts = number(2, 2, most_replays_in_a_hand_in);
    return true;
  }
  if (words.size() == 2 && words[0].text == "handout" && number(1, 1, largest_handout_number) > 0) {
    label.handout = number(1, 1, largest_handout_number);
    return true;
  }
  constexpr int most_counted = 100'000'000;
  const int count = words.size() == 2 ? number(1, 0, most_counted) : -1;
  if (count >= 0 && words[0].text == "stars") {
    label.stars = std::min(count, most_stars_for_an_exercise);
    return true;
  }
  using Effort = Label::Effort;
  for (const auto& [word, member] :
       {std::pair{"hints", &Effort::hints}, {"undos", &Effort::undos}, {"attempts", &Effort::attempts}}) {
    if (count < 0 || words[0].text != word) continue;
    Effort effort = label.effort.value_or(Effort{});
    effort.*member = count;
    label.effort = effort;
    return true;
  }
  return false;
}

}  // namespace gridcade
