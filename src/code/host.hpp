// What Code needs of the browser, besides what every page does.
#pragma once

#include <chrono>
#include <string>

namespace gridcade::code {

class Host {
 public:
  virtual ~Host() = default;

  /// As `to_json` writes a `Pane`.
  virtual void show_pane(const std::string& json) = 0;
  /// Replaces the editor's text. Each edit is then reported with that revision.
  virtual void show_text(int revision, const std::string& text, bool is_read_only) = 0;
  /// Goes back to the player's page.
  virtual void leave() = 0;

  /// Each interpreter is in a sandbox of its own, and is started when it is first asked. With a program, that is run
  /// afresh first. What follows comes to `Python::take`.
  virtual void ask_python(std::size_t interpreter, const std::string* program, const std::string& question,
                          std::chrono::milliseconds timeout) = 0;
  /// Nothing more comes from it, and its number is free for a new one.
  virtual void discard_python(std::size_t interpreter) = 0;
};

}  // namespace gridcade::code
