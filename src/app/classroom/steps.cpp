#include "app/classroom/steps.hpp"

#include "formats/limits.hpp"

namespace gridcade::app {

ui::Choice step_choice(Phrase label, std::vector<std::string> names, int chosen, ClassStep step) {
  ui::Choice choice{translate(label), {}, chosen};
  for (int index = 0; std::string& name : names) choice.options.push_back(step_button(std::move(name), step, index++));
  return choice;
}

void read_then(Services& services, store::Transaction::Body body, Tasks::Callback then) {
  services.tasks.wait([&services, body = std::move(body)](const Tasks::Callback& done) {
    services.data.read(body, [done](bool /*succeeded*/) { done(); });
  });
  services.tasks.then(std::move(then));
}

void copy_packed_link(const std::string& fragment, const std::string& text, Services& services) {
  if (text.size() > limits::link_bytes) {
    services.toasts.show(translate("This game is past a link's limit of 1 MB. Save it as a file instead."));
    return;
  }
  services.host->begin_copy();
  services.host->share_lines("", fragment, text);
}

std::string file_named_after(std::string_view users_text, std::string_view ending) {
  std::string name = "gridcade-";
  for (const char letter : users_text) name += std::string_view("/\\:*?\"<>|").contains(letter) ? '_' : letter;
  return name.append(ending);
}

}  // namespace gridcade::app
