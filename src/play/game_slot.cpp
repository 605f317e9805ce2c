#include "play/game_slot.hpp"

#include "play/saved_game.hpp"

namespace gridcade::play {

GameSlot::GameSlot(const GameKind& kind, store::PlayerData& data, Environment& environment)
    : kind_(&kind),
      data_(&data),
      environment_(&environment),
      own_(usual_options(kind)),
      game_(make_game(maker().built_in(0))),
      fingerprint_(fingerprint_of(game_)) {}

Game GameSlot::make_game(NewGame next) const {
  const bool has_fixed_seed = next.setup.seed == own_.fixed_seed;
  Recording recording = new_recording(*kind_, next.setup);
  recording.label = label_of(next.mode);
  return {Identity(store::ItemKind::game, *environment_), std::move(next.mode),
          Playback(std::move(recording), *environment_), has_fixed_seed ? own_.address : std::nullopt};
}

void GameSlot::show(Game next) {
  game_ = std::move(next);
  fingerprint_ = fingerprint_of(game_);
  ++generation_;
  best_ = {};
  refresh_record();
}

void GameSlot::leave_for(Game next) {
  stop_rewinding();
  if (game_.playback.is_running()) set_pause(Playback::Pause::by_player);
  save();
  if (game_.playback.recording().practice) practised_ = daily_game_of(game_);
  if (!std::holds_alternative<DraftTest>(next.mode)) {
    note_previous(own_game(), next);
    interrupted_.reset();
  } else if (!interrupted_) {
    interrupted_ = std::move(game_);
  }
  show(std::move(next));
}

void GameSlot::note_previous(const Game& left, const Game& next) {
  if (is_worth_keeping(left)) previous_ = can_go_on(left) ? std::optional(left.identity.reference()) : std::nullopt;
  // On a shared computer, an undo must not lead one pupil into another's game.
  const bool is_for_another = next.assignment() != nullptr && label_of(next.mode) != label_of(left.mode);
  if (is_for_another || (previous_ && previous_->id == next.identity.reference().id)) previous_.reset();
}

void GameSlot::begin(Game next) {
  leave_for(std::move(next));
  heed_earlier_practice();
  fingerprint_ = {};
  save();
}

void GameSlot::start(NewGame next) { begin(make_game(std::move(next))); }

void GameSlot::heed_earlier_practice() {
  if (practised_ && practised_ == daily_game_of(game_)) mark_as_practice();
}

void GameSlot::pass_lives_on() {
  game_.mode = without_lives(*kind_, game_.mode);
  save();
}

void GameSlot::follow_with(NewGame next) {
  stop_rewinding();
  Game game = make_game(std::move(next));
  if (game_.is_blank()) {
    // With no move made, there is nothing to keep apart: it is the same game, set up anew.
    save();
    game.identity = game_.identity;
    game.help = game_.help;
  } else {
    pass_lives_on();
  }
  begin(std::move(game));
}

void GameSlot::resume(Game game) {
  leave_for(std::move(game));
  write_pointer();
}

void GameSlot::take_over(Playback replay, Mode mode, bool is_own_game) {
  if (is_own_game) pass_lives_on();
  replay.take_over();
  replay.mark_as_practice();
  replay.set_label(label_of(mode));
  begin(
      {Identity(store::ItemKind::game, *environment_), std::move(mode), std::move(replay), std::nullopt, {.undos = 1}});
}

void GameSlot::end_test() {
  stop_rewinding();
  save();
  if (std::optional<Game> own = std::exchange(interrupted_, std::nullopt)) show(std::move(*own));
}

void GameSlot::restore(Game game, store::Entry pointer) {
  read_options(*kind_, pointer.text("options"), own_.options);
  for (const Option* option : kind_->options) {
    if (option->is_for_practice || option == kind_->depth) own_.options.unchoose(*option);
  }
  pointer_ = std::move(pointer);
  replace_own_game(std::move(game));
}

void GameSlot::replace_own_game(std::optional<Game> newer) {
  if (!newer) {
    pointer_.reset();
    previous_.reset();
  }
  Game game = newer ? std::move(*newer) : make_game(maker().built_in(0));
  if (interrupted_) {
    interrupted_ = std::move(game);
  } else {
    show(std::move(game));
  }
}

void GameSlot::refresh_record() {
  struct Answer {
    store::BestResult best;
    bool is_practised = false;
  };
  const std::optional<DailyGame> daily = daily_game_of(game_);
  const auto ask = [kind = kind_, key = record_key(*kind_, game_.setup()), own = game_.identity.reference(),
                    daily](store::Transaction& transaction) {
    return Answer{best_result(transaction, key, locate(transaction, own)),
                  daily && was_practised(transaction, *kind, daily->variant, daily->date)};
  };
  data_->query(ask, [this, daily, generation = generation_](const Answer& answer) {
    if (generation != generation_) return;
    best_ = answer.best;
    practised_ = answer.is_practised ? daily : std::nullopt;
    if (practised_ && !game_.identity.is_saved()) mark_as_practice();
  });
}

void GameSlot::send(Command command) {
  if (game_.lives() == 0 || game_.last().is_last()) return;
  heed_earlier_practice();
  game_.playback.send(command);
}

void GameSlot::advance(double seconds, TickListener& listener, float game_speed) {
  const bool was_blank = game_.is_blank();
  const bool was_over = game_.last().is_last();
  if (game_.lives() == 0 && game_.playback.is_running()) set_pause(Playback::Pause::by_player);
  game_.playback.advance(seconds, listener, game_speed);
  if (const Race* const race = std::get_if<Race>(&game_.mode)) race->rival->keep_up_with(game_.playback.now().tick());
  // The first move counts an attempt, and the last may set a record.
  if (was_blank != game_.is_blank() || was_over != game_.last().is_last()) {
    save();
    refresh_record();
  }
}

void GameSlot::start_rewinding() {
  if (game_.lives() != 0) game_.playback.start_rewinding();
}

void GameSlot::stop_rewinding() {
  if (game_.playback.is_rewinding()) cut_at_cursor();
}

void GameSlot::undo() {
  game_.playback.step_back_for_undo();
  if (!game_.playback.is_live()) cut_at_cursor();
}

void GameSlot::cut_at_cursor() {
  const bool takes_back = game_.playback.cursor() < game_.playback.timeline().length();
  if (game_.last().is_last() && takes_back) {
    Mode mode = game_.mode;
    pass_lives_on();
    game_.mode = std::move(mode);
    game_.identity = Identity(store::ItemKind::game, *environment_);
    game_.help = {};
    refresh_record();
  }
  if (takes_back) ++game_.help.undos;
  game_.playback.take_over();
}

void GameSlot::count_hint() {
  mark_as_practice();
  ++game_.help.hints;
}

void GameSlot::set_result_to_beat(std::int64_t result) {
  if (auto* const daily = std::get_if<Daily>(&game_.mode)) daily->to_beat = result;
}

void GameSlot::set_own_options(OwnOptions own) {
  if (const Variant* const variant = variant_of(*kind_, own.options))
    own.options.choose(*variant->option, own_.options.value_of(*variant->option));
  own.options = without_conflicts(*kind_, std::move(own.options));
  own_ = std::move(own);
}

NewGame GameSlot::choose(OwnOptions own, std::size_t map) {
  NewGame next = GameMaker(*kind_, own, *environment_).built_in(map);
  set_own_options(std::move(own));
  return next;
}

void GameSlot::set_option(const Option& option, int value) {
  own_.options.choose(option, value);
  game_.setup().value_of(option) == value ? write_pointer() : follow_with(maker().again_with(game_, option, value));
}

void GameSlot::save() {
  const Hash fingerprint = fingerprint_of(game_);
  if (std::exchange(fingerprint_, fingerprint) == fingerprint) return;
  if (is_worth_keeping(game_)) data_->save(game_.identity.next_revision(entry_of(game_, environment_->date_ms())));
  if (!interrupted_) write_pointer();
}

void GameSlot::write_pointer() {
  // A game that is not worth keeping is in no list, and is stored here alone.
  const Game& own = own_game();
  pointer_ = own.identity.is_saved() ? store::entry_of(own.identity.reference()) : entry_of(own, 0);
  pointer_->set("options", write_options(*kind_, own_.options)).set("time", environment_->date_ms());
  data_->save({pointer_name(), *pointer_});
}

}  // namespace gridcade::play
