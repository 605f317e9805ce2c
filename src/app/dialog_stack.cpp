#include "app/dialog_stack.hpp"

#include "ui/dialog_focus.hpp"
#include "ui/dialog_json.hpp"

namespace gridcade::app {
namespace {

int last_focus(const ui::Dialog& dialog) { return static_cast<int>(buttons_of(dialog).size()) - 1; }

bool is_same_kind(const ui::Action& one, const ui::Action& other) {
  const auto* const first = std::get_if<ui::Show>(&one);
  const auto* const second = std::get_if<ui::Show>(&other);
  return first != nullptr && second != nullptr && first->dialog == second->dialog &&
         ((first->dialog != ui::DialogKind::own && first->dialog != ui::DialogKind::classroom) ||
          first->index == second->index);
}

}  // namespace

void DialogStack::open(ui::Dialog dialog, ui::Action source) {
  int focus = first_focus(dialog);
  if (!stack_.empty() && is_same_kind(stack_.back().source, source)) {
    focus = std::min(stack_.back().focus, last_focus(dialog));
    stack_.pop_back();
  }
  if (dialog.field) typed_ = dialog.field->value;
  stack_.push_back({std::move(dialog), focus, source});
  status_.reset();
}

void DialogStack::close() {
  if (!stack_.empty()) stack_.pop_back();
}

void DialogStack::set_status(std::optional<ui::Dialog> dialog) {
  if (!dialog) {
    status_.reset();
    return;
  }
  const bool is_same = status_ && status_->content.heading == dialog->heading;
  const int focus = is_same ? std::min(status_->focus, last_focus(*dialog)) : first_focus(*dialog);
  status_ = {std::move(*dialog), focus};
}

void DialogStack::set_progress(std::optional<ui::Dialog> dialog) {
  progress_ = dialog ? std::optional(Open{std::move(*dialog)}) : std::nullopt;
}

const DialogStack::Open* DialogStack::shown() const {
  if (progress_) return &*progress_;
  if (!stack_.empty()) return &stack_.back();
  return status_ ? &*status_ : nullptr;
}

DialogStack::Open* DialogStack::top() { return const_cast<Open*>(shown()); }  // NOLINT(*-const-cast): it is ours

void DialogStack::move_focus(Direction way) {
  Open* const dialog = top();
  if (dialog == nullptr) return;
  if (row_step(way) != 0 && dialog->content.choices.empty() && dialog->content.items.empty() &&
      dialog->content.options.empty() && dialog->content.table() == nullptr) {
    host_->scroll_dialog(row_step(way));
  } else {
    dialog->focus = moved_focus(dialog->content, dialog->focus, way, columns_);
  }
}

void DialogStack::set_focus(int index) {
  if (Open* const dialog = top()) dialog->focus = std::clamp(index, 0, last_focus(dialog->content));
}

std::optional<ui::Button> DialogStack::focused_button() const {
  const Open* const dialog = shown();
  if (dialog == nullptr) return std::nullopt;
  return *buttons_of(dialog->content)[static_cast<std::size_t>(dialog->focus)];
}

void DialogStack::publish(float scale, const std::string& toast, view::Rect status_area) {
  const Open* const dialog = shown();
  // A modal dialog dims the page and hides it from screen readers, so it shows the toast itself.
  const std::string page_toast = is_modal() ? "" : toast;
  if (page_toast != published_toast_) host_->show_toast(published_toast_ = page_toast);
  const ui::Presentation presentation =
      is_modal() ? ui::Presentation{true, scale, toast} : ui::Presentation{false, scale, "", status_area};
  std::string json = dialog != nullptr ? to_json(dialog->content, presentation) : "";
  const bool has_changed = json != published_;
  if (has_changed) host_->show_dialog(published_ = std::move(json));
  if (dialog != nullptr && (has_changed || published_focus_ != dialog->focus))
    host_->focus_dialog_button(published_focus_ = dialog->focus);
}

}  // namespace gridcade::app
