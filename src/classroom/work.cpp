#include "classroom/work.hpp"
#include "classroom/stored_tasks.hpp"
#include "store/history.hpp"

namespace gridcade::classroom {
namespace {

bool is_attempt_at(const store::Entry& game, const std::string& name, std::size_t part) {
  return game.text("name") == name && std::cmp_equal(game.count("part"), part + 1);
}

}  // namespace

std::vector<std::string> Work::names() const {
  std::vector<std::string> all;
  for (const store::Item& game : games) {
    if (std::string each = game.entry.text("name"); std::ranges::find(all, each) == all.end())
      all.push_back(std::move(each));
  }
  return all;
}

const store::Item* Work::latest(std::size_t part) const {
  const auto found =
      std::ranges::find_if(games, [&](const store::Item& game) { return is_attempt_at(game.entry, name, part); });
  return found == games.end() ? nullptr : &*found;
}

const store::Item* Work::best(std::size_t part) const {
  const auto worth = [](const store::Item& game) {
    return std::pair(game.entry.number("result"), game.entry.count("ticks"));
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
  Work work{*stored, name, list_games_in_task(transaction, task), {}};
  for (store::Item& game : work.games) {
    if (&game == work.best(static_cast<std::size_t>(game.entry.count("part") - 1)))
      game = load_item(transaction, game.id).value_or(game);
  }
  for (int part = 1; std::cmp_less_equal(part, work.task.parts.size()); ++part)
    work.efforts.push_back(effort_in_task(transaction, task, name, part));
  return work;
}

}  // namespace gridcade::classroom
