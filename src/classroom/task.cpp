#include "classroom/task.hpp"
#include "replay/names.hpp"

namespace gridcade::classroom {

Setup Task::setup_for(std::size_t part, std::string_view name) const {
  Setup setup = parts[part];
  if (!has_own_deals) return setup;
  const std::string key = handout != 0 ? name_key(name) : std::string(name);
  setup.seed =
      Seed{static_cast<std::uint32_t>(std::to_underlying(Hasher().add(setup.seed, std::string_view(key)).result()))};
  return setup;
}

Hash start_key(const Recording& recording) {
  return Hasher().add(record_key(*recording.kind, recording.setup), recording.timeline.start().hash()).result();
}

Hash identity_of(const Task& task) {
  Hasher hasher;
  hasher.add(task.has_own_deals);
  for (const Setup& part : task.parts) hasher.add(start_key(new_recording(*task.kind, part)));
  if (task.handout != 0) hasher.add(task.handout);
  return hasher.result();
}

std::string title_of(const Task& task) {
  const std::string title = task.title.empty() ? task.kind->title_of_setup(task.parts.front()) : task.title;
  return title.empty() ? translate(task.kind->title) : title;
}

}  // namespace gridcade::classroom
