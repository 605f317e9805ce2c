// `gridcade check`: reads maps, and says what is in each or what is wrong with it.
#pragma once

#include <string>
#include <vector>

#include "cli/io.hpp"

namespace gridcade::cli {

struct CheckRequest {
  std::vector<std::string> paths;
  bool json = false;
};

Exit check(const CheckRequest& request);

}  // namespace gridcade::cli
