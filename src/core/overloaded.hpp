// Joins lambdas into one visitor for a variant.
#pragma once

namespace gridcade {

template <class... Lambdas>
struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};

}  // namespace gridcade
