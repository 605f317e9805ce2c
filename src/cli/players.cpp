#include "cli/players.hpp"

#include "cli/child_process.hpp"

namespace gridcade::cli {
namespace {

using Outcome = std::expected<void, std::string>;

class ScriptPlayer final : public Player {
 public:
  explicit ScriptPlayer(const CommandList& script) : script_(&script) {}

  Outcome decide(const AnyState& now, std::vector<Command>& commands) override {
    next_ = script_->copy_tick(now.tick(), next_, commands);
    return {};
  }

 private:
  const CommandList* script_;
  std::size_t next_ = 0;
};

class BotPlayer final : public Player {
 public:
  explicit BotPlayer(Bot bot) : bot_(std::move(bot)) {}

  Outcome decide(const AnyState& now, std::vector<Command>& commands) override {
    ask_bots({&bot_, 1}, now, commands);
    return {};
  }

 private:
  Bot bot_;
};

class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(const CatalogEntry& game, AnyState start, const std::string& command, std::chrono::milliseconds timeout)
      : game_(&game), before_(std::move(start)), program_(command, timeout) {
    for (const Verb* verb : game.kind->verbs) {
      if (!verb->name.starts_with("2:")) own_verbs_.push_back(verb);
    }
  }

  Outcome decide(const AnyState& now, std::vector<Command>& commands) override {
    const bool is_asked = game_->parts->is_decision(before_, now);
    before_ = now;
    if (!is_asked) return {};
    const auto answer = program_.ask(question_for(now));
    if (!answer) return std::unexpected(answer.error());
    const auto command = read_bare_command(*answer, own_verbs_);
    const std::optional<std::string> fault = command ? objection_to(*command, now) : command.error();
    if (fault) return std::unexpected(format("The program answered {}. {}", {quote(*answer), *fault}));
    std::ranges::copy(commands_of(*command), std::back_inserter(commands));
    return {};
  }

  void finish() override { program_.let_finish(); }

 private:
  [[nodiscard]] std::string question_for(const AnyState& now) const {
    JsonWriter json;
    now.write_members(json.begin_object());
    if (game_->parts->grid != nullptr) {
      const Grid<char> grid = game_->parts->grid(now);
      const auto width = static_cast<std::size_t>(grid.size().cols);
      json.begin_list("grid");
      for (int row = 0; row < grid.size().rows; ++row) json.text({}, {&grid[{row, 0}], width});
      json.end_list();
    }
    return json.end_object().result();
  }

  [[nodiscard]] std::optional<std::string> objection_to(std::optional<Command> command, const AnyState& now) const {
    const auto objection = game_->kind->objection;
    return command && objection != nullptr ? objection(now, commands_of(command)) : std::nullopt;
  }

  const CatalogEntry* game_;
  std::vector<const Verb*> own_verbs_;
  AnyState before_;
  ChildProcess program_;
};

}  // namespace

std::unique_ptr<Player> script_player(const CommandList& script) { return std::make_unique<ScriptPlayer>(script); }

std::unique_ptr<Player> bot_player(Bot bot) { return std::make_unique<BotPlayer>(std::move(bot)); }

std::unique_ptr<Player> program_player(const CatalogEntry& game, const AnyState& start, const std::string& command,
                                       std::chrono::milliseconds timeout) {
  return std::make_unique<ProgramPlayer>(game, start, command, timeout);
}

}  // namespace gridcade::cli
