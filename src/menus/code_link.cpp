#include "menus/code_link.hpp"

#include "store/export_file.hpp"

namespace gridcade::menus {

void CodeLink::open_programs(std::vector<File> files) {
  std::vector<store::Named> request;
  for (File& file : files) {
    request.push_back({"open-programs", store::Entry().set("name", file.name)});
    request.back().entry.body = std::move(file.text);
  }
  pass_on(request);
}

void CodeLink::join(classroom::ExerciseTask task) {
  pass_on("join",
          store::Entry().set("exercises", task.exercises).set("handout", task.handout).set("title", task.title));
}

void CodeLink::pass_on(std::span<const store::Named> request) {
  store::WebStorage& storage = system_->session_storage();
  const std::string text = store::write_entries(request);
  storage.set(lesson::code_request_key, text);
  if (!system_->has_code()) {
    page_.tell(translate("The one-file page has no Python. Open Gridcade on a web server to write agents."));
  } else if (!request.empty() && storage.get(lesson::code_request_key) != text) {
    page_.tell(translate("Choose Code in the menu first, and then open this again."));
  } else {
    // Otherwise Back from Code's page would follow the same link, and lead there again.
    if (!request.empty()) inbox_->clear_address();
    system_->open_code([page = page_](const std::string& /*error*/) {
      page.tell(translate("Code could not be loaded. It needs the network once."));
    });
  }
}

}  // namespace gridcade::menus
