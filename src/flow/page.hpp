// What a flow can wait for: the player, the database, the browser, and its next slice of time.
#pragma once

#include "core/pinned.hpp"
#include "flow/open_dialog.hpp"
#include "flow/question.hpp"
#include "flow/toasts.hpp"
#include "store/player_data.hpp"

namespace gridcade {

/// What a `Page` stands for. The application owns it.
struct PageParts {
  Scheduler* scheduler;
  Toasts* toasts;
  store::PlayerData* data;
  play::Environment* environment;
  /// Stores what is being played, so that every question to the database sees it.
  std::function<void()> before_read = [] {};
  int last_dialog_id = 0;
};

/// Waits until a function is called. If its flow has been destroyed by then, the call does nothing.
template <class T>
class Callback {
 public:
  explicit Callback(Scheduler& scheduler) : scheduler_(&scheduler) {}

  [[nodiscard]] std::function<void(T)> function() const {
    return [weak = std::weak_ptr(state_)](T value) {
      if (const std::shared_ptr<State> state = weak.lock()) *state = {{.is_over = true}, std::move(value)};
    };
  }

  [[nodiscard]] bool await_ready() const { return state_->wait.is_over; }
  void await_suspend(std::coroutine_handle<> step) const { scheduler_->suspend(step, state_->wait); }
  T await_resume() const { return std::move(state_->value); }  // NOLINT(*-nodiscard): a flow may only wait

 private:
  struct State {
    Wait wait;
    T value;
  };

  Scheduler* scheduler_;
  std::shared_ptr<State> state_ = std::make_shared<State>();
};

/// A small handle, to be passed by value. Its coroutines copy it too, since a flow may outlive the handle that made it.
class Page {
 public:
  struct Yield : std::suspend_always {
    Scheduler* scheduler;
    float progress;
    Wait wait = {.is_over = true};

    [[nodiscard]] bool await_ready() const { return scheduler->has_time(progress); }
    void await_suspend(std::coroutine_handle<> step) { scheduler->suspend(step, wait); }
  };

  /// It is awaited where it is made. As a coroutine, each use would add several hundred bytes to the page.
  template <class T>
  class [[nodiscard]] Query : Pinned {
   public:
    template <class Body>
    Query(const Page& page, Body body)
        : transaction_(
              page.transact([this, body = std::move(body)](store::Transaction& stored) { result_ = body(stored); })) {}

    [[nodiscard]] bool await_ready() const { return false; }
    bool await_suspend(std::coroutine_handle<> step) { return transaction_.await_suspend(step); }
    T await_resume() { return std::move(result_); }

   private:
    T result_ = {};
    Flow<bool> transaction_;
  };

  explicit Page(PageParts& parts) : parts_(&parts) {}

  // The player.
  /// Nothing if the dialog is closed. With a state, the flow can show it again and read what was typed.
  template <class Answer>
  Flow<std::optional<Answer>> ask(this Page page, Question<Answer> question, DialogState* state = nullptr) {
    OpenDialog dialog{std::make_shared<ui::Dialog>(std::move(question.dialog)), state, question.on_change.has_value()};
    const OpenDialog::Reply reply = co_await page.open(std::move(dialog));
    if (const auto* const pressed = std::get_if<OpenDialog::Pressed>(&reply))
      co_return std::move(question.answers[pressed->answer]);
    if (std::holds_alternative<OpenDialog::Changed>(reply)) co_return std::move(question.on_change);
    co_return std::nullopt;
  }
  /// The dialog has its button for saying no, which has the focus. This adds the one for yes.
  Flow<bool> confirm(this Page page, ui::Dialog dialog, std::string yes);
  /// For a dialog that only tells something.
  Flow<> show(ui::Dialog dialog) const;
  Flow<std::optional<input::Button>> ask_for_key(this Page page, ui::Dialog dialog);
  /// Whether that is the topmost dialog that waits for its answer.
  [[nodiscard]] bool is_open(const DialogState& state) const;
  /// Destroys every other flow that waits for the player.
  void close_dialogs() const { parts_->scheduler->close_dialogs(); }
  void tell(std::string toast) const { parts_->toasts->show(std::move(toast)); }
  void dismiss_toast() const { parts_->toasts->dismiss(); }

  // The database. A body may run several times, so it only returns a value.
  template <class Body, class T = std::invoke_result_t<Body, store::Transaction&>>
  Query<T> read(Body body) const {
    return {*this, std::move(body)};
  }
  /// Nothing if the database could not be read, where `read` answers as if it were empty.
  template <class Body, class T = std::invoke_result_t<Body, store::Transaction&>>
  Flow<std::optional<T>> try_to_read(this Page page, Body body) {
    std::optional<T> result;
    if (!co_await page.transact([&](store::Transaction& transaction) { result = body(transaction); })) result.reset();
    co_return result;
  }
  /// Until all changes so far have been tried.
  [[nodiscard]] Callback<bool> finish_saving() const;
  [[nodiscard]] store::PlayerData& data() const { return *parts_->data; }

  // Time.
  /// Long work awaits this after each piece, with its progress from 0 to 1.
  [[nodiscard]] Yield yield(float progress) const { return {{}, parts_->scheduler, progress}; }
  /// For work that cannot tell how far it is.
  template <class Result>
  Flow<Result> finish(this Page page, Job<Result> job) {
    for (float progress = 0;; progress = view::mix(progress, 1.F, 0.004F)) {
      if (std::optional<Result> result = job()) co_return std::move(*result);
      co_await page.yield(progress);
    }
  }
  template <class T>
  [[nodiscard]] Callback<T> callback() const {
    return Callback<T>(*parts_->scheduler);
  }
  /// Whether a flow is at work, so that one that is started now has to wait.
  [[nodiscard]] bool is_busy() const { return parts_->scheduler->is_busy(); }
  /// The flow begins once this one has ended or waits for the player.
  void start(Flow<> flow) const { parts_->scheduler->start(std::move(flow)); }
  void start_in_background(Flow<> flow) const { parts_->scheduler->start_in_background(std::move(flow)); }
  [[nodiscard]] play::Environment& environment() const { return *parts_->environment; }
  [[nodiscard]] std::int64_t date_ms() const { return environment().date_ms(); }

 private:
  Flow<OpenDialog::Reply> open(this Page page, OpenDialog dialog);
  /// Returns whether the database could be read.
  Flow<bool> transact(this Page page, store::Transaction::Body body);

  PageParts* parts_;
};

}  // namespace gridcade
