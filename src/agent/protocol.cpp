#include "agent/protocol.hpp"

#include "formats/findings.hpp"

namespace gridcade::agent {
namespace {

bool is_note(std::string_view line) { return line.starts_with("# ") || line == "#"; }

std::string_view without_return(std::string_view line) {
  return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

}  // namespace

std::string question_for(const CatalogEntry& game, const AnyState& now, PlayerId player) {
  const AgentParts& parts = game.parts->agent;
  JsonWriter json;
  now.write_members(json.begin_object());
  parts.write_more(now, json.number("you", number_of(player)));
  if (parts.grid != nullptr) {
    const Grid<char> grid = parts.grid(now);
    const auto width = static_cast<std::size_t>(grid.size().cols);
    json.begin_list("grid");
    for (int row = 0; row < grid.size().rows; ++row) json.text({}, {&grid[{row, 0}], width});
    json.end_list();
  }
  json.begin_list("legal");
  for (const Command& command : parts.legal_commands(now, player)) json.text({}, to_text(command));
  return json.end_list().end_object().result();
}

std::expected<std::optional<Command>, std::string> read_answer(std::string_view answer, const CatalogEntry& game,
                                                               const AnyState& now, PlayerId player) {
  std::vector<const Verb*> own_verbs;
  for (const Verb* verb : game.kind->verbs) {
    if (!verb->name.starts_with("2:")) own_verbs.push_back(verb);
  }
  const auto refusal = [answer](const std::string& fault) {
    return std::unexpected(translate("The program answered {0}. {1}", {quote(answer), fault}));
  };
  const auto read = read_bare_command(answer, own_verbs);
  if (!read) return refusal(read.error());
  std::optional<Command> command = *read;
  if (!command) return command;
  if (player == PlayerId::second) command = game.parts->agent.for_second_player(*command);
  const auto objection = game.kind->objection;
  if (const auto fault = objection != nullptr ? objection(now, commands_of(command)) : std::nullopt)
    return refusal(*fault);
  return command;
}

OutputReader::Piece OutputReader::take(std::string_view output) {
  unread_ += output;
  Piece piece;
  std::string_view rest = unread_;
  while (!rest.empty() && piece.answer && !*piece.answer) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    const std::string_view line = without_return(rest.substr(0, end));
    if (!is_note(line) && line.size() > longest_answer) {
      piece.answer =
          std::unexpected(translate("The program wrote more than {0} bytes with no line break.", {longest_answer}));
    } else if (is_note(line) && bytes_since_answer_ + end > most_output_bytes) {
      piece.answer = std::unexpected(translate("The program printed more than {0} bytes for one decision. Print less.",
                                               {Insert::grouped(most_output_bytes)}));
    } else if (end == rest.size()) {
      break;
    } else if (is_note(line)) {
      piece.notes.emplace_back(line.substr(std::min(line.size(), 2UZ)));
      bytes_since_answer_ += end + 1;
    } else {
      piece.answer = std::string(line);
      bytes_since_answer_ = 0;
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  unread_.erase(0, unread_.size() - rest.size());
  return piece;
}

}  // namespace gridcade::agent
