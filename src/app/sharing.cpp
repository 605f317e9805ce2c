#include "app/sharing.hpp"

#include "app/dialogs/messages.hpp"
#include "formats/limits.hpp"
#include "store/export_file.hpp"

namespace gridcade::app {
namespace {

void share_link(const SharedFile& file, const std::string& preface, Services& services) {
  if (file.text.size() > limits::link_bytes) {
    services.toasts.show(translate("This game is past a link's limit of 1 MB. Save it as a file instead."));
    return;
  }
  services.host->share_link(file.link_name, file.text, preface);
}

/// The game and its result, to go before its link.
std::string result_line(const GameScreen& screen) {
  const Recording& recording = screen.playback().recording();
  const std::optional<std::int64_t> result = recording.kind->result(recording.timeline.last());
  return format("Gridcade · {} · {}: {}{}\n",
                {translate(recording.kind->title), screen.title(),
                 result ? screen.presenter().describe_result(*result) : translate("no result"),
                 recording.practice ? " (" + translate("Practice") + ")" : ""});
}

void save_position_log(const Recording& recording, Services& services) {
  if (!LogWriter::can_write(recording)) return;
  services.tasks.add([&services, name = file_name_for(recording, ".log"), writer = LogWriter(recording.timeline),
                      log = std::string()]() mutable -> std::optional<float> {
    const bool has_more = writer.append_next(log);
    if (log.size() > limits::recording_bytes) {
      services.toasts.show(
          translate("This game's position log would pass the limit of 32 MB. Save its replay instead."));
    } else if (has_more) {
      return writer.progress();
    } else {
      services.host->download(name, log);
    }
    return std::nullopt;
  });
}

void export_from(const store::ExportPart::Position& position, Services& services) {
  services.tasks.query([position](store::Transaction& transaction) { return export_part(transaction, position); },
                       [&services](const store::ExportPart& part) {
                         services.host->append_to_export(part.text);
                         if (part.next) export_from(*part.next, services);
                       });
}

}  // namespace

void share(ui::Share what, Navigator& navigator, Services& services) {
  switch (what) {
    case ui::Share::link:
      share_link(navigator.screen().shared_file(), "", services);
      break;
    case ui::Share::result:
      share_link(navigator.game_screen().shared_file(), result_line(navigator.game_screen()), services);
      break;
    case ui::Share::file: {
      const SharedFile file = navigator.screen().shared_file();
      services.host->download(file.file_name, file.text);
      break;
    }
    case ui::Share::position_log:
      save_position_log(navigator.game_screen().playback().recording(), services);
      break;
    case ui::Share::all_data:
      export_all(ExportTarget::download, navigator, services);
      break;
  }
}

void export_all(ExportTarget target, Navigator& navigator, Services& services) {
  for (const auto& tab : navigator.tabs()) tab->save();
  export_from({}, services);
  const auto finish = [&services, target, failed_before = services.data.failed_reads()] {
    if (services.data.failed_reads() != failed_before)
      services.toasts.show(translate("The browser's storage could not be read, so the export may lack earlier games."));
    services.host->finish_export(target, /*is_whole=*/true);
  };
  services.tasks.then(finish, [&services, target] { services.host->finish_export(target, /*is_whole=*/false); });
}

void report_link(LinkOutcome outcome, Services& services) {
  switch (outcome) {
    case LinkOutcome::copied:
      services.toasts.show(translate("The link is copied."));
      break;
    case LinkOutcome::not_copied:
      services.toasts.show(translate("The link is in the address bar. Copy it from there."));
      break;
    case LinkOutcome::too_large:
      services.dialogs.open(link_dialog(
          {translate("The link holds more than the limit of 1 MB. Ask for the replay as a file instead.")}));
      break;
    case LinkOutcome::damaged:
      services.dialogs.open(
          link_dialog({translate("The link is damaged, and holds nothing that can be opened. Ask for it again.")}));
      break;
  }
}

}  // namespace gridcade::app
