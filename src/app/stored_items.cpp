#include "app/stored_items.hpp"

#include "app/dialogs/messages.hpp"
#include "app/loading.hpp"
#include "app/sharing.hpp"
#include "core/utf8.hpp"

namespace gridcade::app {

void StoredItems::perform(ui::StoredAction action) {
  GameTab& tab = navigator_->tab();
  switch (action) {
    case ui::StoredAction::play_daily:
      play_today(tab, daily_variant_of(tab.kind(), tab.play.slot().game().setup()));
      break;
    case ui::StoredAction::race_best:
      race_best(tab);
      break;
    case ui::StoredAction::continue_last:
      continue_last(tab);
      break;
    case ui::StoredAction::keep_draft:
      keep_draft(tab);
      break;
  }
}

void StoredItems::perform(ui::UseItem action) {
  const auto find = [id = action.item](store::Transaction& /*transaction*/) { return id; };
  const auto missing = [this] { tell_of_missing_item(); };
  switch (action.use) {
    case ui::UseItem::Use::open:
      fetch(find, std::bind_front(&StoredItems::open, this), missing);
      break;
    case ui::UseItem::Use::watch:
      fetch(find, std::bind_front(&StoredItems::watch, this), missing);
      break;
    case ui::UseItem::Use::erase:
      navigator_->tab().save();
      services_->data.erase(action.item.name());
      break;
    case ui::UseItem::Use::share_result:
      services_->host->begin_copy();
      fetch(
          find, [this](const store::Item& game, GameTab& tab) { share_result(game.entry, tab, *services_); }, missing);
      break;
    case ui::UseItem::Use::ask_for_name:
      fetch(
          find,
          [this](const store::Item& map, GameTab& /*tab*/) {
            services_->dialogs.open(name_question(play::shown_title(map.entry.text("title")),
                                                  ui::UseItem{ui::UseItem::Use::rename, map.id}, ui::Then::go_back));
          },
          missing);
      break;
    case ui::UseItem::Use::rename:
      rename(action.item);
      break;
  }
}

void StoredItems::fetch(Lookup find, std::function<void(const store::Item&, GameTab&)> found,
                        Tasks::Callback not_found) {
  // The game that is being played may be the one that is asked for.
  navigator_->screen().interrupt();
  navigator_->tab().save();
  const auto ask = [find = std::move(find)](store::Transaction& transaction) {
    return find(transaction).and_then([&](store::ItemId id) { return load_item(transaction, id); });
  };
  services_->tasks.query(
      ask, [this, found = std::move(found), not_found = std::move(not_found)](const std::optional<store::Item>& item) {
        GameTab* const tab = item ? navigator_->find_tab(item->entry.text("game")) : nullptr;
        item&& tab != nullptr ? found(*item, *tab) : not_found();
      });
}

void StoredItems::tell_of_missing_item() { services_->toasts.show(translate("That is no longer stored.")); }

void StoredItems::open(const store::Item& item, GameTab& tab) {
  switch (item.id.kind) {
    case store::ItemKind::game:
      load_game(*services_, tab.kind(), item.entry, reference_to(item),
                [this, &tab](play::Game game) { navigator_->show_play(tab).slot().resume(std::move(game)); });
      break;
    case store::ItemKind::draft:
      if (!tab.editor || !tab.editor->slot().resume(item)) {
        tell_of_unreadable_data(*services_);
        return;
      }
      navigator_->show_editor(tab);
      return;
    case store::ItemKind::map: {
      Setup setup;
      setup.files = {item.entry.body};
      const Reading<AnyState> start = tab.kind().start(setup);
      if (!start) {
        tell_of_unreadable_data(*services_);
        return;
      }
      navigator_->show_play(tab).play_files(tab.kind().clean_files(start->value), item.entry.text("title"));
      break;
    }
    case store::ItemKind::hand_in:  // the class's results list these, and open them
      break;
  }
}

void StoredItems::watch(const store::Item& game, GameTab& tab) {
  load_game(*services_, tab.kind(), game.entry, std::nullopt, [this](const play::Game& loaded) {
    navigator_->show_replay(loaded.playback.recording(), map_name_of(loaded.kind(), loaded.mode))
        .perform(ui::ReplayAction::play);
  });
}

void StoredItems::play_today(GameTab& tab, const Variant* variant) {
  Setup options = with_page_defaults(tab.kind(), {});
  if (variant != nullptr) options.choose(*variant->option, variant->value);
  play_daily(tab, utc_date(services_->host->date_ms()), options);
}

void StoredItems::play_daily(GameTab& tab, Date date, const Setup& options) {
  play::NewGame daily = tab.play.slot().maker().daily(date, options);
  const Hash key = record_key(tab.kind(), daily.setup);
  continue_or_start(tab, std::move(daily), [key](const store::Entry& game) {
    return game.text("mode") == "daily" && game.hash("record") == key;
  });
}

void StoredItems::continue_or_start(GameTab& tab, play::NewGame next, std::function<bool(const store::Entry&)> fits) {
  const auto find = [kind = &tab.kind(), seed = next.setup.seed,
                     fits = std::move(fits)](store::Transaction& transaction) {
    for (const store::Item& game : list_suspended_games(transaction, *kind, seed)) {
      if (fits(game.entry)) return std::optional(game.id);
    }
    return std::optional<store::ItemId>();
  };
  const auto start = [this, &tab, next = std::move(next)] { navigator_->show_play(tab).slot().start(next); };
  const auto go_on = [this](const store::Item& game, GameTab& home) {
    if (reference_to(game) != home.play.slot().game().identity.reference()) {
      open(game, home);
      return;
    }
    navigator_->show_play(home);
  };
  fetch(find, go_on, start);
}

void StoredItems::play_map(GameTab& tab, std::vector<std::string> files, const std::string& title) {
  keep_map(*services_, tab.kind(), files, title);
  navigator_->show_play(tab).play_files(std::move(files), title);
}

void StoredItems::race_best(GameTab& tab) {
  const Recording& shown = navigator_->game_screen().playback().recording();
  if (shown.timeline.start().digest().scores) {
    services_->toasts.show(translate("A game for two players cannot be raced."));
    return;
  }
  const Hash key = record_key(tab.kind(), shown.setup);
  const auto find = [key](store::Transaction& transaction) {
    const store::BestResult best = best_result(transaction, key);
    return best.result ? std::optional(best.game) : std::nullopt;
  };
  const auto race = [this](const store::Item& best, GameTab& home) {
    load_game(*services_, home.kind(), best.entry, std::nullopt, [this, &home](const play::Game& rival) {
      navigator_->show_play(home).slot().start(
          play::GameMaker::race(rival.playback.recording(), map_name_of(rival.kind(), rival.mode)));
    });
  };
  fetch(find, race, [this] {
    services_->toasts.show(
        translate("There is no best run to race yet. Finish a game here first, or open a friend's link."));
  });
}

void StoredItems::continue_last(GameTab& tab) {
  const std::optional<store::Reference> previous = tab.play.slot().previous();
  if (!previous) return;
  fetch([last = *previous](store::Transaction& transaction) { return locate(transaction, last); },
        std::bind_front(&StoredItems::open, this), [this] { tell_of_missing_item(); });
}

void StoredItems::keep_draft(GameTab& tab) {
  const std::optional<std::vector<std::string>> files =
      navigator_->editor() != nullptr ? navigator_->editor()->playable_files() : std::nullopt;
  if (!files) return;
  play_map(tab, *files, typed_name().value_or(translate("My map")));
  // The same map may be in the list already, by another name.
  rename(store::map_id(files->front()));
  services_->toasts.show(translate(built_in_index(tab.kind(), *files)
                                       ? N_("This is one of the built-in maps, so it keeps its name.")
                                       : N_("The map is in your list.")));
}

std::optional<std::string> StoredItems::typed_name() const {
  const std::string& typed = services_->dialogs.typed();
  const std::size_t first = typed.find_first_not_of(' ');
  if (first == std::string::npos) return std::nullopt;
  return printable(typed.substr(first, typed.find_last_not_of(' ') + 1 - first));
}

void StoredItems::rename(store::ItemId map) {
  const std::optional<std::string> name = typed_name();
  if (!name) return;
  services_->tasks.query(
      [map](store::Transaction& transaction) { return load_item(transaction, map); },
      [this, title = *name](std::optional<store::Item> item) {
        if (!item || item->entry.text("title") == title) return;
        services_->data.save(
            play::Identity(reference_to(*item), *services_->host).next_revision(item->entry.set("title", title)));
      });
}

}  // namespace gridcade::app
