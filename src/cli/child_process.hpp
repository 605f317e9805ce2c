// A program that is sent lines and writes back, and that can be stopped with all that it has started.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <variant>

namespace gridcade::cli {

class ChildProcess {
 public:
  struct Output {
    std::string bytes;
    /// Whether the program had read all that it was sent.
    bool follows_reading;
  };
  struct Timeout {};
  struct End {
    /// As a sentence.
    std::string cause;
  };
  /// The tool has been told to stop, as by Ctrl+C.
  struct Interruption {};
  using Event = std::variant<Output, Timeout, End, Interruption>;

  /// Starts it through the shell. Its standard error is ours.
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// The line has no line break. The program has that much time for all events that follow.
  void send(std::string line, std::chrono::milliseconds timeout);
  Event next_event();
  /// Ends its input, and gives it that much time to finish by itself.
  void let_finish(std::chrono::milliseconds timeout);

 private:
  /// It keeps Boost's headers, which are slow to compile, out of the other files.
  class Running;
  std::unique_ptr<Running> running_;
};

}  // namespace gridcade::cli
