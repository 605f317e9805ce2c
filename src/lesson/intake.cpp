#include "lesson/intake.hpp"

#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "play/identity.hpp"
#include "play/mode.hpp"
#include "screens/loading.hpp"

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

Flow<std::optional<store::Item>> fetch_hand_in(Page page, Hash id) {
  return screens::find_item(page, [id](store::Transaction&) { return store::ItemId{store::ItemKind::hand_in, id}; });
}

void update_hand_in(Page page, store::Item item) {
  play::Identity identity(reference_to(item), page.environment());
  page.data().save(identity.next_revision(std::move(item.entry)));
}

Flow<Intake::Checked> Intake::check(classroom::Arrival arrival, float progress) {
  if (auto* const link = std::get_if<classroom::FoundLink>(&arrival.content))
    arrival.content = co_await unpack_link(page_, inbox_, std::move(*link));
  classroom::HandInReader reader(arrival.file, std::get<classroom::Text>(std::move(arrival.content)), kinds_,
                                 solutions_);
  do {
    co_await page_.yield(progress);
  } while (reader.advance());
  const bool has_games = !reader.games().empty();
  co_return {reader.row(), std::move(reader.games()), has_games ? reader.text() : ""};
}

std::string Intake::find_handout(classroom::Gradebook& book, const classroom::Row& row, const std::string& open,
                                 std::int64_t time) {
  const classroom::Handout handout = book.handout_for(row, open, time);
  if (book.handout_with(handout.id) == nullptr) page_.data().save(entry_of(book.handouts.emplace_back(handout)));
  return handout.id;
}

void Intake::add(classroom::Gradebook& book, Checked checked, const std::string& handout) {
  store::Entry entry = entry_of(checked.row);
  entry.set("number", book.hand_ins.empty() ? 1 : book.hand_ins.back().entry.count("number") + 1);
  book.hand_ins.push_back({{}, entry.set("handout", handout).set("time", page_.date_ms())});
  entry.body = std::move(checked.text);
  page_.data().save(play::Identity(store::ItemKind::hand_in, page_.environment()).next_revision(std::move(entry)));
}

Flow<classroom::Gradebook> Intake::read_gradebook() {
  classroom::Gradebook book =
      co_await page_.read([this](store::Transaction& stored) { return classroom::read_gradebook(stored, kinds_); });
  for (float done = 0; store::Item& listed : book.hand_ins) {
    const float progress = done++ / static_cast<float>(book.hand_ins.size());
    if (book.handout_with(listed.entry.text("handout")) != nullptr) continue;
    std::optional<store::Item> item = co_await fetch_hand_in(page_, listed.id.hash);
    if (!item) continue;
    // It is played again for what a release did not store, such as which puzzles were tried.
    classroom::Row row = classroom::read_row(item->entry);
    if (row.verdict == classroom::Verdict::verified)
      row = (co_await check({row.file, Accepted{item->entry.body}}, progress)).row;
    listed.entry = entry_of(row).set("handout", find_handout(book, row, "", item->entry.number("time").value_or(0)));
    for (const char* field : {"number", "time", "revision", "pupil"}) listed.entry.set(field, item->entry.text(field));
    std::string body = std::move(item->entry.body);
    (item->entry = listed.entry).body = std::move(body);
    update_hand_in(page_, std::move(*item));
  }
  co_return book;
}

Flow<Intake::Taken> Intake::take(BroughtFile first, FileBatch* rest, std::string open) {
  Arrivals arrivals = co_await gather(page_, std::move(first), rest);
  // They are taken or refused together.
  if (rest != nullptr) rest->skip_rest();
  if (!arrivals) co_return std::unexpected(arrivals.error());
  classroom::Gradebook book = co_await read_gradebook();
  if (book.count_hand_ins(open) + arrivals->size() > classroom::most_hand_ins)
    co_return std::unexpected(classroom::too_many_hand_ins());

  std::vector<std::string> handouts;
  for (classroom::Arrival& arrival : *arrivals) {
    Checked checked =
        co_await check(std::move(arrival), static_cast<float>(handouts.size()) / static_cast<float>(arrivals->size()));
    // What cannot say where it belongs is most likely for the hand-out of the one before it.
    const bool follows =
        checked.row.parts.empty() && checked.row.label.task.empty() && open.empty() && !handouts.empty();
    handouts.push_back(find_handout(book, checked.row, follows ? handouts.back() : open, page_.date_ms()));
    if (handouts.back() != open && book.count_hand_ins(handouts.back()) >= classroom::most_hand_ins)
      co_return std::unexpected(classroom::too_many_hand_ins());
    add(book, std::move(checked), handouts.back());
  }
  co_return handouts;
}

Flow<Intake::Taken> Intake::take_scanned(std::string text, std::string open) {
  std::vector<classroom::FoundLink> links = classroom::find_links(text, "replay", 1);
  Checked checked;
  if (!links.empty()) checked = co_await check({"QR", std::move(links.front())}, 0);
  const classroom::Row& row = checked.row;
  if (row.verdict != classroom::Verdict::verified || !row.label.effort)
    co_return std::unexpected(translate("This code is no hand-in."));
  classroom::Gradebook book = co_await read_gradebook();
  const std::string handout = find_handout(book, row, open, page_.date_ms());
  if (book.count_hand_ins(handout) >= classroom::most_hand_ins)
    co_return std::unexpected(classroom::too_many_hand_ins());
  for (const auto& [id, entry] : book.hand_ins) {
    if (entry.text("handout") == handout && entry.text("name") == row.label.name && entry.hash("moves") == row.moves)
      co_return std::unexpected(translate("It was handed in before."));
  }
  add(book, std::move(checked), handout);
  co_return std::vector{handout};
}

}  // namespace gridcade::lesson
