// Work that takes long or waits for the database, done in order and in slices, so that the page never freezes.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "play/environment.hpp"
#include "store/player_data.hpp"

namespace gridcade::app {

class Tasks {
 public:
  /// Does a little, and gives its progress from 0 to 1; nothing once it has finished.
  using Work = std::function<std::optional<float>()>;
  using Callback = std::function<void()>;

  Tasks(play::Environment& environment, store::PlayerData& data) : environment_(&environment), data_(&data) {}

  // What a task adds comes straight after it, as a call would. What is added from outside comes last.

  void add(Work work);
  /// `if_cancelled` runs in its place.
  void then(Callback action, Callback if_cancelled = nullptr);
  /// Waits until `begin` has called the function that it is given.
  void wait(std::function<void(Callback done)> begin);
  /// As `PlayerData::query`.
  template <class Ask, class Answer>
  void query(Ask ask, Answer answer) {
    const auto result = std::make_shared<std::invoke_result_t<Ask, store::Transaction&>>();
    wait([data = data_, ask = std::move(ask), result](const Callback& done) {
      data->read([=](store::Transaction& transaction) { *result = ask(transaction); }, [done](bool) { done(); });
    });
    then([answer = std::move(answer), result]() mutable { answer(std::move(*result)); });
  }

  /// Works for one slice of time. Returns whether it did anything.
  bool run();
  void cancel();
  /// The work that is queued now may take this much longer before its progress is shown.
  void delay_progress(double ms);

  [[nodiscard]] bool is_busy() const { return !queue_.empty(); }
  /// Nothing until it has been busy for long enough to say so.
  [[nodiscard]] std::optional<float> progress() const;
  /// When `run` or `progress` has something new, short of the database's answer.
  [[nodiscard]] std::optional<double> due_ms() const;

 private:
  struct Task {
    Work work;
    Callback if_cancelled = nullptr;
    /// It cannot run until this is true.
    std::shared_ptr<bool> is_ready = nullptr;
  };

  void insert(Task task);
  [[nodiscard]] bool can_run() const;

  play::Environment* environment_;
  store::PlayerData* data_;
  std::list<Task> queue_;
  /// Where a running task's own tasks go.
  std::optional<std::list<Task>::iterator> insert_before_;
  double busy_since_ms_ = 0;
  float progress_ = 0;
};

}  // namespace gridcade::app
