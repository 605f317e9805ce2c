#include "lesson/intake.hpp"

#include "classroom/stored_tasks.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "play/identity.hpp"
#include "play/mode.hpp"

namespace gridcade::lesson {
namespace {

using Arrivals = std::expected<std::vector<classroom::Arrival>, std::string>;

Flow<Arrivals> gather(Page page, BroughtFile file, FileBatch* rest) {
  constexpr std::size_t most_megabytes = 64;
  std::vector<classroom::Arrival> arrivals;
  for (std::size_t bytes = 0;;) {
    bytes += file.text ? file.text->value.size() : 0;
    for (classroom::Arrival& arrival :
         classroom::arrivals_in(play::shown_title(file.title), std::move(file.text), classroom::most_hand_ins + 1))
      arrivals.push_back(std::move(arrival));
    const std::size_t files_left = rest != nullptr ? rest->files_left() : 0;
    if (arrivals.size() + files_left > classroom::most_hand_ins)
      co_return std::unexpected(classroom::too_many_hand_ins());
    if (bytes > most_megabytes * limits::megabyte) {
      co_return std::unexpected(
          translate("These files are over the limit of {0} MB together. Add fewer at a time.", {most_megabytes}));
    }
    if (files_left == 0) co_return arrivals;
    file = co_await rest->read_next(page);
    if (file.text) file.text = find_record(std::move(file.text->value));
  }
}

}  // namespace

Flow<Diagnostics> take_hand_ins(Page page, Inbox* inbox, std::span<const GameKind* const> kinds,
                                classroom::Solutions* solutions, BroughtFile first, FileBatch* rest) {
  Arrivals arrivals = co_await gather(page, std::move(first), rest);
  // They are taken or refused together.
  if (rest != nullptr) rest->skip_rest();
  if (!arrivals) co_return refusal_of_file(arrivals.error()).error();
  const std::vector<store::Item> earlier = co_await page.read(classroom::list_hand_ins);
  if (earlier.size() + arrivals->size() > classroom::most_hand_ins)
    co_return refusal_of_file(classroom::too_many_hand_ins()).error();

  std::int64_t number = earlier.empty() ? 0 : earlier.back().entry.count("number");
  for (float done = 0; classroom::Arrival& arrival : *arrivals) {
    if (auto* const link = std::get_if<classroom::FoundLink>(&arrival.content))
      arrival.content = co_await unpack_link(page, inbox, std::move(*link));
    classroom::HandInReader reader(arrival.file, std::get<classroom::Text>(std::move(arrival.content)), kinds,
                                   *solutions);
    const float progress = done++ / static_cast<float>(arrivals->size());
    do {
      co_await page.yield(progress);
    } while (reader.advance());

    store::Entry entry = entry_of(reader.row());
    entry.set("number", ++number).set("time", page.date_ms());
    if (!reader.games().empty()) entry.body = reader.text();
    page.data().save(play::Identity(store::ItemKind::hand_in, page.environment()).next_revision(std::move(entry)));
  }
  co_return {};
}

}  // namespace gridcade::lesson
