#include "play/saved_game.hpp"

namespace gridcade::play {
namespace {

std::optional<Recording> playable(ReplayVerifier& verifier) {
  Reading<VerifiedReplay> verified = verifier.finish();
  if (!verified || !verified->value.whole || !verified->value.recording.has_rules()) return std::nullopt;
  return std::move(verified->value.recording);
}

}  // namespace

store::Entry entry_of(const Game& game, std::int64_t time) {
  const GameKind& kind = game.kind();
  const Recording& recording = game.playback.recording();
  store::Entry entry;
  entry.set("game", kind.name).set("time", time).set("seed", std::to_underlying(game.setup().seed));
  entry.set("ticks", recording.timeline.length()).set("status", name_of(game.last().status()));
  entry.set("options", write_options(kind, game.setup())).set("record", record_key_of(game));
  if (const std::optional<AnswerCounts> answers = kind.marking.answers(game.last())) {
    AnswerCount total;
    for (const auto [right, wrong] : *answers) total = {total.right + right, total.wrong + wrong};
    entry.set("right", total.right).set("wrong", total.wrong);
  }
  if (kind.has_moves) entry.set("moves", recording.moves_made()).set("score", game.last().digest().score);
  write_mode(kind, game.mode, entry);
  const std::optional<DailyGame> daily = daily_game_of(game);
  if (daily) entry.set("daily", to_text(daily->date));
  if (const Variant* const variant = variant_of(kind, game.setup())) {
    entry.set("variant", variant->title.english());
  } else if (daily && !daily->series->name.empty()) {
    entry.set("variant", daily->series->name);
  }
  if (const std::optional<Scores> scores = game.last().digest().scores)
    entry.set("scores", format("{} : {}", {scores->front(), scores->back()}));
  if (const std::optional<std::int64_t> result = kind.result(game.last())) entry.set("result", *result);
  const std::optional<std::size_t> map = map_name_of(game.mode).built_in();
  if (map && kind.built_in[*map].number > 0) entry.set("progress", map_hash_of(game.setup()));
  if (game.address) entry.set("address", *game.address);
  if (game.help.hints > 0) entry.set("hints", game.help.hints);
  if (game.help.undos > 0) entry.set("undos", game.help.undos);
  if (recording.practice) entry.set("practice", 1);
  if (is_suspended_when_left(game)) entry.set("suspended", 1);
  entry.body = write_recording(recording);
  if (const Rival* const rival = game.rival()) entry.body += rival->replay();
  return entry;
}

Hash fingerprint_of(const Game& game) {
  const Recording& recording = game.playback.recording();
  return Hasher()
      .add(game.last().hash(), seal_of(recording), game.mode.index(), game.lives().value_or(-1),
           game.result_to_beat().value_or(0), game.help.hints, game.help.undos)
      .result();
}

GameLoader::GameLoader(const GameKind& kind, store::Entry entry, std::optional<store::Reference> reference)
    : kinds_{&kind},
      entry_(std::move(entry)),
      reference_(std::move(reference)),
      own_(entry_.body.substr(0, store::rival_starts_at(entry_.body)), kinds_) {
  if (std::string rival = entry_.body.substr(store::rival_starts_at(entry_.body)); !rival.empty())
    rival_.emplace(std::move(rival), kinds_);
}

bool GameLoader::advance(int effort) { return own_.advance(effort) || (rival_ && rival_->advance(effort)); }

std::optional<Game> GameLoader::finish(Environment& environment) {
  std::optional<Recording> own = playable(own_);
  if (!own) return std::nullopt;
  std::optional<Recording> other = rival_ ? playable(*rival_) : std::nullopt;
  const bool is_raced = other && other->timeline.start().hash() == own->timeline.start().hash();
  return Game{reference_ ? Identity(*reference_, environment) : Identity(store::ItemKind::game, environment),
              read_mode(*kinds_.front(), entry_, is_raced ? std::make_shared<Rival>(std::move(*other)) : nullptr),
              Playback(std::move(*own), environment), entry_.hash("address"),
              Help{entry_.count("hints"), entry_.count("undos")}};
}

}  // namespace gridcade::play
