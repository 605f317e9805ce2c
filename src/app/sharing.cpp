#include "app/sharing.hpp"

#include "app/dialogs/messages.hpp"
#include "app/streak.hpp"
#include "formats/limits.hpp"
#include "formats/options.hpp"
#include "play/saved_game.hpp"
#include "store/export_file.hpp"

namespace gridcade::app {
namespace {

void share_link(const SharedFile& file, Services& services) {
  if (file.text.size() > limits::link_bytes) {
    services.toasts.show(translate("This game is past a link's limit of 1 MB. Save it as a file instead."));
    return;
  }
  services.host->share_link(file.link_start, file.text);
}

void save_position_log(const Recording& recording, Services& services) {
  if (!LogWriter::can_write(recording)) return;
  services.tasks.add([&services, name = file_name_for(recording, ".log"), writer = LogWriter(recording),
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
      share_link(navigator.screen().shared_file(), services);
      break;
    case ui::Share::result:
      services.host->begin_copy();
      share_result(play::entry_of(navigator.tab().play.slot().game(), 0), navigator.tab(), services);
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

void share_result(const store::Entry& game, const GameTab& tab, Services& services) {
  const std::optional<std::int64_t> result = game.number("result");
  Setup played;
  read_options(tab.kind(), game.text("options"), played);
  const Variant* const variant = daily_variant_of(tab.kind(), played);
  std::string lines = format("Gridcade · {} · {}\n{}{}\n",
                             {translate(variant != nullptr ? variant->title : tab.kind().title), game.text("daily"),
                              result ? tab.play.presenter().describe_result(*result) : translate("no result"),
                              game.has("practice") ? " (" + translate("Practice") + ")" : ""});
  std::string fragment = format("game={}&daily={}", {tab.kind().name, game.text("daily")});
  const Setup daily = daily_setup(tab.kind(), Date{}, played);
  for (const Option* option : tab.kind().options) {
    if (const int value = daily.value_of(*option); value != option->fallback)
      fragment += format("&{}={}", {option->name, write_option(*option, value)});
  }
  if (result) fragment += format("&beat={}", {*result});
  services.tasks.query(
      [now = services.host->date_ms()](store::Transaction& transaction) { return read_streak(transaction, now); },
      [&services, lines = std::move(lines), fragment = std::move(fragment)](int streak) {
        services.host->share_lines(
            streak > 1 ? lines + translate_plural("{0} day in a row", "{0} days in a row", streak) + "\n" : lines,
            fragment, "");
      });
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
    case LinkOutcome::copied_without_page:
      services.toasts.show(
          translate("This page is a file, so only the part from # on is copied. A friend adds it to the address of "
                    "their own Gridcade."));
      break;
    case LinkOutcome::not_copied:
      services.toasts.show(translate("The link is in the address bar. Copy it from there."));
      break;
  }
}

}  // namespace gridcade::app
