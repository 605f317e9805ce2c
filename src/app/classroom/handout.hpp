// A task as the class gets it: a link, a QR code and a code to type.
#pragma once

#include "app/services.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

/// `site` is as `Host::site` gives it.
ui::Dialog handout_dialog(const classroom::Task& task, std::span<const GameKind* const> kinds, const std::string& site);
void copy_task_link(const classroom::Task& task, std::span<const GameKind* const> kinds, Services& services);

}  // namespace gridcade::app
