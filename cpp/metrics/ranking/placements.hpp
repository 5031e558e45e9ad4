#pragma once

#include <span>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// What one positive and one negative case count for.
struct CaseShares {
  double positive = 1;
  double negative = 1;
};

/// Adds to each row's sum its case's share of (placement - `auc`). A placement is the share of the other side
/// that the case is ranked correctly against, ties counting half, so either side's mean placement is the AUC.
///
/// Rows of `score_class` are the positives. The ranking must hold both sides and not be reversed. It need not
/// hold all these rows.
void add_placements(const Ranking& ranking, double auc, CaseShares shares, std::span<const double> scores,
                    std::span<const ClassCode> truth, ClassCode score_class, std::span<double> sums);

}  // namespace hitmiss
