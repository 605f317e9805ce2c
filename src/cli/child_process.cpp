#include "cli/child_process.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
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
using Clock = std::chrono::steady_clock;

/// Whatever the shell starts joins its process group, so one signal reaches them all.
struct NewProcessGroup {
  static error_code on_exec_setup(auto& /*launcher*/, const auto& /*program*/, const char* const* /*arguments*/) {
    return {setpgid(0, 0) == 0 ? 0 : errno, boost::system::system_category()};
  }
};

bool holds_unread_bytes(int pipe) {
  int count = 0;
  return ioctl(pipe, FIONREAD, &count) == 0 && count > 0;  // NOLINT(*-vararg): the system's interface
}

}  // namespace

class ChildProcess::Running {
 public:
  explicit Running(const std::string& command)
      : shell_(events_, "/bin/sh", {"-c", command}, process::process_stdio{input_, output_, {}}, NewProcessGroup{}),
        group_(shell_.id()) {
    // The terminal's Ctrl+C does not reach another process group.
    interruptions_.async_wait([this](error_code error, int /*signal*/) { is_interrupted_ = !error; });
  }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() { killpg(group_, SIGKILL); }

  void send(std::string line, std::chrono::milliseconds timeout) {
    line_ = std::move(line) + '\n';
    time_left_ = timeout;
    input_state_ = Input::to_write;
  }

  Event next_event() {
    // What is there already cannot be an answer to the line, so it is read before that is written.
    if (input_state_ == Input::to_write && !holds_unread_bytes(output_.native_handle())) write_line();
    outcome_.reset();
    output_.async_read_some(asio::buffer(buffer_), [this](error_code error, std::size_t bytes) {
      outcome_ = error;
      bytes_read_ = bytes;
    });
    wait_until([this] { return outcome_ || input_state_ == Input::closed; });
    if (is_interrupted_) return Interruption{};
    if (outcome_ && !*outcome_) {
      const bool has_read = input_state_ == Input::written && !holds_unread_bytes(input_.native_handle());
      return Output{{buffer_.data(), bytes_read_}, has_read};
    }
    if (outcome_ || input_state_ == Input::closed) return End{cause_of_end()};
    return Timeout{};
  }

  /// Its exit status, if it ends in time.
  std::optional<int> let_finish(Clock::duration timeout) {
    input_.close();
    time_left_ = timeout;
    shell_.async_wait([this](error_code error, int /*status*/) { has_exited_ = !error; });
    wait_until([this] { return has_exited_; });
    return has_exited_ ? std::optional(shell_.exit_code()) : std::nullopt;
  }

 private:
  enum class Input : std::uint8_t { to_write, being_written, written, closed };

  void write_line() {
    input_state_ = Input::being_written;
    asio::async_write(input_, asio::buffer(line_), [this](error_code error, std::size_t /*bytes*/) {
      input_state_ = error ? Input::closed : Input::written;
    });
  }

  /// It waits in slices, and counts none as longer than was asked for. So a tool that is stopped uses up no time.
  void wait_until(const std::function<bool()>& is_done) {
    constexpr Clock::duration longest_slice = std::chrono::milliseconds(20);
    events_.restart();
    while (!is_done() && !is_interrupted_ && time_left_ > Clock::duration::zero()) {
      const Clock::duration slice = std::min(time_left_, longest_slice);
      const Clock::time_point start = Clock::now();
      events_.run_one_for(slice);
      time_left_ -= std::min(Clock::now() - start, slice);
    }
    // The end of a write may be waiting behind the event that has come.
    events_.poll();
  }

  std::string cause_of_end() {
    const std::optional<int> status = let_finish(time_left_);
    if (!status) return "The program closed its input or its output before the game was over.";
    // On macOS, the macro takes its argument's address.
    const int code = shell_.native_exit_code();
    if (WIFSIGNALED(code)) return format("The program was ended by signal {}.", {*status});
    return format("The program exited with status {} before the game was over.", {*status});
  }

  std::string line_;
  Input input_state_ = Input::written;
  std::array<char, 16'384> buffer_ = {};
  std::size_t bytes_read_ = 0;
  /// Of the last read.
  std::optional<error_code> outcome_;
  Clock::duration time_left_ = {};
  bool has_exited_ = false;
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

ChildProcess::ChildProcess(const std::string& command) : running_(std::make_unique<Running>(command)) {}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::string line, std::chrono::milliseconds timeout) {
  running_->send(std::move(line), timeout);
}

ChildProcess::Event ChildProcess::next_event() { return running_->next_event(); }

void ChildProcess::let_finish(std::chrono::milliseconds timeout) { running_->let_finish(timeout); }

}  // namespace gridcade::cli
