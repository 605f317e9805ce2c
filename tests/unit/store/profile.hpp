// One browser's stored data, with no page around it.
#pragma once

#include <doctest/doctest.h>

#include "catalog/catalog.hpp"
#include "fake_storage.hpp"
#include "store/importer.hpp"
#include "store/player_data.hpp"

namespace gridcade::test {

struct Profile {
  /// A page that is starting. The database has not yet answered it.
  struct Page {
    explicit Page(Profile& profile) : connection(profile.database), data(connection, profile.local_storage, 1) {
      data.open(kinds, [this] { is_open = true; });
    }

    std::vector<const GameKind*> kinds = all_kinds();
    Connection connection;
    store::PlayerData data;
    bool is_open = false;
  };

  /// Opens a page and closes it again. Returns whether it skipped entries.
  bool visit() {
    const Page page(*this);
    database.answer_all();
    REQUIRE(page.is_open);
    return page.data.has_skipped_entries();
  }

  void save(const store::Named& named, store::Source source = store::Source::tab) {
    transact(database, [&](store::Transaction& transaction) {
      merge(transaction, {named, source});
      return true;
    });
  }

  struct Imported {
    store::Importer::Count count;
    Diagnostics faults;
  };
  /// It is cancelled once `most` entries are in.
  Imported import_text(std::string text, int most = 1'000'000) {
    const std::vector<const GameKind*> kinds = all_kinds();
    store::Importer importer(std::move(text), kinds);
    while (importer.count().imported < most) {
      const std::optional<std::vector<store::Named>> entries = importer.advance();
      if (!entries) break;
      for (const store::Named& named : *entries) save(named, store::Source::file);
    }
    return {importer.count(), importer.faults()};
  }

  [[nodiscard]] std::vector<std::string> names(const std::string& prefix) const {
    std::vector<std::string> found;
    for (const std::string& name : database.rows | std::views::keys) {
      if (name.starts_with(prefix)) found.push_back(name);
    }
    return found;
  }

  FakeDatabase database;
  FakeWebStorage local_storage;
};

/// A game of Key Maze whose replay verifies, and has a move in each of its ticks.
inline store::Named stored_game(std::uint64_t id, std::string_view revision, int ticks = 2) {
  const std::vector<const GameKind*> kinds = all_kinds();
  const GameKind& kind = **std::ranges::find(kinds, "maze", &GameKind::name);
  Setup setup;
  setup.files = {"1 9\nS.......T\n"};
  Recording recording = new_recording(kind, setup);
  Findings findings;
  const std::optional<TimedCommand> right = read_command({1, "0 right"}, kind.verbs, 0, findings);
  for (int tick = 0; right && tick < ticks; ++tick) recording.timeline.play(std::array{right->command});
  store::Entry game;
  game.set("game", kind.name).set("revision", revision).set("ticks", ticks).body = write_recording(recording);
  return {store::ItemId{store::ItemKind::game, Hash{id}}.name(), game};
}

}  // namespace gridcade::test
