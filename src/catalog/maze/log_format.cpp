#include "catalog/maze/log_format.hpp"

#include "formats/maze/position_log.hpp"
#include "formats/position_log.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

class MazeLogReader final : public LogReader {
 public:
  explicit MazeLogReader(std::string_view text) : reader_(text) {}

  bool read_line() override { return reader_.read_line(); }
  [[nodiscard]] float progress() const override { return reader_.progress(); }
  Reading<LoggedGame> finish() override {
    Reading<State> first = reader_.finish();
    if (!first) return std::unexpected(std::move(first.error()));
    const Tick length = first->value.log->last_tick;
    return Accepted{LoggedGame{AnyState(std::move(first->value)), length}, std::move(first->warnings)};
  }

 private:
  PositionLogReader reader_;
};

std::unique_ptr<LogReader> open_log(std::string_view text) {
  return is_position_log(text) ? std::make_unique<MazeLogReader>(text) : nullptr;
}

void append_to_log(const AnyState& state, std::string& log) { append_to_position_log(state.as<State>(), log); }

}  // namespace

const LogFormat log_format{.open = open_log, .append = append_to_log};

}  // namespace gridcade::maze
