#include "flow/page.hpp"

namespace gridcade {
namespace {

struct WaitForReply : std::suspend_always {
  Scheduler* scheduler;
  Wait* wait;

  void await_suspend(std::coroutine_handle<> step) const { scheduler->suspend(step, *wait); }
};

}  // namespace

Flow<OpenDialog::Reply> Page::open(this Page page, OpenDialog dialog) {
  DialogState own_state;
  if (dialog.state == nullptr) dialog.state = &own_state;
  if (dialog.state->id == 0) {
    dialog.state->id = ++page.parts_->last_dialog_id;
    // It speaks of what came before, and would seem to belong to this dialog.
    page.parts_->toasts->dismiss();
  }
  if (auto field = dialog.content->field) {
    dialog.state->text = field->value = dialog.state->text.value_or(field->value);
    const auto filled = std::make_shared<ui::Dialog>(*dialog.content);
    filled->field = std::move(field);
    dialog.content = filled;
  }
  dialog.wait.dialog = &dialog;
  co_await WaitForReply{{}, page.parts_->scheduler, &dialog.wait};
  co_return dialog.reply;
}

Flow<bool> Page::confirm(this Page page, ui::Dialog dialog, std::string yes) {
  Question<bool> question{std::move(dialog)};
  question.add_button(std::move(yes), true);
  co_return (co_await page.ask(std::move(question))).has_value();
}

Flow<> Page::show(ui::Dialog dialog) const {
  return without_result(open({std::make_shared<ui::Dialog>(std::move(dialog)), nullptr}));
}

Flow<std::optional<input::Button>> Page::ask_for_key(this Page page, ui::Dialog dialog) {
  const OpenDialog::Reply reply = co_await page.open(
      {.content = std::make_shared<ui::Dialog>(std::move(dialog)), .state = nullptr, .takes_key = true});
  const auto* const key = std::get_if<input::Button>(&reply);
  co_return key != nullptr ? std::optional(*key) : std::nullopt;
}

bool Page::is_open(const DialogState& state) const {
  const OpenDialog* const top = parts_->scheduler->dialog();
  return top != nullptr && top->state == &state;
}

Flow<bool> Page::transact(this Page page, store::Transaction::Body body) {
  page.parts_->before_read();
  // The body may refer to its flow's locals, so it must not run once that has been destroyed.
  const auto alive = std::make_shared<store::Transaction::Body>(std::move(body));
  const auto run_if_alive = [weak = std::weak_ptr(alive)](store::Transaction& transaction) {
    if (const auto still_alive = weak.lock()) (*still_alive)(transaction);
  };
  const Callback<bool> succeeded(*page.parts_->scheduler);
  page.parts_->data->read(run_if_alive, succeeded.function());
  co_return co_await succeeded;
}

Callback<bool> Page::finish_saving() const {
  Callback<bool> saved = callback<bool>();
  data().after_saving([done = saved.function()] { done(true); });
  return saved;
}

}  // namespace gridcade
