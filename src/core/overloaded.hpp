// Joins lambdas into one visitor for a variant.
#pragma once

namespace gridcade {

template <class... Lambdas>
struct Overloaded : Lambdas... {  // NOLINT(misc-multiple-inheritance): that is how it works
  using Lambdas::operator()...;
};

}  // namespace gridcade
