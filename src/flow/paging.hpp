// A long list is shown a page at a time.
#pragma once

#include "flow/action.hpp"

namespace gridcade {

struct Paging {
  /// Both count from 0.
  int page = 0;
  int last_page = 0;

  /// Cuts a list down to the wanted page, or to the last one.
  template <class T>
  static Paging cut(std::vector<T>& list, int wanted, int page_size = 24) {
    const int count = static_cast<int>(list.size());
    const int last = std::max(count - 1, 0) / page_size;
    const int page = std::min(wanted, last);
    list.erase(list.begin() + std::min((page + 1) * page_size, count), list.end());
    list.erase(list.begin(), list.begin() + std::ptrdiff_t{page} * page_size);
    return {page, last};
  }

  /// Its buttons set `wanted`.
  void add_to(Menu& menu, int& wanted) const {
    if (last_page == 0) return;
    menu.dialog.choices.push_back(menu.stepper(translate("Page"), page + 1, 1, last_page + 1,
                                               [&](int number) { return setting_of(wanted, number - 1); }));
    menu.dialog.choices.back().options[2].text += format(" / {}", {last_page + 1});
  }
};

}  // namespace gridcade
