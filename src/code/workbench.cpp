#include "code/workbench.hpp"

#include "code/dialogs.hpp"
#include "code/league_view.hpp"
#include "store/export_file.hpp"

namespace gridcade::code {
namespace {

constexpr const char* memory_key = "gridcade-code";

}  // namespace

Flow<> Workbench::restore() {
  store::WebStorage& session = *browser_.session_storage;
  const std::vector<store::Named> request = store::read_entries(session.get(lesson::code_request_key).value_or(""));
  session.remove(lesson::code_request_key);
  // A pupil's work comes back only as its own tab is reloaded. Any other visit may be the next pupil's.
  const store::Entry memory(browser_.inbox->was_reloaded() ? session.get(memory_key).value_or("") : "");
  course_ = read_course(memory);
  const std::optional<store::Reference> own = read_reference(memory, store::ItemKind::program);
  const std::optional<store::Item> program = co_await page_.read([&](store::Transaction& transaction) {
    return own ? load_item(transaction, locate(transaction, *own)) : std::nullopt;
  });
  if (view_) co_return;  // the address has asked for another
  if (program) {
    co_await show_program({page_, *program});
  } else if (const exercises::Exercise* const exercise = exercises::find(memory.text("exercise"))) {
    co_await open_exercise(exercise);
  } else {
    co_await open_last_program();
  }
  follow_request(request);
}

void Workbench::follow_request(std::span<const store::Named> request) {
  std::vector<File> files;
  for (const auto& [name, entry] : request) {
    if (name == "open-programs") files.push_back({entry.text("name"), entry.body});
    if (name == "join") join(read_course(entry).task);
    if (name == "set-exercises") set_exercises(entry.text("class"));
    if (name == "show-handout") show_handout(entry.text("id"));
  }
  if (!files.empty()) open_programs(std::move(files));
}

void Workbench::remember() {
  store::Entry memory = entry_of(course_);
  if (program_view_ != nullptr) {
    const StoredProgram& stored = program_view_->stored();
    memory.set("id", stored.reference().id.hash).set("revision", stored.reference().revision.to_text());
    if (stored.program().exercise != nullptr) memory.set("exercise", stored.program().exercise->name);
  }
  browser_.session_storage->set(memory_key, memory.to_text());
}

void Workbench::show(std::unique_ptr<View> view) {
  python_.stop();
  page_.close_dialogs();
  // The last view's game would seem to belong to this one.
  if (view_ && navigator_->shown_tab().replay() != nullptr) navigator_->shown_tab().show_play();
  view_ = std::move(view);
  program_view_ = nullptr;
  remember();
}

Flow<> Workbench::show_program(StoredProgram program) {
  ProgramView::Standing standing{course_};
  const exercises::Exercise* const exercise = program.program().exercise;
  if (exercise != nullptr) {
    standing.stars = (co_await page_.read([&](store::Transaction& stored) {
                       return stored_stars(stored, course_, *exercise);
                     })).value_or(0);
    const std::vector<const exercises::Exercise*> list = course_.list();
    const auto next = std::ranges::upper_bound(list, exercise);
    standing.go_on = next != list.end() ? Action([this, then = *next] { return open_exercise(then); })
                                        : Action([this] { return show_exercises(); });
  }
  const std::string title = exercise != nullptr ? numbered_title(*exercise) : "";
  auto view = std::make_unique<ProgramView>(ProgramView::Parts{page_, navigator_, browser_.outbox, &python_},
                                            std::move(program), std::move(standing));
  ProgramView* const shown = view.get();
  show(std::move(view));
  program_view_ = shown;
  remember();
  if (exercise != nullptr) show_game(*navigator_, start_game(*exercise, 0, Seed{}).recording(), title, /*rests=*/true);
}

Flow<> Workbench::open_program(store::ItemId id) {
  const std::optional<store::Item> item =
      co_await page_.read([id](store::Transaction& stored) { return load_item(stored, id); });
  if (item) co_await show_program({page_, *item});
}

Flow<> Workbench::open_last_program() {
  const std::optional<store::Item> last = co_await page_.read([](store::Transaction& transaction) {
    const std::vector<store::Item> programs = list_own_programs(transaction);
    return programs.empty() ? std::nullopt : load_item(transaction, programs.front().id);
  });
  co_await show_program(last ? StoredProgram(page_, *last) : StoredProgram(page_, example_program()));
}

Flow<> Workbench::open_files(std::vector<File> files) {
  // Or a reload would open a link's program once more.
  browser_.inbox->clear_address();
  std::vector<Program> programs;
  std::vector<std::string> refusals;
  for (const File& file : files) {
    // It lies beside the agents in a student's folder.
    if (file.name == "gridcade.py" && files.size() > 1) continue;
    std::expected<Program, std::string> program = read_program(file);
    if (programs.size() == most_league_programs)
      program = std::unexpected(translate("A league has at most {0} programs.", {most_league_programs}));
    program ? programs.push_back(std::move(*program))
            : refusals.push_back(format("{}: {}", {file.name, program.error()}));
  }
  if (programs.size() > 1) {
    open_league(std::move(programs), nullptr);
  } else if (!programs.empty()) {
    const std::optional<store::Item> same =
        co_await page_.read([&](store::Transaction& stored) { return find_program(stored, programs.front()); });
    StoredProgram program = same ? StoredProgram(page_, *same) : StoredProgram(page_, std::move(programs.front()));
    program.save();
    co_await show_program(std::move(program));
  }
  if (!refusals.empty()) {
    co_await page_.show({.heading = translate("NOT OPENED"),
                         .accent = view::palette::coral,
                         .paragraphs = std::move(refusals),
                         .buttons = {{translate("Close")}}});
  }
}

void Workbench::open_league(std::vector<Program> programs, const exercises::Exercise* exercise) {
  show(std::make_unique<LeagueView>(page_, *navigator_, python_, std::move(programs), exercise));
}

Pane Workbench::pane() {
  Pane pane{.menu = {{translate("Programs"), [this] { return show_programs(); }},
                     {translate("Exercises"), [this] { return show_exercises(); }},
                     {translate("Help"), [this] { return page_.show(help_dialog()); }},
                     {translate("Close"), [this] { browser_.host->leave(); }}}};
  if (course_.is_task()) {
    pane.menu.insert(pane.menu.begin() + 2,
                     {translate("Hand in"), [this] { return hand_in(page_, browser_.outbox, course_); }});
  }
  if (view_) view_->describe(pane);
  const Loading& loading = python_.loading();
  if (loading.has_failed()) {
    pane.messages.push_back({loading.sentence(), view::palette::coral});
  } else if (loading.state != Loading::State::ready) {
    pane.progress = {loading.sentence(),
                     loading.state == Loading::State::downloading ? std::optional(loading.percent) : std::nullopt};
  }
  pane.decision = inspector_.describe();
  return pane;
}

void Workbench::follow_screen() {
  if (std::exchange(erasures_, page_.data().erasures()) != page_.data().erasures()) {
    course_ = {};
    show_editor();
  }
  const Pane shown = pane();
  if (const std::optional<Pane::Editor>& editor = shown.editor;
      editor && std::exchange(published_text_, editor->identity) != editor->identity)
    browser_.host->show_text(++text_revision_, editor->text, editor->is_read_only);
  if (std::string json = to_json(shown); json != published_) browser_.host->show_pane(published_ = std::move(json));
}

void Workbench::press(std::string_view button) {
  const Pane shown = pane();
  if (const Action* const action = action_of(shown, button); action != nullptr && !page_.is_busy())
    page_.start(without_result((*action)()));
}

void Workbench::take_text(int revision, const std::string& text) {
  // The editor may not have been told yet that another program is shown.
  const std::optional<Pane::Editor> editor = pane().editor;
  if (revision != text_revision_ || !editor || editor->identity != published_text_) return;
  view_->take_text(text);
  remember();
}

}  // namespace gridcade::code
