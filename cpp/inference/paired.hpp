#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inference/intervals.hpp"

/// Tests of the difference between two models on the same cases. Every p is two-sided.
namespace hitmiss {

/// How many cases each of two models got right.
struct Agreement {
  double both = 0;
  double only_a = 0;
  double only_b = 0;
  double neither = 0;

  [[nodiscard]] double total() const { return both + only_a + only_b + neither; }
};

struct PairedTest {
  std::optional<Interval> ci;  // 95%
  std::optional<double> p;
  std::optional<std::string> reason;  // why one of them is absent
};

/// With fewer clusters than this, their spread says too little for any interval or test.
constexpr std::uint32_t fewest_clusters = 5;
std::string too_few_clusters();

/// McNemar's exact test: were the models alike, each disagreement would be a fair coin's toss.
double mcnemar_p(const Agreement& agreement);
/// For a's share of right answers less b's, by Newcombe's (1998) method 10.
Interval newcombe_interval(const Agreement& agreement);

/// The z test, as DeLong's is.
PairedTest normal_test(double difference, double variance);
/// The cluster-robust t test. `shifts` say how far each cluster's cases move the difference, and sum to 0.
PairedTest cluster_test(double difference, std::span<const double> shifts);

/// Holm's (1979) adjustment for making all these tests, in the same order.
std::vector<double> holm_adjusted(std::span<const double> p_values);

}  // namespace hitmiss
