#include "app/dialog_code.hpp"

namespace gridcade::app {

void with_dialog_code(Navigator& navigator, Services& services, Tasks::Callback action) {
  Host& host = *services.host;
  if (host.has_dialog_code()) {
    action();
    return;
  }
  navigator.screen().interrupt();
  services.tasks.wait([&host](Tasks::Callback done) { host.load_dialog_code(std::move(done)); });
  services.tasks.then([&services, action = std::move(action)] {
    services.host->has_dialog_code()
        ? action()
        : services.toasts.show(translate("This could not be loaded. Check the connection, or reload the page."));
  });
}

}  // namespace gridcade::app
