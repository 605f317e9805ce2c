#include "lesson/results.hpp"

#include "classroom/table.hpp"
#include "core/sorting.hpp"
#include "lesson/invitation.hpp"
#include "lesson/names.hpp"

namespace gridcade::lesson {
namespace {

Question<std::size_t> parts_dialog(const std::string& pupil, const Intake::Checked& hand_in) {
  Question<std::size_t> question{{.heading = pupil, .buttons = {{translate("Back")}}}};
  for (std::size_t part = 0; part < std::min(hand_in.games.size(), hand_in.row.parts.size()); ++part) {
    const bool is_solved = hand_in.row.parts[part].is_solved.value_or(false);
    question.add_item(translate("Puzzle {0}", {part + 1}), part,
                      {translate(is_solved ? N_("Solved") : N_("Not solved")),
                       is_solved ? view::palette::mint : view::palette::quiet});
  }
  return question;
}

std::string hardest_in(std::span<const classroom::Row* const> rows) {
  std::string list;
  for (const auto& [what, wrong, tried] : hardest_parts(rows) | std::views::take(4))
    add_to_list(list, translate("{0} ({1} of {2})", {what, wrong, tried}));
  return list;
}

}  // namespace

int new_handout_number(const classroom::Gradebook& book, play::Environment& environment) {
  int number = 1 + static_cast<int>(environment.random_bits() % largest_handout_number);
  while (std::ranges::contains(book.handouts, number, &classroom::Handout::number))
    number = number % largest_handout_number + 1;
  return number;
}

const classroom::HandoutResults& Results::shown_handout() const {
  const auto found = std::ranges::find_if(
      class_.handouts, [this](const classroom::HandoutResults& each) { return each.handout.id == handout_id_; });
  return found != class_.handouts.end() ? *found : erased_;
}

Flow<Then> Results::show_handout(std::string id) {
  handout_id_ = std::move(id);
  handout_order_ = {};
  elsewhere_ = 0;
  return show_last_handout();
}

Flow<Then> Results::show_last_handout() {
  return handout_id_.empty() ? show() : show_view(&Results::make_handout, &handout_dialog_);
}

void Results::switch_to(std::string handout_id) {
  if (page_.is_open(handout_dialog_) && handout_id == handout_id_) return;
  page_.close_dialogs();
  page_.start(without_result(show_handout(std::move(handout_id))));
}

Flow<Then> Results::hand_out(classroom::Task task, std::string class_id, std::string note) {
  const std::optional<std::string> title =
      co_await ask_for_name(page_,
                            {.heading = translate("Name the task"),
                             .paragraphs = {std::move(note)},
                             .field = ui::Field{translate("Title"), title_of(task)}},
                            translate("Hand out"));
  if (!title) co_return Then::stay;
  task.title = *title;
  book_ = co_await intake_.read_gradebook();
  task.handout = new_handout_number(book_, page_.environment());
  classroom::Handout handout = book_.handout_for(task, page_.date_ms());
  handout.class_id = std::move(class_id);
  page_.data().save(entry_of(handout));
  handout_id_ = handout.id;
  page_.start(without_result(show_view(&Results::make_invitation)));
  co_return Then::close;
}

Flow<Menu> Results::make_invitation() {
  co_await read();
  const std::optional<classroom::Task>& task = shown_handout().handout.task;
  Menu menu =
      task ? invitation_menu(page_, *outbox_, *navigator_, *task, class_id_.empty() ? "" : class_.school_class.name)
           : Menu();
  menu.add_button(translate("Results"), [this] {
    page_.start(without_result(show_handout(handout_id_)));
    return Then::close;
  });
  menu.add_close_button(translate("Close"));
  co_return menu;
}

Flow<> Results::add_task(classroom::Task task) {
  const std::string class_name = std::exchange(task.class_name, "");
  book_ = co_await intake_.read_gradebook();
  classroom::Handout handout = book_.handout_for(task, page_.date_ms());
  if (handout.class_id.empty() && !class_name.empty()) {
    const auto known = std::ranges::find(book_.classes, class_name, &classroom::SchoolClass::name);
    const classroom::SchoolClass its =
        known != book_.classes.end() ? *known : classroom::new_class(class_name, identity_of(task));
    page_.data().save(entry_of(its, page_.date_ms()));
    handout.class_id = its.id;
  }
  page_.data().save(entry_of(handout));
  switch_to(handout.id);
}

Flow<Diagnostics> Results::take(BroughtFile first, FileBatch* rest) {
  const std::string open = page_.is_open(handout_dialog_) ? handout_id_ : "";
  const Intake::Taken handouts = co_await intake_.take(std::move(first), rest, open);
  if (!handouts) co_return refusal_of_file(handouts.error()).error();
  const std::string shown = std::ranges::contains(*handouts, open) ? open : handouts->back();
  switch_to(shown);
  elsewhere_ = std::ssize(*handouts) - std::ranges::count(*handouts, shown);
  co_return {};
}

void Results::add_counts(ui::Dialog& dialog) const {
  const classroom::HandoutResults& shown = shown_handout();
  std::string missing;
  int handed_in = 0;
  const auto listed = static_cast<int>(class_.school_class.pupils.size());
  for (const std::string& pupil : class_.pupils) {
    if (listed > 0 && !class_.is_listed(pupil)) continue;
    if (shown.counted_row_of(pupil) != nullptr) {
      ++handed_in;
    } else if (listed > 0) {
      add_to_list(missing, pupil);
    }
  }
  dialog.facts = {{N_("HANDED IN"), handed_in, listed > 0 ? ui::Stat::Form::ratio : ui::Stat::Form::number, listed}};
  if (!missing.empty() && handed_in > 0) dialog.paragraphs.push_back(translate("Still missing: {0}.", {missing}));
}

Flow<Menu> Results::make_handout() {
  co_await read();
  const classroom::HandoutResults& shown = shown_handout();
  const std::vector<const classroom::Row*> rows = class_.counted_rows(&shown);
  Menu menu{{.heading = title_of(shown.handout),
             .paragraphs = {format("{} · {}", {class_.school_class.name, day_of(shown.handout)})},
             .buttons = {{translate("Back")}}}};
  add_counts(menu.dialog);
  if (elsewhere_ > 0) {
    menu.dialog.paragraphs.push_back(translate_plural("{0} hand-in went to the table of another task.",
                                                      "{0} hand-ins went to the tables of other tasks.", elsewhere_));
  }
  if (const std::string hardest = hardest_in(rows); !hardest.empty() && rows.front()->sums_set == 0)
    menu.dialog.paragraphs.push_back(translate("Most often wrong: {0}.", {hardest}));
  for (const classroom::SchoolClass& each : book_.classes) {
    if (!class_id_.empty() || &shown == &erased_) break;
    if (menu.dialog.choices.empty()) menu.dialog.choices.push_back({translate("Move to a class"), {}, -1});
    menu.dialog.choices.back().options.push_back(menu.button(each.name, [this, &shown, &each] {
      classroom::Handout moved = shown.handout;
      moved.class_id = each.id;
      page_.data().save(entry_of(moved));
      return Then::stay;
    }));
  }

  add_collecting(menu);
  if (shown.handout.task)
    menu.add_button(translate("Show the code"), [this] { return show_view(&Results::make_invitation); });
  if (shown.handout.exercises != 0 || (!rows.empty() && rows.front()->stars_set > 0))
    menu.add_button(translate("Programs"), [this] { coding_->show_handout(handout_id_); });
  const auto open_hand_ins = [this](std::size_t row) -> Action {
    return [this, row] {
      pupil_ = pupils_in(class_, shown_handout())[row];
      return show_view(&Results::make_hand_ins);
    };
  };
  add_table(menu,
            {.paste_box = translate("Paste links here, or drop files anywhere"),
             .table = table_of(handout_sheet(class_, shown), handout_order_, open_hand_ins, menu)},
            rows, write_csv(shown.rows, class_id_.empty() ? "" : class_.school_class.name, separator()));

  add_hiding(menu);
  menu.add_button(translate("Erase"), [this, &shown] { return erase({&shown, 1}, ""); });
  menu.dialog.lines.push_back(
      {translate("Verified means that a game follows the rules. It does not prove who played it, or "
                 "that the counts of hints, undos and attempts are true."),
       view::palette::quiet});
  co_return menu;
}

Flow<Menu> Results::make_hand_ins() {
  co_await read();
  const classroom::HandoutResults& shown = shown_handout();
  const classroom::Row* const counted = shown.row_of(pupil_);
  Menu menu{{.heading = pupil_, .paragraphs = {title_of(shown.handout)}, .buttons = {{translate("Back")}}}};
  if (counted == nullptr) {
    menu.dialog.paragraphs.push_back(translate("Nothing has been handed in."));
    co_return menu;
  }
  for (const classroom::Row& row : shown.rows | std::views::reverse) {
    if (row.pupil != pupil_) continue;
    const Hash id = row.id;
    ui::Item& item = menu.add_item(
        translate(&row == counted ? N_("Watch the hand-in that counts") : N_("Watch another hand-in")),
        [this, id] { return watch(id); }, summary_of(row));
    item.id = to_text(id);
    if (!class_id_.empty() && !book_.hides_names)
      item.more.push_back(menu.button(translate("Whose is it?"), [this, id] { return match(id); }));
    item.more.push_back(menu.button(translate("Delete"), [this, id] { return remove(id); }));
  }
  for (const AnsweredFact& each : counted->facts) {
    if (!each.is_right()) {
      menu.dialog.lines.push_back(
          {translate("{0} (it is {1})", {shown_answer(each), shown_number(each.fact.result())}), view::palette::coral});
    }
  }
  co_return menu;
}

Flow<Then> Results::watch(Hash hand_in) {
  const std::optional<store::Item> item = co_await fetch_hand_in(page_, hand_in);
  if (item && item->entry.count("stars") > 0) {
    coding_->show_handout(handout_id_);
    co_return Then::close;
  }
  const Intake::Checked checked = co_await intake_.check({"", Accepted{item ? item->entry.body : ""}}, 0);
  if (checked.games.empty()) {
    page_.tell(translate("There is no game in it to watch."));
    co_return Then::stay;
  }
  std::optional<std::size_t> part = 0;
  if (checked.games.size() > 1) part = co_await page_.ask(parts_dialog(pupil_, checked));
  if (!part) co_return Then::stay;
  screens::GameTab& tab = navigator_->tab_of(*checked.games[*part].kind);
  tab.show_replay(checked.games[*part], {.text = pupil_}, screens::ReplayScreen::HandedIn{});
  tab.flows().present_hand_in();
  co_return Then::close;
}

Flow<Then> Results::match(Hash hand_in) {
  classroom::SchoolClass school_class = class_.school_class;
  // Those who are missing are the likeliest.
  sort_by(school_class.pupils, std::identity(), [this](const std::string& one, const std::string& other) {
    const bool is_missing = shown_handout().row_of(one) == nullptr;
    return is_missing != (shown_handout().row_of(other) == nullptr) ? is_missing : locale_->sorts_before(one, other);
  });
  const std::string name = pupil_;
  Question<std::size_t> question{
      {.heading = translate("Whose is it?"), .paragraphs = {name}, .buttons = {{translate("Back")}}}};
  for (std::size_t index = 0; const std::string& pupil : school_class.pupils) {
    question.add_item(pupil, index++,
                      {shown_handout().row_of(pupil) == nullptr ? translate("Missing") : "", view::palette::orange});
  }
  if (!class_.is_listed(name))
    question.add_button(translate("Add {0} to the list", {name}), school_class.pupils.size());
  const std::optional<std::size_t> chosen = co_await page_.ask(std::move(question));
  std::optional<store::Item> item = co_await fetch_hand_in(page_, hand_in);
  if (!chosen || !item) co_return Then::stay;
  if (*chosen == school_class.pupils.size()) {
    school_class.pupils.push_back(name);
    class_.school_class.pupils.push_back(name);
    page_.data().save(entry_of(class_.school_class, page_.date_ms()));
  }
  item->entry.set("pupil", pupil_ = school_class.pupils[*chosen]);
  update_hand_in(page_, std::move(*item));
  co_return Then::stay;
}

Flow<Then> Results::remove(Hash hand_in) {
  if (co_await confirm_deletion(page_, pupil_))
    page_.data().erase(store::ItemId{store::ItemKind::hand_in, hand_in}.name());
  co_return Then::stay;
}

Flow<Then> Results::scan() {
  const auto camera = std::make_shared<ui::ClassParts>(ui::ClassParts{
      .scanner = ui::Scanner{
          translate("Pupils hold up the code from Hand in. The pictures stay in this browser."),
          translate("There is no camera, or this page may not use it. Allow it and try again, or paste the links or "
                    "add the files."),
          translate(
              "The scanner could not be loaded. It needs the network once, so check that and reload the page.")}});

  std::string last_text;
  std::string last_name;
  for (DialogState dialog;;) {
    co_await read();
    Question<bool> question{
        {.heading = translate("Scan"), .banner = last_name, .class_parts = camera, .buttons = {{translate("Done")}}},
        {},
        true};
    add_counts(question.dialog);
    // A code that stays in front of the camera is reported again and again.
    do {
      if (!co_await page_.ask(question, &dialog)) co_return Then::stay;
    } while (dialog.text.value_or("") == last_text);
    last_text = dialog.text.value_or("");
    const Intake::Taken handouts = co_await intake_.take_scanned(last_text, handout_id_);
    last_name.clear();
    if (!handouts) {
      page_.tell(handouts.error());
      continue;
    }
    inbox_->beep();
    page_.dismiss_toast();
    handout_id_ = handouts->front();
    co_await read();
    if (!shown_handout().rows.empty())
      last_name = format("{} · {}", {shown_handout().rows.back().pupil, title_of(shown_handout().handout)});
  }
}

}  // namespace gridcade::lesson
