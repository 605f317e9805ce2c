// The workbench's list of stored programs.
#include "code/workbench.hpp"

#include "flow/paging.hpp"
#include "lesson/names.hpp"
#include "ui/game_note.hpp"

namespace gridcade::code {

Flow<Then> Workbench::show_programs() {
  int wanted_page = 0;
  co_return co_await run_menu(page_, [&] { return make_program_list(&wanted_page); });
}

Flow<Menu> Workbench::make_program_list(int* wanted_page) {
  std::vector<store::Item> programs = co_await page_.read(list_own_programs);
  Menu menu{{.heading = translate("Programs"),
             .lines = {{translate("Programs are kept as you type. Open several files at once for a league."),
                        view::palette::quiet}}}};
  if (std::string warning = unsaved_warning(page_.data()); !warning.empty())
    menu.dialog.lines.push_back({std::move(warning), view::palette::coral});
  Paging::cut(programs, *wanted_page).add_to(menu, *wanted_page);
  for (const store::Item& program : programs) {
    ui::Item& row = menu.add_item(program.entry.text("title"), [this, id = program.id] { return open_program(id); },
                                  {ui::note_on_age(program.entry, page_.date_ms()), view::palette::quiet});
    row.id = program.id.name();
    row.more = {menu.button(translate("Rename"), [this, id = program.id] { return rename(id); }),
                menu.button(translate("Delete"), [this, program] { return erase(program); })};
  }
  menu.add_close_button(translate("Close"));
  menu.add_button(translate("New program"), [this] { return show_program({page_, example_program()}); });
  menu.add_button(translate("Open files"), [this] { browser_.inbox->choose_file(); });
  co_return menu;
}

Flow<Then> Workbench::rename(store::ItemId id) {
  const std::optional<store::Item> item =
      co_await page_.read([id](store::Transaction& stored) { return load_item(stored, id); });
  if (!item) co_return Then::stay;
  const std::optional<std::string> title = co_await lesson::ask_for_name(
      page_, {.heading = translate("Rename"), .field = ui::Field{translate("Title"), item->entry.text("title")}},
      translate("Save"));
  if (!title) co_return Then::stay;
  // Two writers would make two programs of the one that is shown.
  if (program_view_ != nullptr && program_view_->stored().reference().id == id) {
    program_view_->stored().set_title(*title);
  } else {
    StoredProgram(page_, *item).set_title(*title);
  }
  co_return Then::stay;
}

Flow<Then> Workbench::erase(store::Item program) {
  if (!co_await lesson::confirm_deletion(page_, program.entry.text("title"))) co_return Then::stay;
  page_.data().erase(program.id.name());
  if (program_view_ == nullptr || program_view_->stored().reference().id != program.id) co_return Then::stay;
  co_await open_last_program();
  co_return Then::stay;
}

}  // namespace gridcade::code
