#include "app/link_unpacker.hpp"

#include "formats/limits.hpp"

namespace gridcade::app {

void unpack_link(Services& services, const std::shared_ptr<classroom::LinkUnpacking>& link,
                 std::function<void(Reading<std::string>)> done) {
  const std::string* const payload = link->next_payload();
  if (payload == nullptr) {
    done(classroom::file_in(link->result()));
    return;
  }
  services.tasks.wait([host = services.host, link, payload](const Tasks::Callback& go_on) {
    host->unpack(*payload, limits::link_bytes, [link, go_on](std::string text, bool is_whole) {
      link->take({std::move(text), is_whole});
      go_on();
    });
  });
  services.tasks.then([&services, link, done = std::move(done)] { unpack_link(services, link, done); });
}

}  // namespace gridcade::app
