// What the editor's buttons do, and the way into it and out of it.
#include "app/app.hpp"
#include "app/menus.hpp"

namespace gridcade::app {

Workbench& App::workbench() {
  std::unique_ptr<Workbench>& bench = workbenches_[current_];
  if (!bench) {
    const editor::MapEditorRules& rules = *games_[current_].rules;
    const std::optional<editor::Symbols> stored =
        rules.read(archive_.draft(table().kind()).value_or(store::Entry()).body);
    bench = std::make_unique<Workbench>(
        rules, stored ? *stored : sketch_of(table().screen().map_text(table().session().now())));
  }
  return *bench;
}

editor::Symbols App::sketch_of(std::string_view text) const {
  const editor::MapEditorRules& rules = *games_[current_].rules;
  return rules.read(text).value_or(editor::Draft::blank(rules, table().kind().generator->usual));
}

void App::set_editing(bool editing) {
  notice_.reset();
  if (editing) {
    table().end_test();
    pause_if_running();
    speaker_.hush();
  }
  held_.release_all();
  workbench().release_all();
  is_editing_ = editing;
  save();
  save_visit();
}

void App::perform_with_draft(ui::Do what) {
  Workbench& bench = workbench();
  const std::string text = bench.draft().text();
  notice_.reset();
  if (what == ui::Do::copy_draft_link) {
    share("map", text);
  } else if (what == ui::Do::download_draft) {
    platform::download(
        format("gridcade-{}-map.{}", {table().kind().name, bench.draft().rules().has_border ? "lay" : "txt"}), text);
  } else if (const Reading<OpenedMap> map = open_map(text, std::array{&table().kind()}); !map) {
    bench.inspect();
    tell(bench.inspection().verdict);
  } else {
    std::vector<std::string> files = table().kind().clean_files(map->value.start);
    if (what == ui::Do::test_draft) {
      table().play_draft(std::move(files));
    } else {
      table().shelf().load(archive_);
      table().open_map(translate("My map {}", {table().shelf().size() - table().kind().built_in.size()}),
                       std::move(files));
    }
    set_editing(false);
    tell(translate(what == ui::Do::test_draft ? "This is a test. The editor's key or button takes you back."
                                              : "The map is in your list."));
  }
}

void App::perform_in_editor(ui::Action action) {
  using ui::Do;
  if (action.what == Do::mend_refused_map) switch_to(static_cast<std::size_t>(action.index));
  editor::Draft& draft = workbench().draft();
  const GridSize size = draft.symbols().size();
  const Generator& generator = *table().kind().generator;
  const auto start_from = [&](editor::Symbols symbols) {
    const int revision = draft.revision();
    draft.replace(std::move(symbols));
    if (!is_editing_ && draft.revision() != revision) tell(translate("Undo brings your last draft back."));
    set_editing(true);
  };
  switch (action.what) {
    case Do::open_editor:
      is_editing_ ? open_card({Do::show_editor_menu}) : set_editing(true);
      break;
    case Do::leave_editor:
      set_editing(false);
      break;
    case Do::edit_current_map:
      start_from(sketch_of(table().screen().map_text(table().session().now())));
      break;
    case Do::mend_refused_map:
      start_from(sketch_of(refused_map_));
      break;
    case Do::start_blank:
      start_from(editor::Draft::blank(draft.rules(), size));
      break;
    case Do::start_generated:
      start_from(sketch_of(generator.make(platform::fresh_seed(), {std::max(size.rows, generator.least.rows),
                                                                   std::max(size.cols, generator.least.cols)})));
      break;
    case Do::resize_draft:
      draft.resize(action.index == 0 ? GridSize{size.rows + step_of(action.choice), size.cols}
                                     : GridSize{size.rows, size.cols + step_of(action.choice)});
      refresh_notice();
      break;
    case Do::mirror_draft:
      draft.mirror();
      close_notice();
      break;
    case Do::toggle_mirroring:
      workbench().toggle_mirroring();
      break;
    case Do::undo_edit:
      draft.undo();
      break;
    case Do::redo_edit:
      draft.redo();
      break;
    default:
      perform_with_draft(action.what);
  }
}

}  // namespace gridcade::app
