// `gridcade solve`: proves a puzzle's best score, and prints the commands that reach it.
#pragma once

#include "cli/io.hpp"

namespace gridcade::cli {

struct SolveRequest {
  std::string path;
  bool json = false;
};

Exit solve(const SolveRequest& request);

}  // namespace gridcade::cli
