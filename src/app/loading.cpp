#include "app/loading.hpp"

#include "play/saved_game.hpp"

namespace gridcade::app {
namespace {

constexpr int effort_between_looks_at_the_clock = 32;

template <class Reader>
void read_through(Tasks& tasks, const std::shared_ptr<Reader>& reader) {
  tasks.add([reader] {
    return reader->advance(effort_between_looks_at_the_clock) ? std::optional(reader->progress()) : std::nullopt;
  });
}

}  // namespace

void verify_replay(Services& services, std::string text, std::span<const GameKind* const> kinds,
                   std::function<void(Reading<VerifiedReplay>)> verified) {
  const auto verifier = std::make_shared<ReplayVerifier>(std::move(text), kinds);
  read_through(services.tasks, verifier);
  services.tasks.then([verifier, verified] { verified(verifier->finish()); });
}

void load_game(Services& services, const GameKind& kind, store::Entry entry, std::optional<store::Reference> reference,
               std::function<void(play::Game)> loaded) {
  const auto loader = std::make_shared<play::GameLoader>(kind, std::move(entry), std::move(reference));
  read_through(services.tasks, loader);
  services.tasks.then([&services, loader, loaded] {
    std::optional<play::Game> game = loader->finish(*services.host);
    game ? loaded(std::move(*game)) : tell_of_unreadable_data(services);
  });
}

void tell_of_unreadable_data(Services& services) {
  services.toasts.show(translate("Some stored data is damaged or from a newer version. It was left untouched."));
}

}  // namespace gridcade::app
