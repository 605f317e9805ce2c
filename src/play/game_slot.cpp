#include "play/game_slot.hpp"

#include "play/saved_game.hpp"

namespace gridcade::play {

GameSlot::GameSlot(const GameKind& kind, store::PlayerData& data, Environment& environment)
    : kind_(&kind),
      data_(&data),
      environment_(&environment),
      own_(usual_options(kind)),
      game_(make_game(maker().built_in(0UZ))),
      fingerprint_(fingerprint_of(game_)) {}

Game GameSlot::make_game(NewGame next) const {
  Recording recording = new_recording(*kind_, next.setup);
  recording.label = label_of(next.mode);
  return {Identity(store::ItemKind::game, *environment_), std::move(next.mode),
          Playback(std::move(recording), *environment_), next.address};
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
  const bool is_for_another = label_of(next.mode) != label_of(left.mode);
  if (is_for_another || (previous_ && previous_->id == next.identity.reference().id)) previous_.reset();
}

void GameSlot::begin(Game next) {
  leave_for(std::move(next));
  heed_earlier_practice();
  fingerprint_ = {};
  save();
}

void GameSlot::start(NewGame next) {
  link_.reset();
  begin(make_game(std::move(next)));
}

void GameSlot::start_on_files(std::vector<std::string> files, Mode mode) {
  OwnOptions options = link_.value_or(own_);
  options.options = without_level(*kind_, std::move(options.options));
  // A deal that a file describes is the same for everyone who opens that file.
  if (!link_ && seed_of_files(*kind_, files)) options = usual_options(*kind_);
  begin(make_game(GameMaker(*kind_, options, *environment_).on_files(std::move(files), std::move(mode))));
}

/// What was studied outside a task helps every pupil.
std::array<Study, 2> GameSlot::studies_of(const Recording& game) const {
  const Date today = utc_date(environment_->date_ms());
  return {{{study_key(game), game.label.name, today}, {study_key(game), "", today}}};
}

void GameSlot::heed_earlier_practice() {
  const Recording& recording = game_.playback.recording();
  if (recording.practice || game_.last().is_last()) return;
  const std::optional<DailyGame> daily = daily_game_of(game_);
  const bool is_early = daily && daily->date > utc_date(environment_->date_ms());
  const auto is_known = [this](const Study& study) { return std::ranges::contains(studies_, study); };
  if (is_early || (daily && practised_ == daily) ||
      (!studies_.empty() && std::ranges::any_of(studies_of(recording), is_known))) {
    game_.playback.mark_as_practice();
  }
}

void GameSlot::pass_lives_on() {
  game_.mode = without_lives(game_.mode);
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
  link_.reset();
  leave_for(std::move(game));
  write_pointer();
}

void GameSlot::take_over(Playback replay, Mode mode, bool is_own_game, HelpPermit /*permit*/) {
  is_own_game ? pass_lives_on() : link_.reset();
  replay.take_over();
  replay.mark_as_practice();
  replay.set_label(label_of(mode));
  begin({Identity(store::ItemKind::game, *environment_),
         std::move(mode),
         std::move(replay),
         is_own_game ? game_.address : std::nullopt,
         {.undos = 1}});
}

void GameSlot::end_test() {
  stop_rewinding();
  save();
  if (std::optional<Game> own = std::exchange(interrupted_, std::nullopt)) show(std::move(*own));
}

void GameSlot::restore_options(const store::Entry& pointer) {
  read_options(*kind_, pointer.text("options"), own_.options);
  for (const Option* option : kind_->options) {
    if (option->is_for_practice || option == kind_->depth) own_.options.unchoose(*option);
  }
}

void GameSlot::restore(Game game, store::Entry pointer) {
  restore_options(pointer);
  pointer_ = std::move(pointer);
  replace_own_game(std::move(game));
}

void GameSlot::replace_own_game(std::optional<Game> newer) {
  if (!newer) {
    pointer_.reset();
    previous_.reset();
  }
  Game game = newer ? std::move(*newer) : make_game(maker().built_in(0UZ));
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
    std::vector<Study> studies;
  };
  const std::optional<DailyGame> daily = daily_game_of(game_);
  const auto ask = [kind = kind_, key = record_key_of(game_), own = game_.identity.reference(), daily,
                    studies = studies_of(game_.playback.recording())](store::Transaction& transaction) {
    std::vector<Study> stored;
    for (const Study& study : studies) {
      if (is_stored(transaction, study)) stored.push_back(study);
    }
    return Answer{best_result(transaction, key, locate(transaction, own)),
                  daily && was_practised(transaction, *kind, *daily), stored};
  };
  data_->query(ask, [this, daily, generation = generation_](const Answer& answer) {
    if (generation != generation_) return;
    best_ = answer.best;
    practised_ = answer.is_practised ? daily : std::nullopt;
    for (const Study& study : answer.studies) {
      if (!std::ranges::contains(studies_, study)) studies_.push_back(study);
    }
    // A game that is only being looked at stays as it was stored, until its next move.
    if (!game_.identity.is_saved() || game_.playback.is_running()) heed_earlier_practice();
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
  const Recording& recording = game_.playback.recording();
  const bool is_slowed = game_speed < 1 && game_.playback.is_live() && game_.playback.is_running() &&
                         !recording.ticks_are_moves() && ask_for_help(HelpKind::slow_motion, recording);
  game_.playback.advance(seconds, listener, is_slowed ? game_speed : 1);
  if (const Race* const race = std::get_if<Race>(&game_.mode)) race->rival->keep_up_with(game_.playback.now().tick());
  // The first move counts an attempt, and the last may set a record.
  if (was_blank != game_.is_blank() || was_over != game_.last().is_last()) {
    save();
    refresh_record();
  }
}

void GameSlot::start_rewinding() {
  if (game_.lives() != 0 && ask_for_help(HelpKind::undo, game_.playback.recording())) game_.playback.start_rewinding();
}

void GameSlot::stop_rewinding() {
  if (game_.playback.is_rewinding()) cut_at_cursor();
}

void GameSlot::undo(HelpPermit /*permit*/) {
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

std::optional<HelpPermit> GameSlot::ask_for_help(HelpKind kind, const Recording& shown) {
  const Recording& own = game_.playback.recording();
  const bool helps_own_game = &shown == &own || study_key(shown) == study_key(own);
  if (!allows(shown, kind) || (helps_own_game && !allows(own, kind))) return std::nullopt;
  // An undo is counted as the moves are cut off, since a rewind may end where it began.
  if (kind == HelpKind::undo) return HelpPermit();

  if (kind == HelpKind::hint) {
    const Study study = studies_of(helps_own_game ? own : shown).front();
    if (!std::ranges::contains(studies_, study)) studies_.push_back(study);
    data_->save(entry_of(study, environment_->date_ms()));
  }
  // A game that has ended keeps its record, since the help came too late for it.
  const bool is_open = helps_own_game && !game_.last().is_last();
  if (is_open) game_.playback.mark_as_practice();
  if ((kind == HelpKind::hint && helps_own_game) || (kind == HelpKind::overlay && is_open)) ++game_.help.hints;
  return HelpPermit();
}

bool GameSlot::would_lose_record(const Recording& shown) const {
  const Recording& own = game_.playback.recording();
  return study_key(shown) == study_key(own) && !game_.last().is_last() && !own.practice;
}

void GameSlot::set_result_to_beat(std::int64_t result) {
  if (auto* const daily = std::get_if<Daily>(&game_.mode)) daily->to_beat = result;
}

void GameSlot::forget_options() {
  own_ = usual_options(*kind_);
  link_.reset();
  studies_.clear();
}

void GameSlot::forget_level() { own_.options = without_level(*kind_, std::move(own_.options)); }

void GameSlot::set_link(OwnOptions link) {
  // A variant is asked for game by game.
  if (const Variant* const variant = variant_of(*kind_, link.options)) link.options.unchoose(*variant->option);
  link.options = without_conflicts(*kind_, std::move(link.options));
  link_ = std::move(link);
}

void GameSlot::set_options(const OptionSet& options) {
  Setup changed = game_.setup();
  choose(options, changed);
  for (const auto& [option, value] : options) {
    // Such a value was chosen for this mode, as 89 tiles are for a game against the clock.
    if (option == nullptr || changed.fallback_of(*option) != option->fallback) continue;
    own_.options.choose(*option, value);
    if (link_) link_->options.choose(*option, value);
  }
  if (has_options(game_.setup(), options)) {
    write_pointer();
  } else if (std::optional<NewGame> next = successor_maker().again_with(game_, options)) {
    // A daily game stays what it is, and waits.
    daily_game_of(game_) ? start(std::move(*next)) : follow_with(std::move(*next));
  } else {
    NewGame plain = maker().built_in(0UZ);
    choose(options, plain.setup);
    start({without_conflicts(*kind_, std::move(plain.setup)), std::move(plain.mode)});
  }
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
