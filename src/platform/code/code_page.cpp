#include "platform/code/code_page.hpp"

#include <emscripten/emscripten.h>

#include "code/workbench.hpp"
#include "platform/page.hpp"

// Defined in web/code/imports.js.
extern "C" {
void code_show_pane(const char* json);
void code_show_text(int revision, const char* text, bool is_read_only);
void code_leave();
void python_ask(std::size_t interpreter, const char* program, const char* question, double timeout_ms);
void python_discard(std::size_t interpreter);
}

namespace gridcade::platform {
namespace {

class BrowserCodeHost final : public code::Host {
 public:
  void show_pane(const std::string& json) override { code_show_pane(json.c_str()); }
  void show_text(int revision, const std::string& text, bool is_read_only) override {
    code_show_text(revision, text.c_str(), is_read_only);
  }
  void leave() override { code_leave(); }
  void ask_python(std::size_t interpreter, const std::string* program, const std::string& question,
                  std::chrono::milliseconds timeout) override {
    python_ask(interpreter, program != nullptr ? program->c_str() : nullptr, question.c_str(),
               static_cast<double>(timeout.count()));
  }
  void discard_python(std::size_t interpreter) override { python_discard(interpreter); }
};

// The browser calls plain functions, so what they share has to be global.
code::Workbench* workbench = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

std::unique_ptr<lesson::Coding> make_workbench(Page page, const screens::Navigator& navigator, app::Host& host) {
  static BrowserCodeHost code_host;
  auto made = std::make_unique<code::Workbench>(
      page, navigator, code::Browser{&code_host, &host, &host, &host, &host.session_storage()});
  workbench = made.get();
  return made;
}

// Called from web/code/.
extern "C" {

EMSCRIPTEN_KEEPALIVE void on_pane_press(const char* button) {
  workbench->press(button);
  wake_page();
  request_frame();
}

EMSCRIPTEN_KEEPALIVE void on_program_text(int revision, const char* text) {
  workbench->take_text(revision, text);
  request_frame();
}

EMSCRIPTEN_KEEPALIVE void on_python_loading(code::Loading::State state, int percent) {
  workbench->python().set_loading({state, percent});
  request_frame();
}

EMSCRIPTEN_KEEPALIVE void on_python_event(std::size_t interpreter, code::PythonEvent::Kind kind, const char* text,
                                          int line) {
  code::Python& python = workbench->python();
  const int played = python.matches_played();
  python.take(interpreter, {kind, text, line});
  if (python.matches_played() != played) request_frame();
}

}  // extern "C"

}  // namespace gridcade::platform
