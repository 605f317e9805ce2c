#include "lesson/work.hpp"
#include "lesson/stored_tasks.hpp"
#include "store/history.hpp"

namespace gridcade::lesson {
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

std::string standing_at(const Work& work, std::size_t part, const screens::ResultWords& words) {
  const store::Item* const best = work.best(part);
  if (best == nullptr) return translate("not tried yet");
  const std::optional<std::int64_t> result = best->entry.number("result");
  return result ? words.describe(*result) : translate("not finished");
}

Flow<std::optional<Work>> read_work(Page page, const GameKind* kind, Hash task, std::string name) {
  Work read = co_await page.read([&](store::Transaction& transaction) {
    const store::Entry entry = transaction.get(joined_task_name(task)).value_or(store::Entry());
    Work work{stored_task(entry, std::array{kind}).value_or(classroom::Task()),
              name,
              list_games_in_task(transaction, task),
              {}};
    for (store::Item& game : work.games) {
      if (&game == work.best(static_cast<std::size_t>(game.entry.count("part") - 1)))
        game = load_item(transaction, game.id).value_or(game);
    }
    for (int part = 1; std::cmp_less_equal(part, work.task.parts.size()); ++part)
      work.efforts.push_back(effort_in_task(transaction, task, name, part));
    return work;
  });
  if (read.task.kind == kind) co_return read;
  page.tell(translate("The task is no longer stored here. Open its link again."));
  co_return std::nullopt;
}

}  // namespace gridcade::lesson
