#include "cli/child_process.hpp"

#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#include <csignal>
#include <optional>

#include "core/message.hpp"

namespace gridcade::cli {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
using boost::system::error_code;

constexpr std::size_t longest_answer = 1000;

/// Whatever the shell starts joins its process group, so one signal reaches them all.
struct NewProcessGroup {
  static error_code on_exec_setup(auto& /*launcher*/, const auto& /*program*/, const char* const* /*arguments*/) {
    return {setpgid(0, 0) == 0 ? 0 : errno, boost::system::system_category()};
  }
};

}  // namespace

class ChildProcess::Running {
 public:
  Running(const std::string& command, std::chrono::milliseconds timeout)
      : timeout_(timeout),
        shell_(events_, "/bin/sh", {"-c", command}, process::process_stdio{input_, output_, {}}, NewProcessGroup{}),
        group_(shell_.id()) {
    // The terminal's Ctrl+C does not reach another process group.
    interruptions_.async_wait([this](error_code error, int /*signal*/) { is_interrupted_ = !error; });
  }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() { killpg(group_, SIGKILL); }

  std::expected<std::string, std::string> ask(std::string line) {
    question_ = std::move(line) + '\n';
    outcome_.reset();
    asio::async_write(input_, asio::buffer(question_), [this](error_code error, std::size_t /*bytes*/) {
      if (error) outcome_ = error;
      if (!error) read_answer();
    });
    wait_for_outcome();
    if (is_interrupted_) return std::unexpected("The run was interrupted.");
    if (!outcome_) {
      return std::unexpected(format(
          "The program did not answer within {} ms. It must read each line, and flush its output after each answer. "
          "To give it longer, use --move-timeout.",
          {timeout_.count()}));
    }
    if (outcome_ == asio::error::not_found)
      return std::unexpected(format("The program wrote more than {} bytes with no line break.", {longest_answer}));
    if (*outcome_) return std::unexpected(cause_of_end());
    const std::size_t end = answer_.find('\n');
    if (end + 1 < answer_.size())
      return std::unexpected("The program wrote more than one line. Print other messages to standard error.");
    const std::size_t length = end - (answer_.ends_with("\r\n") ? 1 : 0);
    return std::exchange(answer_, {}).substr(0, length);
  }

  /// Its exit status, if it ends in time.
  std::optional<int> let_finish() {
    input_.close();
    outcome_.reset();
    shell_.async_wait([this](error_code error, int /*status*/) { outcome_ = error; });
    wait_for_outcome();
    return outcome_ ? std::optional(shell_.exit_code()) : std::nullopt;
  }

 private:
  void read_answer() {
    asio::async_read_until(output_, asio::dynamic_buffer(answer_, longest_answer), '\n',
                           [this](error_code error, std::size_t /*bytes*/) { outcome_ = error; });
  }

  void wait_for_outcome() {
    const auto deadline = std::chrono::steady_clock::now() + timeout_;
    events_.restart();
    while (!outcome_ && !is_interrupted_ && events_.run_one_until(deadline) > 0) {
    }
  }

  std::string cause_of_end() {
    const std::optional<int> status = let_finish();
    if (!status) return "The program closed its input or its output before the game was over.";
    if (WIFSIGNALED(shell_.native_exit_code())) return format("The program was ended by signal {}.", {*status});
    return format("The program exited with status {} before the game was over.", {*status});
  }

  std::chrono::milliseconds timeout_;
  std::string question_;
  std::string answer_;
  std::optional<error_code> outcome_;
  bool is_interrupted_ = false;

  asio::io_context events_{1};
  asio::signal_set interruptions_{events_, SIGINT, SIGTERM, SIGHUP};
  /// While this is here, writing to a program that has ended is an error, and does not end the tool.
  asio::signal_set broken_pipes_{events_, SIGPIPE};
  asio::writable_pipe input_{events_};
  asio::readable_pipe output_{events_};
  process::process shell_;
  pid_t group_;
};

ChildProcess::ChildProcess(const std::string& command, std::chrono::milliseconds timeout)
    : running_(std::make_unique<Running>(command, timeout)) {}

ChildProcess::~ChildProcess() = default;

std::expected<std::string, std::string> ChildProcess::ask(std::string line) { return running_->ask(std::move(line)); }

void ChildProcess::let_finish() { running_->let_finish(); }

}  // namespace gridcade::cli
