#include "play/draft_slot.hpp"

namespace gridcade::play {

DraftSlot::DraftSlot(const GameKind& kind, const editor::MapEditorRules& rules, store::PlayerData& data,
                     Environment& environment)
    : kind_(&kind), data_(&data), environment_(&environment), draft_(rules, editor::Symbols()) {}

void DraftSlot::start(std::string_view map, Origin origin) {
  const editor::MapEditorRules& rules = draft_.rules();
  editor::Symbols symbols = rules.read(map).value_or(editor::Draft::blank(rules, kind_->generator->usual));
  if (identity_ && symbols == draft_.symbols()) return;
  save();
  const bool takes_its_place = identity_ && replaceable_at_ == draft_.revision();
  identity_ ? draft_.replace(std::move(symbols)) : draft_.restart(std::move(symbols));
  if (!takes_its_place) identity_.emplace(store::ItemKind::draft, *environment_);
  replaceable_at_ = origin == Origin::replaceable ? std::optional(draft_.revision()) : std::nullopt;
  save();
}

bool DraftSlot::resume(const store::Item& stored) {
  save();
  if (!restore(stored) || !identity_) return false;
  write_pointer(*identity_);
  return true;
}

bool DraftSlot::restore(const store::Item& stored) {
  std::optional<editor::Symbols> symbols = draft_.rules().read(stored.entry.body);
  if (!symbols) return false;
  draft_.restart(std::move(*symbols));
  identity_.emplace(reference_to(stored), *environment_);
  saved_at_ = draft_.revision();
  return true;
}

void DraftSlot::forget() { identity_.reset(); }

void DraftSlot::save() {
  if (!identity_ || std::exchange(saved_at_, draft_.revision()) == draft_.revision()) return;
  const GridSize size = draft_.symbols().size();
  store::Entry entry;
  entry.set("game", kind_->name).set("time", environment_->date_ms()).set("rows", size.rows).set("cols", size.cols);
  entry.body = draft_.text();
  data_->save(identity_->next_revision(std::move(entry)));
  write_pointer(*identity_);
}

void DraftSlot::write_pointer(const Identity& identity) {
  data_->save({pointer_name(), entry_of(identity.reference()).set("time", environment_->date_ms())});
}

std::optional<store::Reference> DraftSlot::reference() const {
  return identity_ ? std::optional(identity_->reference()) : std::nullopt;
}

}  // namespace gridcade::play
