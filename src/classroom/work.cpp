#include "classroom/work.hpp"
#include "classroom/stored_tasks.hpp"
#include "replay/names.hpp"
#include "store/history.hpp"

namespace gridcade::classroom {
namespace {

bool is_attempt_at(const store::Entry& game, const std::string& name, std::size_t part) {
  return game.text("name") == name && std::cmp_equal(game.count("part"), part + 1);
}

std::string corrections_prefix(Hash task) { return format("renamed/{}/", {to_text(task)}); }

}  // namespace

std::optional<std::string> Work::known_name(std::string_view typed) const {
  std::optional<std::string> found;
  const std::string key = name_key(typed);
  for (const store::Named& each : corrections) {
    if (name_key(each.entry.text("name")) == key) found = each.entry.text("played");
  }
  for (const store::Item& game : games) {
    // A release may have stored several spellings as several pupils, each of whom must still find their own game.
    if (game.entry.text("name") == typed) return std::string(typed);
    if (name_key(game.entry.text("name")) == key) found = game.entry.text("name");
  }
  return found;
}

std::string Work::corrected_name() const {
  for (const store::Named& each : corrections) {
    if (each.entry.text("played") == name) return each.entry.text("name");
  }
  return name;
}

store::Named correction_of_name(Hash task, const std::string& played, const std::string& name) {
  return {corrections_prefix(task) + to_text(Hasher().add(std::string_view(played)).result()),
          store::Entry().set("played", played).set("name", name)};
}

const store::Item* Work::latest(std::size_t part) const {
  const auto found =
      std::ranges::find_if(games, [&](const store::Item& game) { return is_attempt_at(game.entry, name, part); });
  return found == games.end() ? nullptr : &*found;
}

const store::Item* Work::counted(std::size_t part) const {
  const auto worth = [this](const store::Item& game) {
    const store::Entry& entry = game.entry;
    const int right = entry.count("right");
    if (sums_set == 0) return std::tuple(entry.number("result"), right, entry.count("ticks"));
    return std::tuple(
        right + entry.count("wrong") > 0 ? std::optional(-entry.number("time").value_or(0)) : std::nullopt, 0, 0);
  };
  const store::Item* found = nullptr;
  for (const store::Item& game : games) {
    if (is_attempt_at(game.entry, name, part) && (found == nullptr || worth(game) > worth(*found))) found = &game;
  }
  return found;
}

Label Work::label_for(std::size_t part) const {
  return {name, title_of(task), static_cast<int>(part) + 1, static_cast<int>(task.parts.size())};
}

std::optional<Work> read_work(store::Transaction& transaction, const GameKind& kind, Hash task,
                              const std::string& name) {
  const std::optional<Task> stored =
      stored_task(transaction.get(joined_task_name(task)).value_or(store::Entry()), std::array{&kind});
  if (!stored) return std::nullopt;
  Work work{*stored,
            name,
            list_games_in_task(transaction, task),
            {},
            transaction.list(corrections_prefix(task)),
            kind.marking.sums_set(new_recording(kind, stored->parts.front()).timeline.start())};
  for (store::Item& game : work.games) {
    if (&game == work.counted(static_cast<std::size_t>(game.entry.count("part") - 1)))
      game = load_item(transaction, game.id).value_or(game);
  }
  for (int part = 1; std::cmp_less_equal(part, work.task.parts.size()); ++part)
    work.efforts.push_back(effort_in_task(transaction, task, name, part));
  return work;
}

}  // namespace gridcade::classroom
