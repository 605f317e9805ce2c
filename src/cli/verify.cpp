#include "cli/verify.hpp"

#include <filesystem>
#include <iostream>

#include "catalog/catalog.hpp"
#include "classroom/csv.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/table.hpp"
#include "cli/content.hpp"
#include "cli/expected_task.hpp"
#include "cli/unpack.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"
#include "replay/log_writer.hpp"
#include "replay/verifier.hpp"

namespace gridcade::cli {
namespace {

using classroom::Row;
using classroom::Verdict;

std::vector<classroom::Arrival> load_arrivals(const std::string& path, std::size_t most) {
  return classroom::arrivals_in(path, load_text(path, limits::recording_bytes), most);
}

/// Counting is much quicker than playing, so this comes first. Standard input cannot be read twice, and is left out.
bool is_past_limit(const std::vector<std::string>& paths) {
  std::size_t count = paths.size();
  for (const std::string& path : paths) {
    if (count <= classroom::most_hand_ins && std::filesystem::is_regular_file(path))
      count += load_arrivals(path, classroom::most_hand_ins + 1).size() - 1;
  }
  return count > classroom::most_hand_ins;
}

/// A spreadsheet would take some names for a formula, or for the start of a quoted cell, unless an apostrophe comes
/// first.
std::string name_cell(const std::string& file) {
  return (file.size() > 1 && (classroom::starts_like_formula(file) || file.starts_with('"')) ? "'" : "") +
         printable(file);
}

void print_summary(const Row& row, std::span<const Recording> games) {
  if (games.empty()) print_line(name_cell(row.file) + "\tfailed\t-\t-\t-\t-\t-\t-");
  for (const Recording& game : games) {
    const AnyState& last = game.timeline.last();
    const char* const practice = game.practice || is_eased(*game.kind, game.setup) ? "practice" : "no";
    print_line(format(
        "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}",
        {name_cell(row.file), name_of(row.verdict), game.kind->name,
         game.has_rules() ? Insert(std::to_underlying(game.setup.seed)) : Insert("-"), to_text(map_hash_of(game.setup)),
         last.digest().score, game.has_rules() ? practice : "-", name_of(last.status())}));
  }
}

bool print_states(const Row& row, std::span<Recording> games, std::optional<Tick> at, bool names_file) {
  for (Recording& game : games) {
    Timeline& timeline = game.timeline;
    if (at > timeline.length()) {
      print_refusal(row.file,
                    format("The game ends at tick {}. Ask for that tick or an earlier one.", {timeline.length()}));
      return false;
    }
    timeline.seek(at.value_or(timeline.length()));
    JsonWriter json;
    timeline.now().write_members(json.begin_object());
    if (names_file) json.text("file", printable(row.file));
    print_line(json.end_object().result());
  }
  return true;
}

/// Plays hand-ins through one by one, and prints what the request asks for.
class Verification {
 public:
  Verification(const VerifyRequest& request, std::optional<classroom::Task> expected)
      : request_(&request), expected_(std::move(expected)) {}

  /// Returns whether it is verified.
  bool take(classroom::Arrival arrival, bool is_one_of_several) {
    auto* const link = std::get_if<classroom::FoundLink>(&arrival.content);
    classroom::HandInReader reader(
        arrival.file,
        link != nullptr ? unpack(std::move(*link)) : std::get<classroom::Text>(std::move(arrival.content)), kinds_,
        solutions_);
    while (reader.advance()) continue;
    print_diagnostics(arrival.file, reader.diagnostics());
    Row row = reader.row();
    compare_rows({&row, 1}, expected_);
    if (row.verdict == Verdict::other_task) print_refusal(row.file, "This game is not the expected task.");
    const bool is_verified = row.verdict == Verdict::verified || row.verdict == Verdict::log;
    if (request_->csv) {
      rows_.push_back(std::move(row));
    } else if (request_->table) {
      print_summary(row, reader.games());
    } else if (!print_states(row, reader.games(), request_->at, is_one_of_several)) {
      return false;
    }
    return is_verified;
  }

  [[nodiscard]] std::vector<Row>& rows() { return rows_; }

 private:
  const VerifyRequest* request_;
  std::optional<classroom::Task> expected_;
  std::vector<const GameKind*> kinds_ = all_kinds();
  classroom::Solutions solutions_;
  std::vector<Row> rows_;
};

Exit refuse_too_many() {
  std::cerr << "gridcade: " << classroom::too_many_hand_ins() << '\n';
  return Exit::refused;
}

}  // namespace

Exit verify(const VerifyRequest& request) {
  std::optional<classroom::Task> expected;
  if (request.expected) {
    expected = reported("--for", read_expected_task(*request.expected));
    if (!expected) return Exit::refused;
  }
  const std::vector<std::string> paths = files_under(request.paths);
  if (request.csv && is_past_limit(paths)) return refuse_too_many();
  if (request.table) print_line("file\tverdict\tgame\tseed\tmap\tscore\tpractice\tstatus");
  Verification verification(request, expected);
  bool all_fine = true;
  for (const std::string& path : paths) {
    std::vector<classroom::Arrival> arrivals = load_arrivals(path, classroom::most_hand_ins + 1);
    if (verification.rows().size() + arrivals.size() > classroom::most_hand_ins) return refuse_too_many();
    const bool are_several = paths != request.paths || paths.size() > 1 || arrivals.size() > 1;
    for (classroom::Arrival& arrival : arrivals)
      all_fine = verification.take(std::move(arrival), are_several) && all_fine;
  }
  if (request.csv) {
    compare_rows(verification.rows(), std::nullopt);
    std::cout << write_csv(verification.rows(), expected ? expected->class_name : "", request.separator);
  }
  return all_fine ? Exit::fine : Exit::refused;
}

Exit convert_to_log(const std::string& path) {
  std::optional<std::string> text = reported(path, load_recording(path));
  std::optional<VerifiedReplay> played =
      text ? reported(path, ReplayVerifier(std::move(*text), all_kinds()).finish()) : std::nullopt;
  if (!played) return Exit::refused;
  if (!LogWriter::can_write(played->recording)) {
    print_refusal(path, format("This is a replay of {}, and only a maze has a position log.",
                               {played->recording.kind->title.english()}));
    return Exit::refused;
  }
  if (const auto warnings = entry_of(*played->recording.kind).parts->log_warnings)
    print_diagnostics(path, {.warnings = warnings(played->recording.timeline.start())});
  LogWriter writer(std::move(played->recording));
  for (bool more = true; more && std::cout;) {
    std::string piece;
    more = writer.append_next(piece);
    std::cout << piece;
  }
  return played->whole ? Exit::fine : Exit::refused;
}

}  // namespace gridcade::cli
