// What makes a game or a draft the same one from visit to visit.
#pragma once

#include "play/environment.hpp"
#include "store/items.hpp"

namespace gridcade::play {

class Identity {
 public:
  /// Of something new.
  Identity(store::ItemKind kind, Environment& environment)
      : Identity({{kind, Hasher().add(environment.random_bits(), environment.random_bits()).result()}}, environment) {}
  /// Of something that was loaded.
  Identity(store::Reference loaded, Environment& environment)
      : reference_(std::move(loaded)), writer_(store::Writer{environment.random_bits()}) {}

  /// Makes an entry the next revision.
  store::Named next_revision(store::Entry entry) {
    reference_.revision.advance(writer_);
    entry.set("revision", reference_.revision.to_text());
    return {reference_.id.name(), std::move(entry)};
  }

  [[nodiscard]] const store::Reference& reference() const { return reference_; }
  [[nodiscard]] bool is_saved() const { return reference_.revision.is_saved(); }

 private:
  store::Reference reference_;
  store::Writer writer_;
};

}  // namespace gridcade::play
