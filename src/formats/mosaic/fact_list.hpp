// The facts of a topic that a teacher has picked, as a text.
#pragma once

#include "core/arithmetic.hpp"
#include "formats/findings.hpp"

namespace gridcade::mosaic {

bool is_fact_list(std::string_view decoded_text);
Reading<std::vector<Fact>> read_fact_list(std::string_view decoded_text);
std::string write_fact_list(std::span<const Fact> facts);

}  // namespace gridcade::mosaic
