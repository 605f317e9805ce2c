#include "play/game.hpp"

namespace gridcade::play {

const Rival* Game::rival() const {
  const Race* const race = std::get_if<Race>(&mode);
  return race != nullptr ? race->rival.get() : nullptr;
}

std::optional<std::int64_t> Game::result_to_beat() const {
  const Daily* const daily = std::get_if<Daily>(&mode);
  return daily != nullptr ? daily->to_beat : std::nullopt;
}

std::optional<DailyGame> daily_game_of(const Game& game) {
  const Daily* const daily = std::get_if<Daily>(&game.mode);
  return daily != nullptr ? daily->game : daily_game_of(game.kind(), game.setup());
}

bool has_next_map(const Game& game) {
  if (game.last().status() != Status::won || game.rival() != nullptr) return false;
  const std::optional<std::size_t> map = map_name_of(game.mode).built_in();
  return std::holds_alternative<Endless>(game.mode) ||
         (game.kind().tour != nullptr && map && game.kind().tour->map_after(*map));
}

bool is_worth_keeping(const Game& game) {
  if (!game.is_blank() || game.identity.is_saved() || game.lives().value_or(full_lives) < full_lives) return true;
  if (const auto* const tour = std::get_if<Tour>(&game.mode)) return tour->map > 0;
  if (std::holds_alternative<Endless>(game.mode)) return game.setup().value_of(*game.kind().depth) > 1;
  // A hint before the first move is study too.
  return game.playback.recording().practice && (daily_game_of(game) || game.assignment() != nullptr);
}

bool can_go_on(const Game& game) {
  const std::optional<int> lives = game.lives();
  if (!lives) return !game.last().is_last();
  return *lives > 0 && (game.last().status() != Status::won || has_next_map(game));
}

bool is_suspended_when_left(const Game& game) {
  return can_go_on(game) || (std::holds_alternative<Tour>(game.mode) && game.lives() == 0);
}

Hash record_key_of(const Game& game) {
  const Hash key = record_key(game.kind(), game.setup());
  const Assignment* const work = game.assignment();
  return work != nullptr ? Hasher().add(key, work->task, std::string_view(work->label.name)).result() : key;
}

bool is_marked_attempt(const Game& game) {
  return game.assignment() != nullptr && game.is_in_progress() && game.kind().marking.sums_set(game.last()) > 0;
}

}  // namespace gridcade::play
