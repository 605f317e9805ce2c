#include "presenters/mosaic/topic_dialogs.hpp"

#include "catalog/mosaic/topics.hpp"
#include "presenters/mosaic/controls.hpp"

namespace gridcade::mosaic {

std::string equation_of(const Sum& sum) { return shown_answer({sum.fact, sum.fact.result()}); }

std::string correction_of(const Sum& sum) {
  return translate("The result is {0}, not {1}.",
                   {shown_number(sum.fact.result()), sum.given ? shown_number(*sum.given) : "?"});
}

void add_topic_rows(Menu& menu, Setup& setup) {
  if (!is_topic(setup)) setup.choose(topic_option, std::to_underlying(Topic::Kind::times));
  const auto choosing = [&setup](const Option& option, int value) {
    return Action([&setup, &option, value] { setup.choose(option, value); }).staying();
  };
  const auto add_row = [&](std::string label, const Option& option, std::initializer_list<int> values) {
    ui::Choice& row = menu.dialog.choices.emplace_back(std::move(label), std::vector<ui::Button>());
    for (const int value : values) {
      if (value == setup.value_of(option)) row.chosen = static_cast<int>(row.options.size());
      row.options.push_back(menu.button(label_of(option, value), choosing(option, value)));
    }
  };
  add_row(translate("Topic"), topic_option, {1, 2, 3, 4, 5, 6, 7});
  if (const Topic topic = topic_of(setup); topic.has_tables()) {
    // The first press picks one table out of the usual ones, and later presses add or remove one.
    const auto toggled = [&](int index) {
      const int tables = (topic.tables == usual_tables ? 0 : topic.tables) ^ (1 << index);
      return choosing(tables_option, tables != 0 ? tables : usual_tables);
    };
    ui::Choice row = menu.choice(translate("Tables"), {tables_names.begin(), tables_names.end()}, 0, toggled);
    row.ticked = topic.tables;
    if (topic.tables == usual_tables)
      row.explanation = translate("Press one to practise only that, and then any others to add them.");
    menu.dialog.choices.push_back(std::move(row));
  }
  add_row(translate("Sums"), sums_option, {5, 10, 15, 20, 30, 50});
}

Flow<Then> choose_topic(Page page, screens::GameTab* tab, Setup* choice) {
  return run_menu(page, [=] {
    Menu menu{{.heading = translate("Work it out"), .accent = view::palette::gold}};
    add_topic_rows(menu, *choice);
    menu.add_button(translate("Play"), [=] {
      const auto chosen = [choice](const Option& option) { return play::SetOption{&option, choice->value_of(option)}; };
      tab->show_play().start_built_in(0UZ, {chosen(topic_option), chosen(tables_option), chosen(sums_option)});
    });
    menu.add_close_button(translate("Back"));
    return menu;
  });
}

screens::Ending topic_ending(const TopicGame& game) {
  const int right = game.right();
  ControlDialog ending{
      {.heading = translate("{0} of {1} right", {right, game.topic.sums}),
       .accent = view::palette::mint,
       .facts = {{N_("RIGHT"), 100 * right / game.topic.sums, ui::Stat::Form::percent}, {N_("SCORE"), game.score}}}};
  ending.add_button(translate("Play again"), &input::control::restart);
  ending.add_button(translate("Another topic"), &show_topics);
  if (right < game.topic.sums) return {std::move(ending), /*is_complete=*/true, &retry_mistakes};
  ending.dialog.portrait = ui::picture_of_record();
  ending.dialog.banner = translate("You made no mistake.");
  return {std::move(ending), /*is_complete=*/true};
}

Flow<> retry_wrong_sums(Page page, TopicGame game) {
  std::vector<Sum> due;
  for (const Sum& sum : game.answered_sums()) {
    if (!sum.is_right() && !std::ranges::contains(due, sum.fact, &Sum::fact)) due.push_back(sum);
  }
  // A phone's keyboard for numbers has no minus.
  const ui::Field field{translate("Your answer"), "",
                        game.topic.has_negatives() ? ui::Field::Kind::line : ui::Field::Kind::number};
  ui::Note verdict{translate("This does not change your mark."), view::palette::quiet};
  while (!due.empty()) {
    Question<bool> question{{.heading = shown_fact(due.front().fact) + " = ?",
                             .accent = view::palette::text,
                             .facts = {{N_("SUMS"), std::ssize(due)}},
                             .field = field,
                             .lines = {verdict}}};
    question.add_button(translate("OK"), true);
    question.add_close_button(translate("Close"));
    DialogState dialog;
    if (!co_await page.ask(std::move(question), &dialog)) co_return;
    const std::string typed = dialog.text.value_or("");
    const std::vector<Word> words = words_of({1, typed}, 2);
    const auto given = parse_number(words.size() == 1 ? words[0].text : "", -largest_result, largest_result);
    if (!given) continue;

    Sum sum = due.front();
    due.erase(due.begin());
    sum.given = static_cast<std::int32_t>(*given);
    verdict = {format("{}  {}", {equation_of(sum), sum.is_right() ? "✓" : correction_of(sum)}),
               sum.is_right() ? view::palette::mint : view::palette::orange};
    if (!sum.is_right()) due.push_back(sum);
  }
  page.tell(translate("Now you have them all right."));
}

}  // namespace gridcade::mosaic
