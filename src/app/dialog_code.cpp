#include "app/dialog_code.hpp"

#include "app/navigator.hpp"

namespace gridcade::app {

void with_dialog_code(Services& services, Tasks::Callback action) {
  Host& host = *services.host;
  if (host.has_dialog_code()) {
    action();
    return;
  }
  services.tasks.wait([&host](Tasks::Callback done) { host.load_dialog_code(std::move(done)); });
  services.tasks.then([&services, action = std::move(action)] {
    services.host->has_dialog_code()
        ? action()
        : services.toasts.show(translate("This could not be loaded. Check the connection, or reload the page."));
  });
}

void with_dialog_code(Navigator& navigator, Services& services, Tasks::Callback action) {
  if (!services.host->has_dialog_code()) navigator.screen().interrupt();
  with_dialog_code(services, std::move(action));
}

}  // namespace gridcade::app
