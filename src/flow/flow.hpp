// An interaction of several steps, as a coroutine.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace gridcade {

template <class T>
struct FlowResult {
  std::optional<T> value;

  void return_value(T result) { value.emplace(std::move(result)); }
  T take() { return std::move(*value); }  // NOLINT(bugprone-unchecked-optional-access): the flow has returned
};
template <>
struct FlowResult<void> {
  void return_void() {}
  void take() {}
};

/// It does nothing until another flow awaits it, or a `Scheduler` starts it. Destroying it destroys its locals and the
/// flows that it awaits, at whatever step they are. So a flow takes its parameters by value.
template <class T = void>
class [[nodiscard]] Flow {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language chooses this name
  struct promise_type : FlowResult<T> {
    struct Return : std::suspend_always {
      std::coroutine_handle<> caller;

      [[nodiscard]] std::coroutine_handle<> await_suspend(std::coroutine_handle<> /*ended*/) const noexcept {
        return caller;
      }
    };

    std::coroutine_handle<> caller = std::noop_coroutine();

    Flow get_return_object() { return Flow(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    Return final_suspend() noexcept { return {{}, caller}; }
    void unhandled_exception() { std::abort(); }
  };

  Flow(Flow&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Flow& operator=(Flow&&) = delete;
  ~Flow() {
    if (handle_) handle_.destroy();
  }

  [[nodiscard]] std::coroutine_handle<> handle() const { return handle_; }

  // For `co_await`.
  [[nodiscard]] bool await_ready() const { return false; }
  /// A flow that ends at once returns here, rather than resuming its caller. WebAssembly has no tail calls, so a loop
  /// of such flows would otherwise overflow the stack.
  bool await_suspend(std::coroutine_handle<> caller) {
    handle_.resume();
    handle_.promise().caller = caller;
    return !handle_.done();
  }
  T await_resume() { return handle_.promise().take(); }

 private:
  explicit Flow(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

/// A flow that has nothing to wait for.
template <class T>
Flow<T> ready(T result) {
  co_return result;
}

/// For a flow whose result nobody needs.
template <class T>
Flow<> without_result(Flow<T> flow) {
  co_await flow;
}

}  // namespace gridcade
