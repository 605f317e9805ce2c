// `gridcade verify` and `gridcade convert`: both play a recording through first.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io.hpp"
#include "core/time.hpp"

namespace gridcade::cli {

struct VerifyRequest {
  std::vector<std::string> paths;
  std::optional<Tick> at;
  bool table = false;
  bool csv = false;
  char separator = ',';
  /// As `read_expected_task` takes it.
  std::optional<std::string> expected;
};

Exit verify(const VerifyRequest& request);

Exit convert_to_log(const std::string& path);

}  // namespace gridcade::cli
