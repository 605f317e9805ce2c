#include "play/help.hpp"
#include "catalog/ranking.hpp"

namespace gridcade::play {
namespace {

std::string name_of(const Study& study) {
  return "studied/" + to_text(Hasher().add(study.key, std::string_view(study.pupil)).result());
}

}  // namespace

bool allows(const Recording& game, HelpKind kind) {
  if (allows_undo(*game.kind, game.setup)) return true;
  return kind == HelpKind::hint && game.timeline.last().is_last() && game.label.task.empty();
}

Hash study_key(const Recording& game) {
  return Hasher().add(game.kind->name, game.setup.seed, map_hash_of(game.setup)).result();
}

store::Named entry_of(const Study& study, std::int64_t time) {
  return {name_of(study), store::Entry().set("day", to_text(study.day)).set("time", time)};
}

bool is_stored(store::Transaction& transaction, const Study& study) {
  return transaction.get(name_of(study)).value_or(store::Entry()).text("day") == to_text(study.day);
}

}  // namespace gridcade::play
