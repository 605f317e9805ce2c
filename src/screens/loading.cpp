#include "screens/loading.hpp"

namespace gridcade::screens {
namespace {

constexpr int effort_between_looks_at_the_clock = 32;

}  // namespace

Flow<std::optional<store::Item>> find_item(Page page,
                                           std::function<std::optional<store::ItemId>(store::Transaction&)> find) {
  co_return co_await page.read([&](store::Transaction& transaction) {
    return find(transaction).and_then([&](store::ItemId id) { return load_item(transaction, id); });
  });
}

Flow<Reading<VerifiedReplay>> verify_replay(Page page, std::string text, std::span<const GameKind* const> kinds) {
  ReplayVerifier verifier(std::move(text), kinds);
  while (verifier.advance(effort_between_looks_at_the_clock)) co_await page.yield(verifier.progress());
  co_return verifier.finish();
}

Flow<std::optional<play::Game>> load_game(Page page, const GameKind* kind, store::Entry entry,
                                          std::optional<store::Reference> reference) {
  play::GameLoader loader(*kind, std::move(entry), std::move(reference));
  while (loader.advance(effort_between_looks_at_the_clock)) co_await page.yield(loader.progress());
  std::optional<play::Game> game = loader.finish(page.environment());
  if (!game) tell_of_unreadable_data(page);
  co_return game;
}

Flow<> resume_game(Page page, GameTab* tab, store::Item game) {
  if (reference_to(game) == tab->slot().game().identity.reference()) {
    tab->show_play();
    co_return;
  }
  std::optional<play::Game> loaded = co_await load_game(page, &tab->kind(), game.entry, reference_to(game));
  if (loaded) tab->show_play().slot().resume(std::move(*loaded));
}

void tell_of_unreadable_data(Page page) {
  page.tell(translate("Some stored data is damaged or from a newer version. It was left untouched."));
}

}  // namespace gridcade::screens
