#include "flow/dialogs.hpp"

#include "core/overloaded.hpp"
#include "ui/dialog_json.hpp"

namespace gridcade {
namespace {

ui::Dialog progress_dialog(float progress) {
  return {.heading = translate("WORKING"),
          .paragraphs = {translate("Done so far: {0}%", {static_cast<int>(progress * 100)})},
          .buttons = {{translate("Cancel")}}};
}

}  // namespace

void Dialogs::update(std::optional<ControlDialog> status) {
  if (const std::optional<float> progress = scheduler_->progress()) {
    show(Source::progress, std::make_shared<ui::Dialog>(progress_dialog(*progress)), {.id = -1});
  } else if (scheduler_->is_busy()) {
    // The last dialog stays through a short wait, so that nothing flickers. A status dialog is not made meanwhile.
  } else if (const OpenDialog* const open = scheduler_->dialog()) {
    show(Source::flow, open->content, *open->state);
  } else if (status) {
    const bool is_same =
        shown_ && shown_->source == Source::status && shown_->content->heading == status->dialog.heading;
    if (!is_same) status_state_ = {.id = --last_status_id_};
    status_answers_ = std::move(status->answers);
    show(Source::status, std::make_shared<ui::Dialog>(std::move(status->dialog)), status_state_);
  } else {
    shown_.reset();
  }
}

void Dialogs::show(Source source, std::shared_ptr<const ui::Dialog> content, const DialogState& state) {
  if (shown_ && shown_->content == content) return;
  const std::vector<ui::ButtonKey> keys = keys_of(*content);
  Hasher hasher;
  hasher.add(state.id);
  for (const ui::ButtonKey& key : keys) hasher.add(key.part, std::string_view(key.name), key.column);
  const auto version = static_cast<int>(std::to_underlying(hasher.result()) >> 33U);
  const int focus = state.focus ? find_button(keys, *state.focus) : first_focus(*content);
  shown_ = {source, std::move(content), state.id, version, focus};
}

OpenDialog* Dialogs::open_dialog() const {
  OpenDialog* const open = scheduler_->is_busy() ? nullptr : scheduler_->dialog();
  return open != nullptr && shown_ && shown_->content == open->content ? open : nullptr;
}

OpenDialog* Dialogs::key_question() const {
  OpenDialog* const open = open_dialog();
  return open != nullptr && open->takes_key ? open : nullptr;
}

void Dialogs::set_focus(int button) {
  if (!shown_) return;
  const std::vector<ui::ButtonKey> keys = keys_of(*shown_->content);
  shown_->focus = std::clamp(button, 0, static_cast<int>(keys.size()) - 1);
  const ui::ButtonKey& key = keys[static_cast<std::size_t>(shown_->focus)];
  if (const OpenDialog* const open = open_dialog()) open->state->focus = key;
  if (shown_->source == Source::status) status_state_.focus = key;
}

void Dialogs::move_focus(Direction way) {
  if (!shown_) return;
  const ui::Dialog& dialog = *shown_->content;
  if (row_step(way) != 0 && buttons_of(dialog).size() == dialog.buttons.size()) {
    scroll(row_step(way));
  } else {
    set_focus(moved_focus(dialog, shown_->focus, way, columns_));
  }
}

const input::Control* Dialogs::press_focused() {
  if (!shown_) return nullptr;
  const Shown shown = *shown_;
  set_focus(shown.focus);
  const std::optional<std::size_t> answer = buttons_of(*shown.content)[static_cast<std::size_t>(shown.focus)]->answer;
  if (!answer) close();
  if (answer && shown.source == Source::status) return status_answers_[*answer];
  if (OpenDialog* const open = open_dialog(); open != nullptr && answer) open->give(OpenDialog::Pressed{*answer});
  return nullptr;
}

void Dialogs::close() {
  if (OpenDialog* const open = open_dialog()) open->give(OpenDialog::Closed{});
  if (shows_progress()) scheduler_->cancel();
}

/// A double click is one click, except on a button that one may want to press twice, such as a digit or "+1".
bool Dialogs::takes(DialogEvent::Press press) {
  if (!shown_) return false;
  const std::vector<ui::ButtonKey> keys = keys_of(*shown_->content);
  if (press.button < 0 || std::cmp_greater_equal(press.button, keys.size())) return false;
  const std::pair click{shown_->id, keys[static_cast<std::size_t>(press.button)]};
  const bool repeats = click.second.part == ui::ButtonKey::Part::choice ||
                       click.second.part == ui::ButtonKey::Part::header ||
                       shown_->content->item_look == ui::ItemLook::keypad;
  if (press.is_second_click) return repeats && last_click_ == click;
  last_click_ = click;
  return true;
}

const input::Control* Dialogs::handle(const DialogEvent& event) {
  if (!shown_ || event.version != shown_->version) return nullptr;
  const input::Control* control = nullptr;
  const auto press = [&](DialogEvent::Press click) {
    if (!takes(click)) return;
    set_focus(click.button);
    control = press_focused();
  };
  const auto type = [this](const DialogEvent::Text& typed) {
    OpenDialog* const open = open_dialog();
    if (open == nullptr) return;
    open->state->text = typed.text;
    if (!open->content->field) open->report_change();
  };
  std::visit(Overloaded{press, type, [this](DialogEvent::Focus focus) { set_focus(focus.button); },
                        [this](DialogEvent::Close) { close(); }},
             event.what);
  return control;
}

void Dialogs::publish(float scale, const std::string& toast, view::Rect status_area) {
  const bool is_modal = shown_ && shown_->source != Source::status;
  // A modal dialog dims the page and hides it from screen readers, so it shows the toast itself.
  const std::string page_toast = is_modal ? "" : toast;
  if (page_toast != published_toast_) host_->show_toast(published_toast_ = page_toast);

  std::string json;
  if (shown_) {
    ui::Presentation presentation{.id = shown_->id, .version = shown_->version, .is_modal = is_modal, .scale = scale};
    if (shown_->source == Source::flow) presentation.toast = toast;
    if (!is_modal) presentation.area = status_area;
    json = to_json(*shown_->content, presentation);
  }
  const bool has_changed = json != published_;
  if (has_changed) host_->show_dialog(published_ = std::move(json));
  if (shown_ && (has_changed || published_focus_ != shown_->focus))
    host_->focus_dialog_button(published_focus_ = shown_->focus);
}

}  // namespace gridcade
