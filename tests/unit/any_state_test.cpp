#include "core/any_state.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "games/arcade/rush/rules.hpp"
#include "games/arcade/versus/rules.hpp"
#include "games/maze/rules.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade {
namespace {

/// Takes the state as an `S` in a child process, and tells whether that aborted.
template <GameState S>
bool aborts_as(const AnyState& state) {
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    // Neither doctest's report of a crash nor a core file is wanted.
    std::ignore = std::signal(SIGABRT, SIG_DFL);
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    std::ignore = state.as<S>();
    _exit(0);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

TEST_CASE("taking a state as another game's stops the program") {
  const AnyState deal{mosaic::State()};
  CHECK(!aborts_as<mosaic::State>(deal));
  CHECK(aborts_as<maze::State>(deal));
  CHECK(aborts_as<arcade::Rush>(deal));
}

TEST_CASE("a variant's state can be taken as its base, but not as another variant, nor a base as its variant") {
  const AnyState rush(arcade::new_rush(Seed{1}, /*is_immortal=*/false));
  const arcade::State& base = rush.as<arcade::Rush>();
  CHECK(&rush.as<arcade::State>() == &base);
  CHECK(aborts_as<arcade::Versus>(rush));
  CHECK(aborts_as<arcade::Rush>(AnyState(base)));
}

}  // namespace
}  // namespace gridcade
