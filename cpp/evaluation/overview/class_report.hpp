#pragma once

#include <optional>
#include <vector>

#include "inference/figure.hpp"
#include "metrics/class_scores.hpp"

namespace hitmiss {

/// One class or label against the rest.
struct ClassRow {
  double support = 0;
  Outcomes outcomes;
  Figure precision;
  Figure recall;
  Figure f1;
  std::optional<Figure> roc_auc;  // many classes or labels, with scores
  std::optional<Figure> average_precision;
};

struct AverageRow {
  double support = 0;
  Figure precision;
  Figure recall;
  Figure f1;
};

struct ClassReport {
  std::vector<ClassRow> classes;  // in the dataset's order
  AverageRow macro;
  AverageRow weighted;
  AverageRow micro;
};

ClassReport class_report(const Tally& tally, const ClassTraces& traces, Sampling sampling);

}  // namespace hitmiss
