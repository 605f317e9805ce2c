// A libFuzzer target for each reader. One program holds them all, and GRIDCADE_FUZZ_TARGET names the one to run.
#include <algorithm>

#include "catalog/address.hpp"
#include "catalog/arcade/kind.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "checks.hpp"
#include "classroom/csv.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/roster.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "code/program.hpp"
#include "decoding/to_utf8.hpp"
#include "editor/arcade/editor_rules.hpp"
#include "editor/maze/editor_rules.hpp"
#include "fake_storage.hpp"
#include "formats/arcade/map.hpp"
#include "formats/escapes.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "formats/maze/map.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "formats/mosaic/tile_list.hpp"
#include "formats/options.hpp"
#include "play/title.hpp"
#include "store/importer.hpp"
#include "store/merge.hpp"

namespace gridcade::fuzz {
namespace {

void check_rewriting(std::string_view bytes, auto read, auto write) {
  const auto first = read(bytes);
  if (!first) return;
  const auto second = read(write(first->value));
  require(second && second->value == first->value, "what was read is written and read again as the same");
  require(second->warnings.empty(), "a clean file draws no warning");
}

/// The editor opens what the game refuses too.
void check_editing(std::string_view bytes, const editor::MapEditorRules& rules, auto read) {
  const auto map = read(bytes);
  const std::optional<editor::Symbols> symbols = rules.read(bytes);
  require(symbols || !map, "the editor opens every playable map");
  if (!symbols) return;
  const std::string text = rules.write(*symbols);
  require(rules.read(text) == symbols, "a draft is written and read again as the same");
  const editor::Inspection inspection = rules.inspect(*symbols);
  check_message(inspection.verdict);
  for (const std::vector<Cell>* cells : {&inspection.unreachable, &inspection.dead_ends, &inspection.route}) {
    for (const Cell cell : *cells) require(symbols->size().contains(cell), "the editor marks only cells of the map");
  }
  if (map) require(inspection.is_playable && read(text)->value == map->value, "the editor keeps a map as it is");
}

void arcade_map(std::string_view bytes) {
  check_rewriting(bytes, read_arcade_map, write_arcade_map);
  check_editing(bytes, arcade::editor_rules(), read_arcade_map);
  check_game_file(arcade::kind(), bytes);
}

void maze_map(std::string_view bytes) {
  check_rewriting(bytes, read_maze_map, write_maze_map);
  check_editing(bytes, maze::editor_rules(), read_maze_map);
  check_game_file(maze::kind(), bytes);
}

void tile_list(std::string_view bytes) {
  check_rewriting(bytes, read_tile_list, write_tile_list);
  check_game_file(mosaic::kind(), bytes);
}

void puzzle(std::string_view bytes) {
  if (const auto text = check_text(bytes, limits::map_bytes)) check_rewriting(*text, read_puzzle, write_puzzle);
  check_game_file(mosaic::kind(), bytes);
}

void play_script(const GameKind& kind, const Setup& setup, const CommandList& script) {
  Recording recording = new_recording(kind, setup);
  const AnyState& now = recording.timeline.now();
  bool is_legal = true;  // the rules must bear an illegal move, though no replay holds one
  std::size_t next = 0;
  for (std::vector<Command> due; now.tick() < ticks_played && !now.is_last(); due.clear()) {
    for (; next < script.size() && script[next].tick == now.tick(); ++next) {
      due.push_back(script[next].command);
      is_legal = is_legal && (kind.objection == nullptr || !kind.objection(now, due));
    }
    recording.timeline.play(due);
  }
  if (is_legal) check_round_trip(recording);
}

void commands(std::string_view bytes) {
  const auto write = [](const CommandList& script) {
    std::string text;
    for (const TimedCommand& command : script.all()) append_command(command, text);
    return text;
  };
  for (const GameKind* kind : all_kinds()) {
    const auto read = [kind](std::string_view text) { return read_commands(text, kind->verbs); };
    const Reading<std::string> found = find_commands(std::string(bytes), kind->verbs);
    if (!check_reading(found)) continue;
    const auto script = read(found->value);
    const auto as_it_is = read(bytes);
    require(!as_it_is || (script && write(script->value) == write(as_it_is->value)),
            "plain commands are found as they are");
    if (!check_reading(script) || script->value.empty()) continue;
    require(write(read(write(script->value))->value) == write(script->value),
            "commands are written and read again as the same");
    Setup setup = built_in_setup(*kind);
    setup.choose(maze::mode_option, static_cast<int>(bytes.size() % maze::mode_names.size()));
    play_script(*kind, setup, script->value);
  }
}

void recording(std::string_view bytes) {
  if (!check_text(bytes, limits::recording_bytes)) return;
  Reading<std::string> found = find_record(std::string(bytes));
  if (check_reading(found)) check_recording(std::move(found->value));
}

std::string fragment_of(const GameKind& kind, const Address& address) {
  const Plan& plan = address.plan;
  std::string text = format("game={}", {kind.name});
  for (const Option* option : kind.options) {
    text += format("&{}={}", {option->name, write_option(*option, plan.options.value_of(*option))});
  }
  const auto* const index = std::get_if<std::size_t>(&plan.map);
  if (index == nullptr) {
    text += "&endless=yes";
  } else if (kind.tour != nullptr) {
    text += format("&level={}", {*index + 1});
  }
  if (plan.fixes_seed) text += format("&seed={}", {std::to_underlying(plan.options.seed)});
  if (address.daily)
    text += (address.daily->series->puzzles != nullptr ? "&puzzle=" : "&daily=") + to_text(address.daily->date);
  return text;
}

void address(std::string_view fragment) {
  constexpr Date today{20261225};
  const std::vector<const GameKind*> kinds = all_kinds();
  const Address first = read_address(fragment, kinds, today);
  for (const std::string& complaint : first.complaints) check_message(complaint);
  const GameKind& kind = *kinds.at(first.game);
  if (!first.remark.empty()) check_message(first.remark);
  const std::string text = fragment_of(kind, first);
  const Address second = read_address(text, kinds, today);
  require(second.complaints.empty() && fragment_of(*kinds.at(second.game), second) == text,
          "an address is written and read again as the same");

  Setup setup = first.plan.options;
  if (const auto* const index = std::get_if<std::size_t>(&first.plan.map))
    setup.files = built_in_setup(kind, *index).files;
  if (first.daily) setup = finished(make_daily_setup(kind, *first.daily, {}));
  require(!first.daily || daily_game_of(kind, setup) == first.daily, "a daily game is known for one");
  check_play(new_recording(kind, setup));
}

void check_entry(std::string_view bytes) {
  const store::Entry entry(bytes);
  const store::Entry again(entry.to_text());
  require(again.text("title") == entry.text("title") && again.number("time") == entry.number("time"),
          "an entry keeps its fields");
  require(printable(entry.text("title")) == entry.text("title"), "a field is safe to show");
  require(!store::unwrap_version_1(bytes), "an entry with no checksum is not read");
}

/// Returns whether it was accepted.
bool import_into(test::FakeDatabase& database, const std::string& text) {
  const std::vector<const GameKind*> kinds = all_kinds();
  store::Importer importer(text, kinds);
  while (const std::optional<std::vector<store::Named>> entries = importer.advance()) {
    require(importer.progress() >= 0 && importer.progress() <= 1, "progress runs from 0 to 1");
    test::transact(database, [&](store::Transaction& transaction) {
      for (const store::Named& named : *entries) merge(transaction, {named, store::Source::file});
      return true;
    });
  }
  for (const Diagnostic& error : importer.faults().errors) check_message(error.message);
  return importer.faults().errors.empty();
}

void stored_data(std::string_view bytes) {
  check_entry(bytes);
  const auto text = check_text(bytes, limits::export_bytes);
  if (!text || !store::is_export(*text)) return;
  test::FakeDatabase database;
  if (!import_into(database, std::string(*text))) {
    require(database.rows.empty(), "a refused import changes nothing");
    return;
  }
  const std::string exported = export_of(database);
  require(import_into(database, exported) && export_of(database) == exported,
          "importing one's own export adds nothing");
  test::FakeDatabase other;
  require(import_into(other, exported), "an export is imported");
  for (const store::ItemKind kind : {store::ItemKind::game, store::ItemKind::draft, store::ItemKind::map}) {
    require(
        std::ranges::equal(database.items(kind), other.items(kind), {}, &store::Entry::to_text, &store::Entry::to_text),
        "an export is imported as the same");
  }

  for (const store::Entry& map : database.items(store::ItemKind::map)) check_reading(open_map(map.body, all_kinds()));
  for (const store::Entry& game : database.items(store::ItemKind::game)) {
    for (const GameKind* kind : all_kinds()) play::title_of(*kind, game);
    check_recording(game.body);
  }
}

void task(std::string_view bytes) {
  const auto text = check_text(bytes, limits::recording_bytes);
  if (!text) return;
  if (const auto coded = classroom::read_code(*text, all_kinds()))
    require(code_of(*coded, all_kinds()).has_value(), "a task that came from a code has one");
  const Reading<classroom::Task> first = classroom::read_task(*text, all_kinds());
  if (!check_reading(first)) return;
  const Reading<classroom::Task> second = classroom::read_task(write_task(first->value), all_kinds());
  require(
      second && identity_of(second->value) == identity_of(first->value) && second->value.title == first->value.title,
      "a task is written and read again as the same");
}

void hand_in(std::string_view bytes) {
  const std::vector<const GameKind*> kinds = all_kinds();
  for (classroom::Arrival& arrival : classroom::arrivals_in("file", Accepted{std::string(bytes)}, 9)) {
    if (std::holds_alternative<classroom::FoundLink>(arrival.content)) continue;
    classroom::Solutions solutions;
    classroom::HandInReader reader("file", std::get<classroom::Text>(std::move(arrival.content)), kinds, solutions);
    for (int steps = 0; reader.advance(); ++steps) {
      if (steps > 100) return;  // a short text may claim hours of play
    }
    const classroom::Row& row = reader.row();
    if (!row.score) check_message(row.problem);
    const std::string csv = classroom::write_csv({&row, 1}, "", ',');
    require(std::ranges::count(csv, '\n') == 2, "a row is one line");
    const classroom::Row stored = classroom::read_row(entry_of(row));
    require(classroom::write_csv({&stored, 1}, "", ',') == csv, "a row is stored whole");
  }
}

void links(std::string_view text) {
  for (const classroom::FoundLink& link : classroom::find_file_links(text)) {
    require(percent_encoded(link.payloads.back()) == link.payloads.back(),
            "a link's payload has only the characters of one");
  }
  if (const std::optional<std::string_view> fragment = classroom::find_fragment(text)) address(*fragment);
  check_reading(classroom::file_in({std::string(text), text.size() % 2 == 0}));
}

void roster(std::string_view bytes) {
  const auto pupils = classroom::read_roster(check_text(bytes, limits::map_bytes).value_or(""));
  if (!pupils) check_message(pupils.error());
  for (const std::string& name : pupils.value_or(std::vector<std::string>()))
    require(!name.empty() && !name.contains('\n'), "a name is one line");
}

void program(std::string_view bytes) {
  const auto read = code::read_program({"a.py", std::string(check_text(bytes, limits::map_bytes).value_or(""))});
  if (!read) {
    check_message(read.error());
    return;
  }
  const auto linked = code::read_program({"", write_for_link(*read)});
  require(!linked || linked->exercise == read->exercise, "a link keeps a program's exercise");
}

void agent_output(std::string_view bytes) {
  Recording game = new_recording(*all_kinds()[bytes.size() % 3], built_in_setup(*all_kinds()[bytes.size() % 3]));
  agent::Match match(std::move(game), {agent::Program{}}, 100);
  while (!match.is_over() && !bytes.empty()) {
    if (!match.awaits_answer() && !match.next_question()) match.play_tick();
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (!match.awaits_answer()) continue;
    match.take_output(line);
    bytes.remove_prefix(line.size());
  }
  const std::string replay = write_recording(match.recording());
  const Reading<VerifiedReplay> read = ReplayVerifier(replay, all_kinds()).finish();
  require(read && write_recording(read->value.recording) == replay, "whatever an agent writes, its replay is verified");
}

struct Target {
  std::string_view name;
  void (*run)(std::string_view bytes);
};

/// Replays and logs come in by one door, and differ in their seeds.
constexpr auto targets = std::to_array<Target>({{"arcade-map", arcade_map},
                                                {"maze-map", maze_map},
                                                {"tile-list", tile_list},
                                                {"puzzle", puzzle},
                                                {"commands", commands},
                                                {"replay", recording},
                                                {"position-log", recording},
                                                {"address", address},
                                                {"links", links},
                                                {"task", task},
                                                {"hand-in", hand_in},
                                                {"roster", roster},
                                                {"program", program},
                                                {"agent-output", agent_output},
                                                {"stored-data", stored_data}});

const Target& chosen_target() {
  const char* const name = std::getenv("GRIDCADE_FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  const auto target = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
  require(target != targets.end(), "GRIDCADE_FUZZ_TARGET names a target");
  return *target;
}

}  // namespace
}  // namespace gridcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto& target = gridcade::fuzz::chosen_target();
  target.run(gridcade::to_utf8({data, size}));
  return 0;
}
