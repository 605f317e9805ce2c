#include "lesson/names.hpp"

#include "classroom/roster.hpp"
#include "core/unicode.hpp"
#include "replay/names.hpp"

namespace gridcade::lesson {

Flow<std::optional<std::string>> ask_for_name(Page page, ui::Dialog dialog, std::string button) {
  Question<bool> question{std::move(dialog)};
  question.add_button(std::move(button), true);
  question.add_close_button(translate("Back"));
  for (DialogState state; co_await page.ask(question, &state);) {
    const auto name = clean_name(composed(state.text.value_or("")));
    if (name && !name->empty()) co_return *name;
    page.tell(name ? translate("Type a name first.") : name.error());
  }
  co_return std::nullopt;
}

Flow<bool> confirm_deletion(Page page, std::string what) {
  return page.confirm({.heading = translate("DELETE IT?"),
                       .accent = view::palette::coral,
                       .paragraphs = {std::move(what), translate("It will be gone for good.")},
                       .buttons = {{translate("Keep it")}}},
                      translate("Delete"));
}

Flow<bool> ask_if_same_pupil(Page page, const std::string& name) {
  return page.confirm({.heading = translate("Is that you?"),
                       .accent = view::palette::mint,
                       .paragraphs = {translate("{0} has already started this task on this device.", {name})},
                       .buttons = {{translate("No, I am someone else")}}},
                      translate("Yes, go on"));
}

Flow<std::string> make_class(Page page) {
  const std::optional<std::string> name = co_await ask_for_name(
      page, {.heading = translate("New class"), .field = ui::Field{translate("Its name, such as 6.A"), ""}},
      translate("Go on"));
  if (!name) co_return "";
  const classroom::SchoolClass made =
      classroom::new_class(*name, Hasher().add(page.environment().random_bits(), page.date_ms()).result());
  page.data().save(entry_of(made, page.date_ms()));
  co_await edit_pupils(page, made);
  co_return made.id;
}

Flow<> edit_pupils(Page page, classroom::SchoolClass school_class) {
  std::string list;
  for (const std::string& pupil : school_class.pupils) list += pupil + "\n";
  Question<bool> question{
      {.heading = school_class.name,
       .paragraphs = {translate(
           "With a list, you see who has not handed in. It stays in this browser, and may be left empty.")},
       .field = ui::Field{translate("Paste the pupils from a spreadsheet, or type one on each line"), list,
                          ui::Field::Kind::lines}}};
  question.add_button(translate("Save"), true);
  question.add_close_button(translate("Back"));
  for (DialogState state; co_await page.ask(question, &state);) {
    auto pupils = classroom::read_roster(state.text.value_or(""));
    page.tell(pupils ? translate_plural("The list has {0} pupil.", "The list has {0} pupils.", pupils->size())
                     : pupils.error());
    if (!pupils) continue;
    school_class.pupils = std::move(*pupils);
    co_return page.data().save(entry_of(school_class, page.date_ms()));
  }
}

}  // namespace gridcade::lesson
