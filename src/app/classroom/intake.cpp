#include "app/classroom/intake.hpp"

#include "app/link_unpacker.hpp"
#include "formats/limits.hpp"

namespace gridcade::app {

void Intake::refuse(std::string message, Diagnostics& outcome) {
  gathered_.clear();
  gathered_bytes_ = 0;
  services_->toasts.dismiss();
  outcome.errors.push_back({{}, std::move(message)});
}

void Intake::take(BroughtFile file, Diagnostics& outcome) {
  constexpr std::size_t most_megabytes = 64;
  if (!services_->dialogs.is_open(show_class(ClassDialog::results))) {
    services_->dialogs.close_all();
    results_->show(ClassDialog::results);
  }
  gathered_bytes_ += file.text ? file.text->value.size() : 0;
  for (classroom::Arrival& arrival :
       classroom::arrivals_in(file.name, std::move(file.text), classroom::most_hand_ins + 1))
    gathered_.push_back(std::move(arrival));
  if (gathered_.size() + file.files_left > classroom::most_hand_ins) {
    refuse(classroom::too_many_hand_ins(), outcome);
  } else if (gathered_bytes_ > most_megabytes * limits::megabyte) {
    refuse(translate("These files are over the limit of {0} MB together. Add fewer at a time.", {most_megabytes}),
           outcome);
  } else if (file.files_left > 0) {
    services_->toasts.show(translate("Files left to read: {0}", {(file.files_left + 9) / 10 * 10}));
  } else {
    services_->toasts.dismiss();
    queue_ = std::exchange(gathered_, {});
    gathered_bytes_ = 0;
    results_->read([this, &outcome] { start(outcome); });
  }
}

void Intake::start(Diagnostics& outcome) {
  queued_ = queue_.size();
  next_number_ = results_->last_number() + 1;
  results_->count() + queued_ > classroom::most_hand_ins ? refuse(classroom::too_many_hand_ins(), outcome)
                                                         : start_next();
}

void Intake::start_next() {
  if (queue_.empty()) {
    results_->show(ClassDialog::results);
  } else if (auto* const link = std::get_if<classroom::FoundLink>(&queue_.front().content)) {
    unpack_link(*services_, std::make_shared<classroom::LinkUnpacking>(std::move(*link)),
                [this](const classroom::Text& text) { verify(text); });
  } else {
    verify(std::get<classroom::Text>(queue_.front().content));
  }
}

void Intake::verify(const classroom::Text& text) {
  reader_.emplace(queue_.front().file, text, navigator_->kinds(), *solutions_);
  services_->tasks.add([this] { return advance(); });
}

std::optional<float> Intake::advance() {
  if (reader_ && reader_->advance()) return 1 - static_cast<float>(queue_.size()) / static_cast<float>(queued_);
  if (reader_) {
    store::Entry entry = entry_of(reader_->row());
    entry.set("number", next_number_++).set("time", services_->host->date_ms());
    if (!reader_->games().empty()) entry.body = reader_->text();
    services_->data.save(play::Identity(store::ItemKind::hand_in, *services_->host).next_revision(std::move(entry)));
  }
  reader_.reset();
  queue_.pop_front();
  start_next();
  return std::nullopt;
}

}  // namespace gridcade::app
