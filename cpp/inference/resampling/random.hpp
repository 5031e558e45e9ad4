#pragma once

#include <boost/random/splitmix64.hpp>
#include <cstdint>

namespace hitmiss {

/// Seeded draws that are the same on every platform, which the standard library's distributions are not.
class Random {
 public:
  /// The streams of a seed are independent, so work that is numbered can be done in any slices or order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

  std::uint64_t bits() { return engine_(); }
  /// From 0 up to, but not including, 1.
  double uniform();
  /// Mean 0, standard deviation 1.
  double normal();
  /// How many of `trials`, a whole number below 2^53, succeed.
  double binomial(double trials, double chance);

 private:
  boost::random::splitmix64 engine_;
};

}  // namespace hitmiss
