// The page's own address, and what it asks for.
#pragma once

#include "catalog/address.hpp"
#include "flow/inbox.hpp"

namespace gridcade::menus {

class PageAddress {
 public:
  PageAddress(Page page, Inbox& inbox, std::span<const GameKind* const> kinds)
      : page_(page), inbox_(&inbox), kinds_(kinds) {}

  [[nodiscard]] Address read(std::string_view fragment) const {
    return read_address(fragment, kinds_, utc_date(page_.date_ms()));
  }
  [[nodiscard]] Address read() const { return read(inbox_->address()); }
  /// The same, for an address that is being followed.
  Address take() {
    Address address = read();
    daily_ = address.daily;
    return address;
  }
  void clear() { inbox_->clear_address(); }

  [[nodiscard]] bool is_empty() const { return inbox_->address().empty(); }
  [[nodiscard]] bool was_reloaded() const { return inbox_->was_reloaded(); }
  /// Whether it holds a replay or a map.
  [[nodiscard]] bool holds_file() const { return read().packed_file.has_value(); }
  /// Stands for what it asked for when it was followed. That of `daily=today` changes at midnight.
  [[nodiscard]] Hash request() const { return request_on(holds_file() ? std::nullopt : daily_); }
  [[nodiscard]] Hash request_today() const { return request_on(read().daily); }

 private:
  [[nodiscard]] Hash request_on(std::optional<DailyGame> daily) const {
    return Hasher().add(std::string_view(inbox_->address()), daily ? daily->date : Date{}).result();
  }

  Page page_;
  Inbox* inbox_;
  std::span<const GameKind* const> kinds_;
  std::optional<DailyGame> daily_;
};

}  // namespace gridcade::menus
