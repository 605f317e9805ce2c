#include "replay/label.hpp"

#include "core/unicode.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade {

std::expected<std::string, std::string> clean_name(std::string_view typed) {
  const std::string safe = printable(typed);
  std::string_view name = first_line_of(safe).text;
  for (const Symbol& symbol : symbols_of({1, name})) {
    if (symbol.value != U' ') break;
    take_character(name);
  }
  int letters = 0;
  for (std::string_view rest = name; !rest.empty(); ++letters) take_character(rest);
  if (letters <= limits::title_letters) return std::string(name);
  return std::unexpected(translate("A name or a title may have at most {0} characters.", {limits::title_letters}));
}

std::string name_key(std::string_view name) {
  const std::string whole = composed(name);
  std::string key;
  bool is_after_space = false;
  for (const Symbol& symbol : symbols_of({1, whole})) {
    if (symbol.value != U' ' && is_after_space && !key.empty()) key += ' ';
    is_after_space = symbol.value == U' ';
    if (!is_after_space) append_utf8(key, lower_case(symbol.value));
  }
  return key;
}

std::optional<std::string> text_after(std::string_view word, const Line& line) {
  const std::vector<Word> words = words_of(line, 1);
  if (words.empty() || words[0].text != word) return std::nullopt;
  std::string_view rest = line.text;
  for (int column = 1; column < words[0].column; ++column) take_character(rest);
  const auto text = clean_name(rest.substr(word.size()));
  return text ? std::optional(*text) : std::nullopt;
}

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
