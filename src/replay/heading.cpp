#include "replay/heading.hpp"

#include <algorithm>
#include <limits>

#include <ranges>
#include "formats/options.hpp"

namespace gridcade {
namespace {

constexpr std::size_t most_maps = 3;

/// Gathers the lines of a heading. Each function gives what was wrong with its line, if anything.
class Heading {
 public:
  using Fault = std::optional<std::string>;

  explicit Heading(std::span<const GameKind* const> kinds) : kinds_(kinds) {}

  Fault take(const Line& line) {
    if (const std::optional<std::string_view> row = unfenced(line); row && !setup.files.empty()) {
      setup.files.back().append(*row) += '\n';
      return std::nullopt;
    }
    if (read_label_line(line, label)) return std::nullopt;
    const std::vector<Word> words = words_of(line, 4);
    const auto is = [&](std::string_view name, std::size_t count) {
      return words.size() == count && words[0].text == name;
    };
    if (is("gridcade", 3) && opens_replay(line)) return check_version(words[2].text, replay_format_version);
    if (is("game", 3) && kind == nullptr) return take_game(words[1].text, words[2].text);
    if (words.size() > 2 && words[0].text == "option" && kind != nullptr) return take_option(words[1].text, line);
    if (is("seed", 2)) {
      const auto seed = read_seed(words[1].text);
      setup.seed = seed.value_or(Seed{});
      return seed ? Fault() : seed.error();
    }
    if (is("practice", 2) && (words[1].text == "yes" || words[1].text == "no")) {
      practice = words[1].text == "yes";
    } else if (is("map", 1) && setup.files.size() < most_maps) {
      setup.files.emplace_back();
      map_lines.push_back(line.number);
    } else if (is("play", 1) && kind != nullptr) {
      complete = true;
      if (const std::optional<Conflict> conflict = conflict_of(*kind, setup)) return translate(conflict->cause);
    } else {
      return translate("This line does not belong here in a replay. Get a fresh copy of the file.");
    }
    return std::nullopt;
  }

  const GameKind* kind = nullptr;
  Setup setup;
  Label label;
  std::vector<int> map_lines;
  bool practice = false;
  bool complete = false;

 private:
  static std::string too_new(std::string_view what) {
    return translate("This replay is from a newer version of Gridcade ({0}). Open it with that version.", {what});
  }

  static Fault check_version(std::string_view text, int newest) {
    const auto version = parse_number(text, 1, std::numeric_limits<std::int64_t>::max());
    if (!version) return translate("{0} is not a version. Get a fresh copy of the file.", {quote(text)});
    return *version > newest
               ? Fault(too_new(translate("it has version {0}, and this reads up to {1}", {*version, newest})))
               : Fault();
  }

  Fault take_game(std::string_view name, std::string_view version) {
    const auto found = std::ranges::find(kinds_, name, &GameKind::name);
    if (found == kinds_.end()) return too_new(translate("there is no game {0} here", {quote(name)}));
    kind = *found;
    for (const Option* option : kind->options) setup.leave_out(*option);
    setup.rules_version = static_cast<int>(parse_number(version, 1, kind->newest_rules_version).value_or(1));
    return check_version(version, kind->newest_rules_version);
  }

  Fault take_option(std::string_view name, const Line& line) {
    constexpr std::size_t most_words = 20;
    std::string text;
    for (const Word& word : words_of(line, most_words) | std::views::drop(2)) add_to_list(text, word.text, ",");
    const auto option = std::ranges::find(kind->options, name, &Option::name);
    if (option == kind->options.end()) return too_new(translate("there is no option {0} here", {quote(name)}));
    const auto value = read_option(**option, text);
    if (!value) return value.error();
    setup.choose(**option, *value);
    return std::nullopt;
  }

  std::span<const GameKind* const> kinds_;
};

/// Reports each faulty map's errors at their places in the replay.
void report_maps(const Heading& heading, Findings& findings) {
  for (std::size_t index = 0; index < heading.setup.files.size(); ++index) {
    Setup alone = heading.setup;
    alone.files = {heading.setup.files[index]};
    for (const Diagnostic& error : diagnostics_of(heading.kind->start(alone)).errors) {
      findings.error({heading.map_lines[index] + error.place.line, {}}, error.place.column + 1, error.message);
    }
  }
}

}  // namespace

bool opens_replay(const Line& line) { return first_words(line, 2) == "gridcade replay"; }

Label label_in(std::string_view text) {
  Label label;
  LineReader reader(text);
  if (!opens_replay(reader.next().value_or(Line{}))) return label;
  while (read_label_line(reader.next().value_or(Line{}), label)) continue;
  return label;
}

std::optional<Recording> read_heading(LineReader& reader, std::span<const GameKind* const> kinds, Findings& findings) {
  Heading heading(kinds);
  for (Line last; !heading.complete;) {
    const std::optional<Line> line = reader.next();
    const Heading::Fault fault = line ? heading.take(*line) : std::nullopt;
    last = line.value_or(last);
    if (!line || (fault && reader.is_cut_short() && last.number > 1)) {
      findings.error(last, 1, translate("The replay is cut off before its game begins. Get a fresh copy of the file."));
    } else if (fault) {
      findings.error(last, 1, *fault);
    }
    if (findings.has_errors()) return std::nullopt;
  }
  const Reading<AnyState> start = heading.kind->start(heading.setup);
  if (!start) {
    report_maps(heading, findings);
    return std::nullopt;
  }
  Recording recording = new_recording(*heading.kind, std::move(heading.setup), start->value);
  recording.practice = heading.practice;
  recording.label = std::move(heading.label);
  return recording;
}

}  // namespace gridcade
