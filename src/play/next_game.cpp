#include "play/next_game.hpp"

#include "core/overloaded.hpp"

namespace gridcade::play {

void choose(const OptionSet& options, Setup& setup) {
  for (const auto& [option, value] : options) {
    if (option != nullptr) setup.choose(*option, value);
  }
}

bool has_options(const Setup& setup, const OptionSet& options) {
  return std::ranges::all_of(
      options, [&](SetOption set) { return set.option == nullptr || setup.value_of(*set.option) == set.value; });
}

OwnOptions usual_options(const GameKind& kind) {
  OwnOptions own;
  own.options.rules_version = kind.newest_rules_version;
  return own;
}

OwnOptions options_of(const GameKind& kind, const Address& address) {
  OwnOptions own{address.plan.options};
  if (!address.plan.fixes_seed) return own;
  own.fixed_seed = address.plan.options.seed;
  own.address =
      Hasher()
          .add(record_key(kind, address.plan.options), stored_number_of(kind, address.plan.map), *own.fixed_seed)
          .result();
  return own;
}

Seed GameMaker::next_seed() const { return own_->fixed_seed ? *own_->fixed_seed : Seed{environment_->random_bits()}; }

Setup GameMaker::renewed(Setup setup) const {
  setup.seed = next_seed();
  for (const Option* option : kind_->options) {
    if (option->is_for_practice || option->page_default != option->fallback)
      setup.choose(*option, own_->in_effect(*kind_).value_of(*option));
  }
  return without_conflicts(*kind_, std::move(setup));
}

NewGame GameMaker::on_files(std::vector<std::string> files, Mode mode) const {
  Setup setup = own_->in_effect(*kind_);
  setup.seed = own_->fixed_seed ? next_seed() : seed_of_files(*kind_, files).value_or(next_seed());
  setup.files = std::move(files);
  if (const Variant* const variant = variant_of(*kind_, setup))
    mode = FreePlay{{.text = std::string(variant->title.english())}};
  return {without_conflicts(*kind_, std::move(setup)), std::move(mode), own_->address};
}

NewGame GameMaker::built_in(OurMap map) const {
  const auto* const index = std::get_if<std::size_t>(&map);
  const bool has_lives = index == nullptr && kind_->depth != nullptr;
  NewGame next = on_files(built_in_files(*kind_, map), has_lives ? Mode(Endless{}) : FreePlay{{map}});
  if (index != nullptr && kind_->tour != nullptr && !own_->fixed_seed) kind_->tour->set_up(*index, next.setup);
  return next;
}

NewGame GameMaker::built_in(OurMap map, const OptionSet& of_mode) const {
  OwnOptions options = seed_of_files(*kind_, built_in_files(*kind_, map)) ? usual_options(*kind_) : *own_;
  choose(of_mode, options.options);
  // Where the mode has a value of its own, as the clock has 90 tiles, one that was chosen for another game gives way.
  for (const Option* option : kind_->options) {
    if (options.options.fallback_of(*option) != option->fallback) options.options.unchoose(*option);
  }

  return GameMaker(*kind_, options, *environment_).built_in(map);
}

NewGame GameMaker::tour(std::size_t chapter) const {
  const std::size_t map = kind_->tour->stops_in(chapter).front().map();
  NewGame next = on_files(built_in_files(*kind_, map), Tour{map});
  kind_->tour->set_up(map, next.setup);
  return next;
}

Setup GameMaker::retried(const Game& game) const {
  if (game.address || seed_of_files(*kind_, game.setup().files) == game.setup().seed) return game.setup();
  Setup setup = renewed(game.setup());
  const std::optional<std::size_t> map = map_name_of(game.mode).built_in();
  if (kind_->tour != nullptr && map && kind_->tour->seed_of(*map) == game.setup().seed) setup.seed = game.setup().seed;
  return setup;
}

NewGame GameMaker::race(Recording rival, MapName map) {
  Setup setup = rival.setup;
  return {std::move(setup), Race{std::move(map), std::make_shared<Rival>(std::move(rival))}};
}

NewGame GameMaker::like(const Setup& setup, Mode mode) const {
  NewGame next{setup, std::move(mode)};
  if (!std::holds_alternative<Daily>(next.mode)) next.setup.seed = next_seed();
  return next;
}

NewGame GameMaker::again(const Game& game) const {
  const int lives = game.lives().value_or(0) - (game.is_in_progress() ? 1 : 0);
  const Setup& setup = game.setup();
  const auto on_tour = [&](const Tour& old) {
    if (can_go_on(game)) return NewGame{retried(game), Tour{old.map, lives}};
    return tour(game.lives() == 0 ? kind_->tour->chapter_of(old.map) : 0);
  };
  const auto on_endless = [&](const Endless& /*old*/) {
    if (can_go_on(game)) return NewGame{setup, Endless{lives}};
    NewGame next = built_in(EndlessMaps{});
    if (game.address) next.setup = setup;
    next.setup.choose(*kind_->depth, kind_->depth->fallback);
    return next;
  };
  NewGame next =
      std::visit(Overloaded{on_tour, on_endless, [&](const FreePlay& same) { return NewGame{retried(game), same}; },
                            [&](const DraftTest& same) { return NewGame{renewed(setup), same}; },
                            [&](const Daily& same) { return NewGame{setup, same}; },
                            [&](const Race& same) { return NewGame{setup, same}; },
                            [&](const Assignment& same) { return NewGame{setup, same}; }},
                 game.mode);
  next.address = next.setup.seed == setup.seed ? game.address : std::nullopt;
  return next;
}

std::optional<NewGame> GameMaker::again_with(const Game& game, const OptionSet& options) const {
  const auto is_ignored = [&](SetOption set) { return set.option != nullptr && game.setup().is_left_out(*set.option); };
  NewGame next = again(game);
  choose(options, next.setup);
  if (game.assignment() != nullptr || std::ranges::any_of(options, is_ignored) || conflict_of(*kind_, next.setup) ||
      variant_of(*kind_, next.setup) != variant_of(*kind_, game.setup())) {
    return std::nullopt;
  }
  if (const std::optional<DailyGame> daily = daily_game_of(game)) {
    next.setup.seed = Seed{environment_->random_bits()};
    next.mode = mode_like(*kind_, next.setup, title_of_map_of(daily->date));
    next.address.reset();
  } else if (game.rival() != nullptr) {
    next.mode = FreePlay{map_name_of(game.mode)};
  }
  return next;
}

NewGame GameMaker::next_map(const Game& game) const {
  if (std::holds_alternative<Endless>(game.mode)) {
    NewGame next{game.setup(), game.mode, game.address};
    const Option& depth = *kind_->depth;
    next.setup.choose(depth, std::min(next.setup.value_of(depth) + 1, depth.most));
    return next;
  }
  const std::size_t map = kind_->tour->map_after(map_name_of(game.mode).built_in().value_or(0)).value_or(0);
  const std::optional<int> lives = game.lives();
  Setup setup = game.address ? game.setup() : renewed(game.setup());
  setup.files = built_in_files(*kind_, map);
  kind_->tour->set_up(map, setup);
  return {std::move(setup), lives ? Mode(Tour{map, *lives}) : FreePlay{{map}}, game.address};
}

}  // namespace gridcade::play
