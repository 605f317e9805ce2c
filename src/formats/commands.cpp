#include "formats/commands.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace gridcade {
namespace {

std::string usage_of(const Verb& verb) {
  std::string usage(verb.name);
  for (const std::string_view parameter : verb.parameters) usage.append(" ").append(parameter);
  return usage;
}

std::string usage_of(Vocabulary verbs) {
  std::string usage;
  for (const Verb* verb : verbs) add_to_list(usage, usage_of(*verb));
  return usage;
}

std::optional<Tick> read_tick(const Line& line, const Word& word, Tick earliest, Findings& findings) {
  const bool is_number = std::ranges::all_of(word.text, [](char digit) { return digit >= '0' && digit <= '9'; });
  const std::optional<std::int64_t> tick = parse_number(word.text, 0, tick_limit - 1);
  if (!is_number) {
    findings.error(line, word.column,
                   translate("{0} is not a tick. Start the line with a whole number from 0, then the command.",
                             {quote(word.text)}));
  } else if (!tick) {
    findings.error(line, word.column,
                   translate("This tick is past the limit of 24 hours of play. The last is {0}.", {tick_limit - 1}));
  } else if (*tick < earliest) {
    findings.error(
        line, word.column,
        translate("Tick {0} comes after tick {1}. Put the lines in the order of their ticks.", {*tick, earliest}));
  } else {
    return static_cast<Tick>(*tick);
  }
  return std::nullopt;
}

/// `words` starts with the verb, and is not empty. `before` names what the line has before that, if anything.
std::optional<Command> read_action(const Line& line, std::span<const Word> words, std::string_view before,
                                   Vocabulary verbs, Findings& findings) {
  auto verb =
      words.size() == 2 ? std::ranges::find(verbs, words[0].text + ' ' + words[1].text, &Verb::name) : verbs.end();
  if (verb != verbs.end()) return Command{*verb};
  verb = std::ranges::find(verbs, words.front().text, &Verb::name);
  if (verb == verbs.end()) {
    findings.error(
        line, words.front().column,
        translate("{0} is not a command of this game. Use one of: {1}.", {quote(words.front().text), usage_of(verbs)}));
    return std::nullopt;
  }
  Command command{*verb};
  const std::size_t count = command.verb->parameters.size();
  const std::int64_t largest = command.verb->largest_argument;
  if (words.size() != count + 1) {
    findings.error(line, words[std::min(count + 1, words.size() - 1)].column,
                   translate("This command has the wrong number of parts. Write it as: {0}.",
                             {format("{}{}{}", {before, before.empty() ? "" : " ", usage_of(**verb)})}));
    return std::nullopt;
  }
  for (std::size_t index = 0; index < count; ++index) {
    const Word& word = words[index + 1];
    const std::optional<std::int64_t> number = parse_number(word.text, -largest - 1, largest);
    if (!number) {
      findings.error(line, word.column,
                     translate("{0} cannot be the {1}. Use a small whole number.",
                               {quote(word.text), command.verb->parameters[index]}));
      return std::nullopt;
    }
    command.arguments[index] = static_cast<std::int32_t>(*number);
  }
  return command;
}

}  // namespace

std::optional<TimedCommand> read_command(const Line& line, Vocabulary verbs, Tick earliest, Findings& findings) {
  // The tick, the verb, its arguments, and one more to notice a surplus.
  const std::vector<Word> words = words_of(line, Command().arguments.size() + 3);
  if (words.size() < 2) {
    findings.error(line, 1, translate("A line needs a tick and then one of: {0}.", {usage_of(verbs)}));
    return std::nullopt;
  }
  const std::optional<Tick> tick = read_tick(line, words.front(), earliest, findings);
  if (!tick) return std::nullopt;
  const std::optional<Command> command = read_action(line, std::span(words).subspan(1), "TICK", verbs, findings);
  if (!command) return std::nullopt;
  return TimedCommand{*tick, *command};
}

std::expected<std::optional<Command>, std::string> read_bare_command(std::string_view text, Vocabulary verbs) {
  const Line line{1, text};
  const std::vector<Word> words = words_of(line, Command().arguments.size() + 2);
  if (words.empty()) return std::nullopt;
  Findings findings;
  if (const std::optional<Command> command = read_action(line, words, "", verbs, findings)) return command;
  return std::unexpected(findings.refusal().error().errors.front().message);
}

std::string to_text(const Command& command) {
  std::string text(command.verb->name);
  for (const int argument : std::span(command.arguments).first(command.verb->parameters.size()))
    text.append(" ").append(std::to_string(argument));
  return text;
}

void append_command(const TimedCommand& timed, std::string& text) {
  text.append(std::to_string(timed.tick)).append(" ").append(to_text(timed.command)) += '\n';
}

Reading<CommandList> read_commands(std::string_view file, Vocabulary verbs, const Referee& referee) {
  const auto text = check_text(file, limits::recording_bytes);
  if (!text) return std::unexpected(text.error());

  Findings findings;
  CommandList commands;
  LineReader reader(*text);
  for (std::optional<Line> line; !findings.is_full() && (line = reader.next());) {
    const std::vector<Word> first = words_of(*line, 1);
    if (first.empty() || first.front().text.starts_with('#')) continue;
    const Tick earliest = commands.empty() ? 0 : commands[commands.size() - 1].tick;
    const std::optional<TimedCommand> command = read_command(*line, verbs, earliest, findings);
    if (!command) continue;
    commands.add(*command);
    // After one fault, the game is no longer the one that the author meant.
    if (std::optional<std::string> objection = referee && !findings.has_errors() ? referee(*command) : std::nullopt) {
      findings.error(*line, words_of(*line, 2).back().column, std::move(*objection));
    }
  }
  return findings.conclude(std::move(commands));
}

}  // namespace gridcade
