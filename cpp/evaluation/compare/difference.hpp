#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

#include "inference/paired.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(PairedMethod, delong, mcnemar, cluster_robust)
BOOST_DEFINE_ENUM_CLASS(Side, a, b)

/// One figure of two models, on the cases that both have.
struct Difference {
  double difference = 0;  // a's less b's
  double a = 0;
  double b = 0;
  std::optional<Interval> ci;  // 95%, not adjusted
  std::optional<double> p;
  std::optional<double> p_holm;  // adjusted for this figure's tests of all pairs
  std::optional<PairedMethod> method;
  std::optional<Side> better;         // if `p_holm` is below 0.05
  std::optional<std::string> reason;  // why `ci` or `p` is absent
};

inline Difference difference_of(double a, double b, PairedMethod method, PairedTest test) {
  return {.difference = a - b,
          .a = a,
          .b = b,
          .ci = test.ci,
          .p = test.p,
          .method = test.p ? std::optional(method) : std::nullopt,
          .reason = std::move(test.reason)};
}

inline PairedTest untested_under_weights() {
  return {.reason = "The paired tests count cases, so they are not valid under weights."};
}

}  // namespace hitmiss
