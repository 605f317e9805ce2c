#include "menus/exports.hpp"

#include "store/importer.hpp"

namespace gridcade::menus {
namespace {

constexpr std::size_t entries_between_waits = 64;
/// With storage blocked or full, an import is held in memory, which has room for only so much.
constexpr std::size_t most_unsaved_entries = 1000;

/// Says how much is in, if the import's flow is destroyed before its end.
class CancelNotice : Pinned {
 public:
  CancelNotice(Page page, const store::Importer& importer) : page_(page), importer_(&importer) {}

  ~CancelNotice() {
    if (importer_ == nullptr) return;
    const store::Importer::Count count = importer_->count();
    page_.tell(
        count.imported == 0
            ? translate("The import was cancelled before anything was added.")
            : translate("The import was cancelled after {0} of {1} entries. Import the file again to add the rest.",
                        {count.imported, count.in_all}));
  }

  void withdraw() { importer_ = nullptr; }

 private:
  Page page_;
  const store::Importer* importer_;
};

/// Returns whether it came to the end.
Flow<bool> save_entries(Page page, store::Importer* importer, FileBatch* source) {
  for (std::size_t unawaited = 0; std::optional<std::vector<store::Named>> entries = importer->advance();) {
    unawaited += entries->size();
    for (store::Named& named : *entries) page.data().save(std::move(named), store::Source::file);
    while (const std::optional<std::size_t> offset = importer->wanted_piece())
      importer->take_piece((co_await source->read_piece(page, *offset)).text);
    co_await page.yield(importer->progress());
    if (unawaited < entries_between_waits) continue;
    // So that what is read does not pile up.
    unawaited = 0;
    co_await page.finish_saving();
    if (page.data().unsaved().size() > most_unsaved_entries) co_return false;
  }
  co_await page.finish_saving();
  co_return true;
}

/// It finishes the export however its flow ends.
struct ExportUnderWay : Pinned {
  ExportUnderWay(Outbox& given, ExportTarget to) : outbox(&given), target(to) {}

  ~ExportUnderWay() { outbox->finish_export(target, is_whole); }

  Outbox* outbox;
  ExportTarget target;
  bool is_whole = false;
};

}  // namespace

Flow<> export_all(Page page, Outbox* outbox, ExportTarget target) {
  ExportUnderWay export_file(*outbox, target);
  const int failed_before = page.data().failed_reads();
  for (std::optional<store::ExportPart::Position> next = store::ExportPart::Position(); next;) {
    const store::ExportPart part = co_await page.read(
        [position = *next](store::Transaction& transaction) { return export_part(transaction, position); });
    outbox->append_to_export(part.text);
    next = part.next;
  }
  if (page.data().failed_reads() != failed_before)
    page.tell(translate("The browser's storage could not be read, so the export may lack earlier games."));
  export_file.is_whole = true;
}

Flow<Diagnostics> import_data(Page page, Visit* visit, std::string text, FileBatch* source,
                              std::span<const GameKind* const> kinds) {
  visit->save();
  const std::size_t size_in_pieces = source != nullptr ? source->size_in_pieces() : 0;
  if (size_in_pieces > 0) text = (co_await source->read_piece(page, 0)).text;
  store::Importer importer(std::move(text), kinds, size_in_pieces);
  CancelNotice notice(page, importer);
  const bool is_whole = co_await save_entries(page, &importer, source);
  notice.withdraw();

  Diagnostics outcome = importer.faults();
  constexpr Phrase partly = N_("The browser's storage is blocked or full, so only a part was imported. Keep the file.");
  if (!is_whole) outcome.errors.push_back({{}, translate(partly)});
  if (!outcome.errors.empty()) co_return outcome;
  co_await visit->fill_empty_slots();
  const std::string warning = unsaved_warning(page.data());
  page.tell(warning.empty() ? translate("Imported. Your games, results and maps are in their lists.") : warning);
  co_return outcome;
}

}  // namespace gridcade::menus
