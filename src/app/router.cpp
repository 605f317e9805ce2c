#include "app/router.hpp"

#include "app/dialogs/messages.hpp"
#include "formats/limits.hpp"

namespace gridcade::app {

Address Router::read() const { return read(services_->host->address()); }

Address Router::read(std::string_view fragment) const {
  return read_address(fragment, navigator_->kinds(), utc_date(services_->host->date_ms()));
}

Hash Router::request_on(std::optional<Date> daily) const {
  return Hasher().add(std::string_view(services_->host->address()), daily.value_or(Date{})).result();
}

Hash Router::request() const { return request_on(holds_file() ? std::nullopt : daily_); }
Hash Router::request_today() const { return request_on(read().daily); }

void Router::follow() {
  Address address = read();
  daily_ = address.daily;
  if (services_->host->address().empty()) address.game = navigator_->tab_index();
  follow(std::move(address));
}

void Router::follow(Address address) {
  if (address.packed_file) {
    services_->host->unpack_link(*address.packed_file, limits::link_bytes);
    return;
  }
  if (address.task) {
    classroom_->follow_link(*address.task, address.task_title);
    return;
  }
  GameTab& tab = *navigator_->tabs()[address.game];
  services_->dialogs.close_all();
  navigator_->show_play(tab);
  if (!address.is_bare) open_game(tab, address);
  if (!address.remark.empty()) services_->toasts.show(std::move(address.remark));
  if (!address.complaints.empty()) services_->dialogs.open(link_dialog(std::move(address.complaints)));
}

void Router::open_game(GameTab& tab, const Address& address) {
  if (address.daily) {
    items_->play_daily(tab, *address.daily, address.plan.options);
    if (address.to_beat)
      services_->tasks.then([&tab, result = *address.to_beat] { tab.play.slot().set_result_to_beat(result); });
    return;
  }
  play::GameSlot& slot = tab.play.slot();
  play::NewGame next = slot.choose(play::options_of(tab.kind(), address), address.plan.map);
  // As it is recorded, since a variant may leave the map aside.
  Setup described = new_recording(tab.kind(), next.setup).setup;
  const Hash key = record_key(tab.kind(), described);
  if (const std::optional<Hash> fixed_by = slot.own_options().address) {
    items_->continue_or_start(tab, std::move(next), [key, fixed_by](const store::Entry& game) {
      return game.hash("address") == fixed_by || game.hash("record") == key;
    });
    return;
  }
  // With no seed, the address asks for any game on that map, and the one in progress is such a game.
  described.seed = slot.game().setup().seed;
  const bool is_described = record_key(tab.kind(), described) == record_key(tab.kind(), slot.game().setup());
  if (!is_described || slot.game().last().is_last() || !can_go_on(slot.game())) slot.start(std::move(next));
}

void Router::keep_games() {
  const Address address = read();
  daily_ = address.daily;
  if (address.is_bare || address.daily || address.packed_file) return;
  play::GameSlot& slot = navigator_->tabs()[address.game]->play.slot();
  play::OwnOptions own = play::options_of(slot.kind(), address);
  // What the player has chosen since then holds too.
  for (const Option* option : slot.kind().options) {
    if (!option->is_for_practice) {
      const Setup& stored = slot.own_options().options;
      stored.is_chosen(*option) ? own.options.choose(*option, stored.value_of(*option)) : own.options.unchoose(*option);
    }
  }
  if (slot.game().setup().seed != own.fixed_seed && !daily_date_of(slot.game())) own = {own.options};
  slot.set_own_options(std::move(own));
}

}  // namespace gridcade::app
