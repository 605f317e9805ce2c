// A program that answers each line with a line, and that can be stopped with all that it has started.
#pragma once

#include <chrono>
#include <expected>
#include <memory>
#include <string>

namespace gridcade::cli {

class ChildProcess {
 public:
  /// Starts it through the shell. Its standard error is ours.
  ChildProcess(const std::string& command, std::chrono::milliseconds timeout);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Neither line has its line break. The error is the cause, as a sentence.
  std::expected<std::string, std::string> ask(std::string line);
  /// Ends its input, and gives it the timeout to finish by itself.
  void let_finish();

 private:
  /// It keeps Boost's headers, which are slow to compile, out of the other files.
  class Running;
  std::unique_ptr<Running> running_;
};

}  // namespace gridcade::cli
