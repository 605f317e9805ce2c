#include "cli/verify.hpp"

#include <iostream>

#include "catalog/catalog.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"
#include "replay/verifier.hpp"

namespace gridcade::cli {
namespace {

std::optional<VerifiedReplay> play_through(const std::string& path) {
  const auto bytes = load(path, limits::recording_bytes);
  auto text = bytes ? decode_text(*bytes, limits::recording_bytes) : bytes;
  return reported(path, text ? ReplayVerifier(std::move(*text), all_kinds()).finish() : std::unexpected(text.error()));
}

void print_row(const std::string& path, const std::optional<VerifiedReplay>& played) {
  if (!played) {
    print_line(printable(path) + "\tfailed\t-\t-\t-\t-\t-\t-");
    return;
  }
  const Recording& recording = played->recording;
  const AnyState& last = recording.timeline.last();
  const char* const verdict = recording.is_position_log ? "log" : "verified";
  const char* const practice = recording.practice || is_eased(*recording.kind, recording.setup) ? "practice" : "no";
  print_line(format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}",
                    {printable(path), played->whole ? verdict : "cut-off", recording.kind->name,
                     recording.is_position_log ? Insert("-") : Insert(std::to_underlying(recording.setup.seed)),
                     to_text(map_hash_of(recording.setup)), last.digest().score,
                     recording.is_position_log ? "-" : practice, name_of(last.status())}));
}

bool verify_file(const std::string& path, const VerifyRequest& request) {
  std::optional<VerifiedReplay> played = play_through(path);
  if (request.table) {
    print_row(path, played);
  } else if (played) {
    Timeline& timeline = played->recording.timeline;
    if (request.at > timeline.length()) {
      print_refusal(path,
                    format("The game ends at tick {}. Ask for that tick or an earlier one.", {timeline.length()}));
      return false;
    }
    timeline.seek(request.at.value_or(timeline.length()));
    print_line(timeline.now().to_json());
  }
  return played && played->whole;
}

}  // namespace

Exit verify(const VerifyRequest& request) {
  if (request.table) print_line("file\tverdict\tgame\tseed\tmap\tscore\tpractice\tstatus");
  bool all_fine = true;
  for (const std::string& path : files_under(request.paths)) all_fine = verify_file(path, request) && all_fine;
  return all_fine ? Exit::fine : Exit::refused;
}

Exit convert_to_log(const std::string& path) {
  std::optional<VerifiedReplay> played = play_through(path);
  if (!played) return Exit::refused;
  if (!LogWriter::can_write(played->recording)) {
    print_refusal(
        path, format("This is a replay of {}, and only a maze has a position log.", {played->recording.kind->title}));
    return Exit::refused;
  }
  LogWriter writer(std::move(played->recording.timeline));
  for (bool more = true; more;) {
    std::string piece;
    more = writer.append_next(piece);
    std::cout << piece;
  }
  return played->whole ? Exit::fine : Exit::refused;
}

}  // namespace gridcade::cli
