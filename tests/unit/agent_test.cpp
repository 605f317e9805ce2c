// A program's side of a game, with no transport: its output, its notes, its limits, and a league.
#include <doctest/doctest.h>

#include <set>
#include "agent/league.hpp"
#include "catalog/arcade/kind.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "classroom/task_code.hpp"
#include "exercises/exercise.hpp"
#include "replay/verifier.hpp"

namespace gridcade::agent {
namespace {

Recording corridor_game() {
  Setup setup;
  setup.files = {"1 4\nS..T\n"};
  return new_recording(maze::kind(), setup);
}

/// Each question gets the next output, and the last one is repeated.
Match played_with(Match match, const std::vector<std::string>& outputs) {
  for (std::size_t asked = 0; !match.is_over();) {
    if (!match.next_question()) match.play_tick();
    if (match.awaits_answer()) match.take_output(outputs[std::min(asked++, outputs.size() - 1)]);
    REQUIRE_FALSE(match.awaits_answer());
  }
  return match;
}

Match in_corridor(const std::vector<std::string>& outputs) {
  return played_with({corridor_game(), {Program{}}, tick_limit}, outputs);
}

doctest::String cause_in(const Match& match) { return match.failure().value_or(Failure{}).cause.c_str(); }

TEST_CASE("a program's output means the same in whatever pieces it comes") {
  const std::string_view output = "# one\r\n#\n#  two\nup\r\n\n# three\n#left\n";
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    Random random(Seed{seed}, Stream::bot);
    OutputReader reader;
    std::string heard;
    for (std::string_view rest = output; !heard.ends_with("left]") || !rest.empty();) {
      const std::string_view piece = rest.substr(0, static_cast<std::size_t>(random.below(9)));
      rest.remove_prefix(piece.size());
      const auto [notes, answer] = reader.take(piece);
      for (const std::string& note : notes) heard += "(" + note + ")";
      heard += answer.value().transform([](const std::string& line) { return "[" + line + "]"; }).value_or("");
    }
    CHECK(heard == "(one)()( two)[up][](three)[#left]");
  }
}

TEST_CASE("an answer may have 1,000 bytes, and the notes before it 100,000") {
  CHECK_FALSE(in_corridor({"right" + std::string(995, ' ') + "\r\n"}).failure());
  CHECK(cause_in(in_corridor({"right" + std::string(996, ' ') + "\n"})) == doctest::Contains("more than 1000 bytes"));
  CHECK_FALSE(in_corridor({"# " + std::string(99'990, 'a') + "\nright\n"}).failure());
  CHECK(cause_in(in_corridor({"# " + std::string(100'000, 'a')})) == doctest::Contains("Print less"));
}

TEST_CASE("a second line is an error at the next question, and none after the game's end") {
  const Match early = in_corridor({"right\nright\n"});
  CHECK(cause_in(early) == doctest::Contains("more than one line"));
  CHECK(early.now().tick() == 10);
  CHECK_FALSE(in_corridor({"right\n", "right\n# for later\n", "right\nbye\n"}).failure());
}

TEST_CASE("a program that gives no command is stopped only in a game that waits for one") {
  const Match silent = in_corridor({"\n"});
  CHECK(cause_in(silent) == doctest::Contains("has not started the game after 600"));
  CHECK(silent.now().tick() == 600);
  CHECK_FALSE(played_with({corridor_game(), {Program{}}, 2000}, {"right\n", "\n"}).failure());
  const Match tiles =
      played_with({new_recording(mosaic::kind(), {}), {Program{}}, tick_limit}, {"place 0 0 0 0\n", "\n"});
  CHECK(cause_in(tiles) == doctest::Contains("no command in 600"));
}

TEST_CASE("notes last until the next decision, and change nothing else in a replay") {
  const Match match = in_corridor({"# hello\x1b\n# mark 1 2\nright\n", "right\n", "#   end 7  \nright\n"});
  const std::string replay = write_recording(match.recording());
  const Reading<VerifiedReplay> read = ReplayVerifier(replay, all_kinds()).finish();
  REQUIRE(read);
  const AgentNotes& notes = read->value.recording.notes;
  CHECK(notes.at(PlayerId::first, 9).ends_with("\nmark 1 2\n"));
  CHECK(notes.at(PlayerId::first, 10).empty());
  CHECK(notes.at(PlayerId::first, 20) == "  end 7\n");
  CHECK_FALSE(replay.contains('\x1b'));
  CHECK(write_recording(read->value.recording) == replay);
  const std::string plain = write_recording(in_corridor({"right\n"}).recording());
  CHECK(replay.ends_with(plain.substr(plain.rfind("end "))));
  CHECK(ReplayVerifier(std::string(plain).insert(plain.rfind("end "), "note x\nnote 5 1 b\nnote 1 9 a\n"), all_kinds())
            .finish());
}

TEST_CASE("a game keeps only so many notes") {
  const Match match = played_with({corridor_game(), {Program{}}, 100}, {"# " + std::string(90'000, 'a') + "\nwait\n"});
  CHECK(match.recording().notes.is_full());
  CHECK(match.recording().notes.at(PlayerId::first, 50).empty());
  CHECK(write_recording(match.recording()).size() < most_note_bytes + most_output_bytes);
}

TEST_CASE("only a whole mark or path is drawn") {
  CHECK(cells_drawn_by({1, "path 1 2 -3 4"}) == std::vector<Coordinates>{{1, 2}, {-3, 4}});
  for (const char* text : {"mark 1", "mark 1 2 3 4", "path is 3", "path 1 2 3", "marks 1 2", "mark 1 99999"})
    CHECK(cells_drawn_by({1, text}).empty());
}

TEST_CASE("every legal command is accepted from either player, in every kind of game") {
  for (const CatalogEntry& entry : catalog()) {
    for (const int players : {1, 2}) {
      if (players == 2 && entry.kind == &maze::kind()) continue;
      Setup setup = built_in_setup(*entry.kind);
      if (players == 2) setup.choose(players_option, 2);
      Match match(new_recording(*entry.kind, setup), std::vector<Player>(static_cast<std::size_t>(players), Program{}),
                  3000);
      Random random(Seed{1}, Stream::bot);
      while (!match.is_over()) {
        const std::optional<Match::Question> question = match.next_question();
        if (!question) match.play_tick();
        if (!question) continue;
        const std::vector<Command> legal = entry.parts->agent.legal_commands(match.now(), question->player);
        REQUIRE_FALSE(legal.empty());
        match.take_output(to_text(random.one_of(legal)) + "\n");
      }
      CHECK(cause_in(match) == "");
    }
  }
}

TEST_CASE("a league ranks wins before few steps") {
  League league(maze::kind(), corridor_game().setup, 4, 2);
  const std::vector<std::vector<std::string>> agents{
      {"fly\n"}, {"right\n", "left\n", "right\n"}, {"wait\n"}, {"right\n"}};
  for (std::size_t index = 0; index < league.game_count(); ++index) {
    const League::Game game = league.game(index);
    CHECK(std::to_underlying(game.setup.seed) == index % 2);
    league.add_result(game, played_with(league.start(game, 100), agents[game.agents.front()]));
  }
  std::string table;
  for (const Standing& row : league.table()) table += format("{}:{}:{} ", {row.agent, row.wins, row.failures});
  CHECK(table == "3:2:0 1:2:0 2:0:0 0:0:2 ");
}

TEST_CASE("an opponent's failure is a win, and leaves the median alone") {
  Setup versus = built_in_setup(arcade::kind());
  versus.choose(players_option, 2);
  League league(arcade::kind(), versus, 3, 1);
  CHECK(league.game_count() == 6);
  league.add_result(league.game(0), played_with(league.start(league.game(0), 100), {"left\n", "fly\n"}));
  const Standing first = league.table().front();
  CHECK((first.agent == 0 && first.wins == 1 && first.scores.empty()));
}

TEST_CASE("an exercise's stars are those of its worst game that counts") {
  const std::vector<exercises::Grade> games{{3}, {0}, {2}, {3}, {3}};
  CHECK(stars_for(*exercises::find("corridor"), games) == 0);
  CHECK(stars_for(*exercises::find("wanderer"), games) == 2);
}

TEST_CASE("an exercise's last two games are fresh") {
  const auto start = [](std::size_t game, std::uint32_t fresh) {
    return start_game(*exercises::find("search"), game, Seed{fresh}).now().hash();
  };
  CHECK(start(2, 1) == start(2, 2));
  CHECK(start(3, 1) != start(3, 2));
  CHECK(start(3, 1) != start(4, 1));
}

TEST_CASE("every starting program has its hint, and the first exercise has all four ways") {
  for (const exercises::Exercise& exercise : exercises::all())
    CHECK(starting_program(exercise).contains(format("# {}\n", {exercise.hint.english()})));
  std::set<std::string> maps;
  for (std::size_t game = 0; game < exercises::games_in_a_check; ++game)
    maps.insert(start_game(exercises::all().front(), game, Seed{}).recording().setup.files.front());
  CHECK(maps.size() == 4);
}

TEST_CASE("only the module's searches are forbidden") {
  const exercises::Exercise& search = *exercises::find("search");
  CHECK(objection_to(search, "path = gridcade.shortest_path(state, goals)"));
  CHECK(objection_to(search, "from gridcade import distances"));
  CHECK_FALSE(objection_to(search, "distances = {}  # as gridcade.distances\ndef shortest_path(): pass"));
}

TEST_CASE("a code holds any choice of exercises, and is no game's code") {
  for (int chosen = 1; chosen < 1 << 12; chosen += 37) {
    const std::string code = code_of(classroom::ExerciseTask{chosen, 777});
    const classroom::ExerciseTask read =
        classroom::read_exercise_code(classroom::spaced_code(code)).value_or(classroom::ExerciseTask{});
    CHECK((read.exercises == chosen && read.handout == 777));
    CHECK_FALSE(classroom::read_code(code, all_kinds()));
  }
  CHECK_FALSE(classroom::read_exercise_code("7HVW400006AE"));
  CHECK_FALSE(classroom::read_exercise_code(""));
}

}  // namespace
}  // namespace gridcade::agent
