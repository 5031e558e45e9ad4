#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"
#include "inference/figure.hpp"
#include "metrics/calibration/bins.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(BinKind, equal_width, equal_count)

struct Binning {
  BinKind kind = BinKind::equal_width;
  std::uint32_t bins = 10;  // from 1 to 100
};

struct ReliabilityBin {
  double from = 0;
  double to = 0;
  double cases = 0;
  double positives = 0;
  double predicted = 0;  // the mean probability
  Figure observed;       // the share of positives
};

struct Calibration {
  /// If so, a case is positive when its predicted class is right, and its probability is that class's.
  bool top_label = false;
  Binning binning;
  std::vector<ReliabilityBin> bins;    // those that hold a case
  std::vector<ForecastBin> histogram;  // 50 of equal width
  double mean_predicted = 0;
  Figure observed;
  Figure ece;
  Figure brier;
  Figure slope;
  Figure intercept;    // with the slope held at 1
  double certain = 0;  // cases with a probability of 0 or 1, which the slope and intercept leave out
  double certain_and_wrong = 0;
};

/// Of the positive class's probabilities if the view asks a two-class question that has them, and otherwise
/// of the top label's. Data without probabilities gets a Problem of Cause::unsuitable that says what it
/// needs.
Result<Calibration> calibration(Evaluation& evaluation, const View& view, const Binning& binning);

}  // namespace hitmiss
