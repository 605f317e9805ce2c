#include "flow/page.hpp"

namespace gridcade {
namespace {

struct WaitForReply : std::suspend_always {
  Scheduler* scheduler;
  Wait* wait;

  void await_suspend(std::coroutine_handle<> step) const { scheduler->suspend(step, *wait); }
};

}  // namespace

Flow<OpenDialog::Reply> Page::open(PageParts* parts, OpenDialog dialog) {
  DialogState own_state;
  if (dialog.state == nullptr) dialog.state = &own_state;
  if (dialog.state->id == 0) {
    dialog.state->id = ++parts->last_dialog_id;
    // It speaks of what came before, and would seem to belong to this dialog.
    parts->toasts->dismiss();
  }
  if (dialog.content->field) {
    ui::Dialog filled = *dialog.content;
    dialog.state->text = filled.field->value = dialog.state->text.value_or(filled.field->value);
    dialog.content = std::make_shared<ui::Dialog>(std::move(filled));
  }
  dialog.wait.dialog = &dialog;
  co_await WaitForReply{{}, parts->scheduler, &dialog.wait};
  co_return dialog.reply;
}

Flow<> Page::show(ui::Dialog dialog) const {
  return without_result(open(parts_, {std::make_shared<ui::Dialog>(std::move(dialog)), nullptr}));
}

Flow<std::optional<input::Button>> Page::ask_for_key(PageParts* parts, ui::Dialog dialog) {
  const OpenDialog::Reply reply = co_await open(
      parts, {.content = std::make_shared<ui::Dialog>(std::move(dialog)), .state = nullptr, .takes_key = true});
  const auto* const key = std::get_if<input::Button>(&reply);
  co_return key != nullptr ? std::optional(*key) : std::nullopt;
}

bool Page::is_open(const DialogState& state) const {
  const OpenDialog* const top = parts_->scheduler->dialog();
  return top != nullptr && top->state == &state;
}

Flow<bool> Page::transact(PageParts* parts, store::Transaction::Body body) {
  parts->before_read();
  // The body may refer to its flow's locals, so it must not run once that has been destroyed.
  const auto alive = std::make_shared<store::Transaction::Body>(std::move(body));
  const auto run_if_alive = [weak = std::weak_ptr(alive)](store::Transaction& transaction) {
    if (const auto still_alive = weak.lock()) (*still_alive)(transaction);
  };
  Callback<bool> succeeded(*parts->scheduler);
  parts->data->read(run_if_alive, succeeded.function());
  co_return co_await succeeded;
}

Callback<bool> Page::finish_saving() const {
  Callback<bool> saved = callback<bool>();
  data().after_saving([done = saved.function()] { done(true); });
  return saved;
}

}  // namespace gridcade
