#include "replay/log_writer.hpp"

#include <utility>

namespace gridcade {

bool LogWriter::can_write(const Recording& recording) { return recording.kind->log_format != nullptr; }

LogWriter::LogWriter(Recording recording)
    : format_(recording.kind->log_format), timeline_(std::move(recording.timeline)) {}

bool LogWriter::append_next(std::string& log) {
  timeline_.seek(next_++);
  format_->append(timeline_.now(), log);
  return next_ <= timeline_.length();
}

}  // namespace gridcade
