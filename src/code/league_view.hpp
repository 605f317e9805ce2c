// Several programs on the same games, or against each other, and their table.
#pragma once

#include "agent/league.hpp"
#include "code/program.hpp"
#include "code/view.hpp"

namespace gridcade::code {

inline constexpr std::size_t most_league_programs = 100;

class LeagueView final : public View {
 public:
  /// With an exercise, its first game is on offer too.
  LeagueView(Page page, const screens::Navigator& navigator, Python& python, std::vector<Program> programs,
             const exercises::Exercise* exercise = nullptr);

  void describe(Pane& pane) override;

 private:
  struct Contest {
    std::string title;
    /// Null for the game on the board.
    const GameKind* kind;
    Setup setup = {};
  };
  /// It is kept as its replay with no notes, which is small.
  struct Played {
    agent::League::Game game;
    std::string replay;
    Scores scores;
    std::array<bool, 2> wins;
    std::optional<agent::Failure> failure;
    int line;
  };

  void run();
  Flow<> play_all();
  Flow<> watch(std::size_t game, std::size_t program);
  [[nodiscard]] std::string title_of(const Played& played) const;
  Pane::Button cell_for(std::size_t game, std::size_t side);
  Pane::Row row_for(const agent::Standing& standing);
  void describe_choice(Pane& pane) const;

  Page page_;
  const screens::Navigator* navigator_;
  Python* python_;
  std::vector<Program> programs_;
  /// Of all that are run here, so that no other league's interpreter is used.
  Hash identity_;
  std::vector<Contest> contests_;
  std::size_t contest_ = 0;
  std::optional<agent::League> league_;
  std::vector<Played> played_;
  std::optional<std::size_t> shown_program_;
  std::optional<std::size_t> shown_game_;
};

}  // namespace gridcade::code
