// What every part of the page may use.
#pragma once

#include "app/dialog_stack.hpp"
#include "app/tasks.hpp"
#include "app/toasts.hpp"

namespace gridcade::app {

struct Services {
  explicit Services(Host& given)
      : host(&given),
        data(given.database(), given.local_storage(), given.random_bits()),
        tasks(given, data),
        dialogs(given),
        toasts(given) {}

  Host* host;
  store::PlayerData data;
  Tasks tasks;
  DialogStack dialogs;
  Toasts toasts;
};

}  // namespace gridcade::app
