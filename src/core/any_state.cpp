#include "core/any_state.hpp"

namespace gridcade {

AnyState& AnyState::operator=(const AnyState& other) {
  if (this == &other) return *this;
  if (held_ && type() == other.type()) {
    held_->assign(*other.held_);
  } else {
    held_ = other.held_->clone();
  }
  return *this;
}

Hash AnyState::hash() const {
  Hasher hasher;
  held_->hash(hasher.add(tick(), status()));
  return hasher.result();
}

void AnyState::write_members(JsonWriter& json) const {
  json.text("game", game()).number("tick", tick()).text("status", name_of(status())).text("hash", to_text(hash()));
  held_->write(json);
  if (const std::optional<Scores> scores = digest().scores)
    json.begin_list("scores").number({}, scores->front()).number({}, scores->back()).end_list();
}

std::string AnyState::to_json() const {
  JsonWriter json;
  write_members(json.begin_object());
  return json.end_object().result();
}

}  // namespace gridcade
