#include "store/importer.hpp"

#include <algorithm>
#include <utility>

#include "store/items.hpp"

namespace gridcade::store {
namespace {

constexpr int ticks_in_a_piece = 64;

/// As "Key Maze · ring.txt · 2026-12-25".
std::string name_of_game(const Entry& game, std::span<const GameKind* const> kinds) {
  const auto kind = std::ranges::find(kinds, game.text("game"), &GameKind::name);
  std::string name = kind != kinds.end() ? translate((*kind)->title) : quote(game.text("game"));
  for (const char* field : {"title", "name"}) {
    if (game.has(field)) name += " · " + game.text(field);
  }
  // A damaged time may lie outside the years that a date can be written for.
  constexpr std::int64_t year_3000_ms = 32'503'680'000'000;
  if (const std::int64_t time = game.number("time").value_or(0); time > 0 && time < year_3000_ms)
    name += " · " + to_text(utc_date(time));
  return name;
}

}  // namespace

Importer::Importer(std::string decoded_text, std::span<const GameKind* const> kinds, std::size_t size)
    : text_(std::move(decoded_text)), size_(std::max(size, end_)), kinds_(kinds), reader_(text_), upgrade_(kinds) {}

std::optional<std::size_t> Importer::wanted_piece() const {
  if (candidate_ || end_ >= size_ || !reader_.faults().errors.empty()) return std::nullopt;
  const bool has_whole_entry = end_ > 0 && reader_.rest().contains("\nentry ");
  return has_whole_entry ? std::nullopt : std::optional(end_);
}

void Importer::take_piece(std::string_view piece) {
  const bool is_first = end_ == 0;
  text_ = std::string(is_first ? "" : reader_.rest()).append(piece);
  if (is_first) {
    reader_ = ExportReader(text_);
  } else {
    reader_.continue_in(text_);
  }
  end_ = piece.empty() ? size_ : end_ + piece.size();
}

std::optional<std::vector<Named>> Importer::advance() {
  if (candidate_) return verify(*candidate_);
  if (wanted_piece()) return std::vector<Named>();
  const Line line = reader_.next_line();
  std::optional<Named> named = reader_.next();
  if (!named) {
    if (!reader_.faults().errors.empty() || std::exchange(is_checked_, true)) return std::nullopt;
    // The second pass starts from the top, which a file in pieces has to give again.
    if (text_.size() < size_) {
      end_ = 0;
    } else {
      reader_ = ExportReader(text_);
    }
  } else if (!is_checked_) {
    ++count_.in_all;
    upgrade_.note_rival(*named);
  } else {
    return verify(candidate_.emplace(candidate_of(line, std::move(*named))));
  }
  return std::vector<Named>();
}

Importer::Candidate Importer::candidate_of(const Line& line, Named named) const {
  Candidate candidate{line, {}};
  if (reader_.version() == 1) {
    candidate.entries = upgrade_.convert(named);
  } else if (is_exported(named.name)) {
    candidate.entries.push_back(std::move(named));
  }
  if (candidate.entries.empty() || !candidate.entries.front().name.starts_with(prefix_of(ItemKind::game)))
    return candidate;
  const std::string& body = candidate.entries.front().entry.body;
  const std::size_t rival = rival_starts_at(body);
  candidate.replays.emplace_back(body.substr(0, rival), kinds_);
  if (rival < body.size()) candidate.replays.emplace_back(body.substr(rival), kinds_);
  return candidate;
}

std::vector<Named> Importer::verify(Candidate& candidate) {
  for (; !candidate.replays.empty(); candidate.replays.pop_front()) {
    if (candidate.replays.front().advance(ticks_in_a_piece)) return {};
    const Reading<VerifiedReplay> replay = candidate.replays.front().finish();
    const Entry& game = candidate.entries.front().entry;
    const Recording* const recording = replay && replay->value.whole ? &replay->value.recording : nullptr;
    if (recording == nullptr || !recording->has_rules() || recording->kind->name != game.text("game")) {
      leave_out(candidate.line, game);
      candidate_.reset();
      return {};
    }
  }
  ++count_.imported;
  std::vector<Named> entries = std::move(candidate.entries);
  candidate_.reset();
  return entries;
}

void Importer::leave_out(const Line& line, const Entry& game) {
  ++count_.left_out;
  Findings findings(faults());
  findings.warning(line, 1,
                   translate("This game is damaged or from a newer version, so it was left out: {0}. Export it again.",
                             {name_of_game(game, kinds_)}));
  warnings_ = findings.refusal().error().warnings;
}

float Importer::progress() const {
  constexpr float share_of_checking = 0.2F;
  const float read = static_cast<float>(end_ - std::min(reader_.rest().size(), end_)) / static_cast<float>(size_ + 1);
  return is_checked_ ? share_of_checking + (1 - share_of_checking) * read : share_of_checking * read;
}

}  // namespace gridcade::store
