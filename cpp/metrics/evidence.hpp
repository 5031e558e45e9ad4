#pragma once

#include <optional>

#include "metrics/confusion.hpp"
#include "metrics/losses.hpp"
#include "metrics/ranking/areas.hpp"

namespace hitmiss {

/// What the registry's metrics are computed from. A metric applies if the parts that it needs are here.
struct Evidence {
  std::optional<Outcomes> outcomes;  // of a two-class question
  std::optional<Tally> tally;
  std::optional<Areas> areas;
  std::optional<Losses> losses;
  std::optional<double> weighted_auc;  // many classes or labels
  std::optional<double> hand_till;
  std::optional<double> top_k_hits;  // out of the tally's total
  double beta = 1;
};

/// Enough for every metric of a two-class matrix.
inline Evidence evidence_of(const Outcomes& outcomes, double beta = 1) {
  return {.outcomes = outcomes, .tally = tally_of(outcomes), .beta = beta};
}

}  // namespace hitmiss
