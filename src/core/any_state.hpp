// The one interface between a game and everything that all games share.
#pragma once

#include <concepts>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/command.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/status.hpp"

namespace gridcade {

/// A game is a value, and a tick is a function of that value and the tick's commands.
template <class S>
concept GameState = std::copyable<S> && requires(S state, Commands commands, Hasher hasher, JsonWriter json) {
  { S::game } -> std::convertible_to<std::string_view>;
  { state.tick } -> std::convertible_to<Tick>;
  { state.status } -> std::convertible_to<Status>;
  { step(std::move(state), commands) } -> std::same_as<S>;
  // True while nothing but the tick count would change without a command, so live play can sleep.
  { awaits_command(state) } -> std::same_as<bool>;
  { digest_of(state) } -> std::same_as<Digest>;
  hash_fields(state, hasher);
  write_fields(state, json);
};

/// A variant of a game may extend that game's state, and then names it as its `Base`.
template <class S>
struct BaseOf {
  using Type = S;
};
template <class S>
  requires requires { typename S::Base; }
struct BaseOf<S> {
  using Type = S::Base;
};

/// Tells one type of state from another, by an address of its own.
using StateType = const void*;
template <class S>
StateType type_of() {
  static char tag = 0;
  return &tag;
}

/// The state of any game, still a value. The timeline and the tool are written against this, once.
class AnyState {
 public:
  template <class S>
    requires(!std::same_as<S, AnyState> && GameState<S>)
  explicit AnyState(S state) : held_(std::make_unique<Holder<S>>(std::move(state))) {}

  AnyState(const AnyState& other) : held_(other.held_->clone()) {}
  AnyState(AnyState&&) noexcept = default;
  /// Within one type of state this reuses the memory that is already there.
  AnyState& operator=(const AnyState& other);
  AnyState& operator=(AnyState&&) noexcept = default;
  ~AnyState() = default;

  /// Replaces this state with the next one.
  void advance(Commands commands) { held_->advance(commands); }

  [[nodiscard]] std::string_view game() const { return held_->game(); }
  [[nodiscard]] StateType type() const { return held_->type(); }
  [[nodiscard]] Tick tick() const { return held_->tick(); }
  [[nodiscard]] Status status() const { return held_->status(); }
  [[nodiscard]] bool is_waiting() const { return held_->is_waiting(); }
  /// Nothing follows: the game has ended, or has run into the time limit.
  [[nodiscard]] bool is_last() const { return is_over(status()) || tick() >= tick_limit; }
  [[nodiscard]] Digest digest() const { return held_->digest(); }
  [[nodiscard]] Hash hash() const;
  /// Writes the members of the state's JSON object.
  void write_members(JsonWriter& json) const;
  [[nodiscard]] std::string to_json() const;

  /// For code that belongs to one game, and so knows the type. A variant's state may be taken as its base. Any
  /// other type stops the program, in every build.
  template <GameState S>
  [[nodiscard]] const S& as() const {
    return *static_cast<const S*>(held_->address_as(type_of<S>()));
  }
  template <GameState S>
  [[nodiscard]] bool holds() const {
    return type() == type_of<S>();
  }

 private:
  struct Held {
    virtual ~Held() = default;
    [[nodiscard]] virtual std::unique_ptr<Held> clone() const = 0;
    virtual void assign(const Held& same_type) = 0;
    [[nodiscard]] virtual StateType type() const = 0;
    [[nodiscard]] virtual const void* address_as(StateType wanted) const = 0;
    virtual void advance(Commands commands) = 0;
    [[nodiscard]] virtual std::string_view game() const = 0;
    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual bool is_waiting() const = 0;
    [[nodiscard]] virtual Digest digest() const = 0;
    virtual void hash(Hasher& hasher) const = 0;
    virtual void write(JsonWriter& json) const = 0;
  };

  template <class S>
  struct Holder final : Held {
    explicit Holder(S value) : state(std::move(value)) {}
    [[nodiscard]] std::unique_ptr<Held> clone() const override { return std::make_unique<Holder>(state); }
    void assign(const Held& same_type) override { state = static_cast<const Holder&>(same_type).state; }
    [[nodiscard]] StateType type() const override { return type_of<S>(); }
    [[nodiscard]] const void* address_as(StateType wanted) const override {
      using Base = BaseOf<S>::Type;
      if (wanted == type_of<S>()) return &state;
      if (wanted == type_of<Base>()) return static_cast<const Base*>(&state);
      std::abort();
    }
    void advance(Commands commands) override { state = step(std::move(state), commands); }
    [[nodiscard]] std::string_view game() const override { return S::game; }
    [[nodiscard]] Tick tick() const override { return state.tick; }
    [[nodiscard]] Status status() const override { return state.status; }
    [[nodiscard]] bool is_waiting() const override { return awaits_command(state); }
    [[nodiscard]] Digest digest() const override { return digest_of(state); }
    void hash(Hasher& hasher) const override { hash_fields(state, hasher); }
    void write(JsonWriter& json) const override { write_fields(state, json); }

    S state;
  };

  std::unique_ptr<Held> held_;
};

}  // namespace gridcade
