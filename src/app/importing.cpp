#include "app/importing.hpp"

#include "app/autosave.hpp"

namespace gridcade::app {
namespace {

constexpr std::size_t entries_between_waits = 64;
/// With storage blocked or full, an import is held in memory, which has room for only so much.
constexpr std::size_t most_unsaved_entries = 1000;

/// It waits for the database now and then, so that what is read does not pile up.
struct Import {
  std::shared_ptr<store::Importer> importer;
  Visit* visit;
  Services* services;
  Diagnostics* outcome;

  void add_part() const {
    services->tasks.add([job = *this, saved = 0UZ]() mutable { return job.advance(saved); });
  }

  /// As `Tasks::Work`.
  std::optional<float> advance(std::size_t& saved) const {
    std::optional<std::vector<store::Named>> entries = importer->advance();
    const bool is_at_end = !entries;
    for (store::Named& named : std::move(entries).value_or(std::vector<store::Named>())) {
      services->data.save(std::move(named), store::Source::file);
      ++saved;
    }
    if (!is_at_end && saved < entries_between_waits) return importer->progress();
    services->tasks.wait([data = &services->data](Tasks::Callback done) { data->after_saving(std::move(done)); });
    services->tasks.then([job = *this, is_at_end] { job.end_part(is_at_end); });
    return std::nullopt;
  }

  void end_part(bool is_at_end) const {
    *outcome = importer->faults();
    if (!is_at_end && services->data.unsaved().size() <= most_unsaved_entries) {
      add_part();
    } else if (!is_at_end) {
      outcome->errors.push_back(
          {{}, translate("The browser's storage is blocked or full, so only a part was imported. Keep the file.")});
    } else if (outcome->errors.empty()) {
      visit->fill_empty_slots();
      services->tasks.then([all = services] { report(*all); });
    }
  }

  static void report(Services& all) {
    const std::string warning = unsaved_warning(all.data);
    all.toasts.show(warning.empty() ? translate("Imported. Your games, results and maps are in their lists.")
                                    : warning);
  }
};

}  // namespace

void import_data(const std::shared_ptr<store::Importer>& importer, Visit& visit, Services& services,
                 Diagnostics& outcome) {
  visit.save();
  Import{importer, &visit, &services, &outcome}.add_part();
}

}  // namespace gridcade::app
