// The `gridcade` tool's command line.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "cli/check.hpp"
#include "cli/generate.hpp"
#include "cli/league.hpp"
#include "cli/run.hpp"
#include "cli/solve.hpp"
#include "cli/verify.hpp"
#include "formats/text.hpp"
#include "replay/names.hpp"

namespace gridcade::cli {
namespace {

void add_game_argument(CLI::App& command, const CatalogEntry*& game) {
  std::vector<std::string> names;
  for (const CatalogEntry& entry : catalog()) names.emplace_back(entry.kind->name);
  const auto choose = [&game](const std::string& name) {
    game = &*std::ranges::find(catalog(), name, [](const CatalogEntry& entry) { return entry.kind->name; });
  };
  command.add_option_function<std::string>("GAME", choose, "The game")->required()->check(CLI::IsMember(names));
}

std::string help_for(const GameKind& kind, const Option& option) {
  if (&option == &deaths_option) return "on (the default), or off for practice";
  if (&option == &players_option) return "1 (the default), or 2: Versus in arcade, and a duel in mosaic";
  const std::span<const OptionHelp> all = entry_of(kind).parts->option_help;
  const auto help = std::ranges::find(all, &option, &OptionHelp::option);
  return format("In {}: {}", {kind.name, help != all.end() ? help->text : option.name});
}

void add_game_option(CLI::App& command, const GameKind& kind, const Option& option, GameFlags& flags) {
  const std::string name(option.name);
  if (command.get_option_no_throw("--" + name) != nullptr) return;  // games may share an option

  const auto choose = [&flags, name](const std::string& text) { flags.options[name] = text; };
  command.add_option_function<std::string>("--" + name, choose, help_for(kind, option))
      ->type_name(option.names.empty() ? "N" : "NAME");
}

struct Range {
  int least;
  int most;
  const char* remark = "";
};
constexpr Range any_tick{0, tick_limit, " (24 hours)"};

/// CLI11 would read a number with a leading zero as octal.
template <class Number>
CLI::Option* add_number_option(CLI::App& command, const std::string& name, std::optional<Number>& value, Range range,
                               const std::string& help) {
  const auto read = [&value, name, range](const std::string& text) {
    const auto number = parse_number(text, range.least, range.most);
    if (!number) {
      throw CLI::ValidationError(
          name, format("Use a whole number from {} to {}{}.", {range.least, range.most, range.remark}));
    }
    value = static_cast<Number>(*number);
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_name_option(CLI::App& command, const std::string& flag, std::string& name, const std::string& help) {
  const auto read = [&name, flag](const std::string& text) {
    const auto clean = clean_name(text);
    if (!clean) throw CLI::ValidationError(flag, clean.error());
    name = *clean;
  };
  command.add_option_function<std::string>(flag, read, help)->type_name("TEXT");
}

CLI::Option* add_seed_option(CLI::App& command, std::string& seed) {
  return command.add_option("--seed", seed, "From 0 (the default) to 4294967295")->type_name("N");
}

CLI::Option* add_bot_option(CLI::App& command, const std::string& flag, std::optional<BotKind>& bot,
                            const std::string& help) {
  const auto choose = [&bot](const std::string& name) { bot = name == "smart" ? BotKind::smart : BotKind::random; };
  return command.add_option_function<std::string>(flag, choose, help)->check(CLI::IsMember({"random", "smart"}));
}

CLI::App* add_generate(CLI::App& app, GenerateRequest& request) {
  CLI::App* const command = app.add_subcommand("generate", "Print a new map, or a day's map or puzzle");
  add_game_argument(*command, request.game);
  add_seed_option(*command, request.seed);
  command->add_option("--size", request.size, "Rows and columns, such as 21x19")->type_name("ROWSxCOLS");
  command->add_option("--daily", request.daily, "Print the map or puzzle of this date, such as 2026-12-25")
      ->type_name("DATE")
      ->excludes("--seed", "--size");
  return command;
}

void add_timeout_option(CLI::App& command, const std::string& flag, std::optional<std::chrono::milliseconds>& timeout,
                        const std::string& help) {
  const auto read = [&timeout, flag](double seconds) {
    if (std::isnan(seconds) || seconds < 0.001 || seconds > 86'400)
      throw CLI::ValidationError(flag, "Use a number of seconds from 0.001 to 86400.");
    timeout = std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
  };
  command.add_option_function<double>(flag, read, help)->type_name("SECONDS");
}

void add_games(CLI::App& command, GamesRequest& request) {
  add_game_argument(command, request.game);
  CLI::Option* const map =
      command.add_option("--map,--tiles", request.map, "Play on this map, tile list or puzzle")->type_name("FILE");
  CLI::Option* const seed = add_seed_option(command, request.flags.seed);
  CLI::Option* const endless =
      command.add_flag("--endless", request.flags.endless, "Play on boards that the seed makes")->excludes(map);
  command.add_option("--daily", request.flags.daily, "Play the daily game of this date, such as 2026-12-25")
      ->type_name("DATE")
      ->excludes(map, seed, endless);
  for (const GameKind* kind : all_kinds()) {
    for (const Option* option : kind->options) add_game_option(command, *kind, *option, request.flags);
  }

  add_number_option(command, "--games", request.games, {1, 1'000'000},
                    "Play this many games, with the seeds from --seed on")
      ->excludes("--daily");
  add_number_option(command, "--ticks", request.ticks, any_tick, "Stop after this many ticks (60 a second)");
  add_timeout_option(command, "--move-timeout", request.move_timeout,
                     "A program's time for each answer; 5 unless given");
  add_timeout_option(command, "--start-timeout", request.start_timeout,
                     "Its time for the first answer; 30, or --move-timeout if only that is given");
}

void add_players(CLI::App& command, RunRequest& request) {
  CLI::Option_group* const player = command.add_option_group("Player");
  player->require_option(1);
  add_bot_option(*player, "--bot", request.bot, "Let a bot play, on both sides of a game for two");
  CLI::Option* const inputs =
      player->add_option("--inputs", request.inputs, "Play these commands: TICK COMMAND on each line")
          ->type_name("FILE");
  player
      ->add_option("--exec", request.programs.front(), "Let a program play: it reads a state a line, and answers each")
      ->type_name("COMMAND");
  add_bot_option(command, "--bot2", request.second_bot, "Let this bot be the second player")
      ->excludes(inputs, "--opponent");
  command.add_option("--exec2", request.programs.back(), "Let this program be the second player")
      ->type_name("COMMAND")
      ->excludes(inputs, "--opponent", "--bot2");
}

void add_run(CLI::App& app, RunRequest& request) {
  CLI::App* const command = app.add_subcommand("run", "Play a game without a window and print its last state as JSON");
  add_games(*command, request);
  command->add_option("--record", request.record, "Write the replay to this file; with --games, to this folder")
      ->type_name("FILE");
  add_name_option(*command, "--name", request.label.name, "The player's name, which the replay keeps");
  add_name_option(*command, "--task", request.label.task, "The task's title, which the replay keeps");
  command->add_flag("--trace", request.trace, "Print every state from tick 0, a line each");
  add_players(*command, request);
}

CLI::App* add_league(CLI::App& app, LeagueRequest& request) {
  CLI::App* const command =
      app.add_subcommand("league", "Let programs play the same games, or each other, and print their table");
  add_games(*command, request);
  command->add_option("--record", request.record, "Write the replays to this folder")->type_name("FOLDER");
  command->add_option("--agent", request.agents, "A program and its name; give one for each")
      ->required()
      ->type_name("NAME=COMMAND");
  return command;
}

CLI::App* add_check(CLI::App& app, CheckRequest& request) {
  CLI::App* const command = app.add_subcommand("check", "Read maps, and say what is in each or what is wrong with it");
  command->add_option("FILE", request.paths, "Maps, or folders of them")->required()->type_name("");
  command->add_flag("--json", request.json, "Print a line of JSON for each");
  return command;
}

CLI::App* add_solve(CLI::App& app, SolveRequest& request) {
  CLI::App* const command =
      app.add_subcommand("solve", "Print the commands that win a maze, or play a puzzle to its best score");
  command->add_option("FILE", request.path, "A Key Maze map or a Mathmosaic puzzle")->required()->type_name("");
  add_seed_option(*command, request.flags.seed);
  for (const auto& [kind, option] : solve_options()) add_game_option(*command, *kind, *option, request.flags);
  command->add_flag("--json", request.json, "Print JSON, which also says what has been proved");
  return command;
}

CLI::App* add_verify(CLI::App& app, VerifyRequest& request) {
  CLI::App* const command =
      app.add_subcommand("verify", "Play replays or position logs again, check them, and print each one's last state");
  command->add_option("REPLAY", request.paths, "Replays, position logs, texts with links in them, or folders of these")
      ->required()
      ->type_name("");
  CLI::Option* const at =
      add_number_option(*command, "--at", request.at, any_tick, "Print the state at this tick instead");
  CLI::Option* const table =
      command->add_flag("--table", request.table, "Print a summary instead, with tabs between its columns")
          ->excludes(at);
  CLI::Option* const csv = command->add_flag("--csv", request.csv, "Print the class's table instead, for a spreadsheet")
                               ->excludes(at, table);
  const auto read_separator = [&request](const std::string& text) {
    const std::string sign = text == "tab" || text == "\\t" ? "\t" : text;
    if (sign.size() != 1 || !std::string_view(",;\t|:").contains(sign))
      throw CLI::ValidationError("--separator", "Use a comma, a semicolon, a colon, | or the word tab.");
    request.separator = sign.front();
  };
  command->add_option_function<std::string>("--separator", read_separator, "Between the columns; a comma unless given")
      ->type_name("SIGN")
      ->needs(csv);
  command->add_option("--for", request.expected, "The expected task, as a link, a code or a file")->type_name("TASK");
  return command;
}

CLI::App* add_convert(CLI::App& app, std::string& path) {
  CLI::App* const command = app.add_subcommand("convert", "Print a maze replay as a position log");
  command->add_option("REPLAY", path, "A maze replay")->required()->type_name("");
  command->add_option("--to", "The format to write")->required()->check(CLI::IsMember({"log"}));
  return command;
}

Exit dispatch(int argc, char** argv) {
  CLI::App app("Gridcade's games without a window. A FILE of - is standard input.", "gridcade");
  app.set_version_flag("--version", "gridcade " GRIDCADE_VERSION);
  app.footer("Exit status: 0 fine, 1 input refused or not verified, 2 wrong usage.");
  app.require_subcommand(1);
  RunRequest run_request;
  add_run(app, run_request);
  LeagueRequest league_request;
  const CLI::App* const league_command = add_league(app, league_request);
  CheckRequest check_request;
  const CLI::App* const check_command = add_check(app, check_request);
  SolveRequest solve_request;
  const CLI::App* const solve_command = add_solve(app, solve_request);
  VerifyRequest verify_request;
  const CLI::App* const verify_command = add_verify(app, verify_request);
  std::string convert_path;
  const CLI::App* const convert_command = add_convert(app, convert_path);

  GenerateRequest generate_request;
  const CLI::App* const generate_command = add_generate(app, generate_request);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
    return Exit::fine;
  } catch (const CLI::ParseError& error) {
    return complain_of_usage(error.what());
  }
  if (generate_command->parsed()) return generate(generate_request);
  if (league_command->parsed()) return league(league_request);
  if (solve_command->parsed()) return solve(solve_request);
  if (verify_command->parsed()) return verify(verify_request);
  if (convert_command->parsed()) return convert_to_log(convert_path);
  return check_command->parsed() ? check(check_request) : run(run_request);
}

}  // namespace
}  // namespace gridcade::cli

int main(int argc, char** argv) try {
  const gridcade::cli::Exit status = gridcade::cli::dispatch(argc, argv);
  if (std::cout.flush()) return std::to_underlying(status);
  std::cerr << "gridcade: the output could not be written.\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << "gridcade: " << error.what() << '\n';
  return 1;
}
