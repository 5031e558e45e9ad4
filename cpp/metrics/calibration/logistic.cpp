#include "metrics/calibration/logistic.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace hitmiss {
namespace {

constexpr int most_passes = 300;
/// Newton's method stops when a step would move the log odds by less than this, as a root mean square.
constexpr double least_step = 1e-10;
/// More distinct scores than this are first fitted in pools, which saves most passes over all of them.
constexpr std::size_t most_unpooled = 20'000;
constexpr std::size_t pool_size = 64;

struct WeightedLogit {
  double logit = 0;
  double weight = 0;
};

/// Finite logits, rising.
using Logits = std::vector<WeightedLogit>;

struct Cases {
  Logits positives;
  Logits negatives;
};

/// The log odds are `level` + `slope` × (logit - centre). Centring keeps the two from being collinear.
struct Line {
  double level = 0;
  double slope = 0;
};

/// The log likelihood's gradient, and its curvature with the sign turned.
struct Derivatives {
  Line gradient;
  double level_level = 0;
  double level_slope = 0;
  double slope_slope = 0;

  [[nodiscard]] double determinant() const { return level_level * slope_slope - level_slope * level_slope; }
  [[nodiscard]] double along(const Line& step) const {
    return gradient.level * step.level + gradient.slope * step.slope;
  }
};

struct Fit {
  Line line;
  Derivatives derivatives;
  bool converged = false;
};

Derivatives derivatives_at(const Cases& cases, double centre, const Line& line) {
  Derivatives sums;
  const auto add = [&](const Logits& side, double sign) {
    for (const auto& [logit, weight] : side) {
      const double x = logit - centre;
      const double wrong = 1 / (1 + std::exp(sign * (line.level + line.slope * x)));
      const double residual = sign * weight * wrong;
      const double information = weight * wrong * (1 - wrong);
      sums.gradient.level += residual;
      sums.gradient.slope += residual * x;
      sums.level_level += information;
      sums.level_slope += information * x;
      sums.slope_slope += information * x * x;
    }
  };
  add(cases.positives, 1);
  add(cases.negatives, -1);
  return sums;
}

Logits pooled(const Logits& side) {
  Logits pools;
  for (std::size_t first = 0; first < side.size(); first += pool_size) {
    WeightedLogit pool;
    for (const auto& one : std::span(side).subspan(first, std::min(pool_size, side.size() - first))) {
      pool.logit += one.weight * one.logit;
      pool.weight += one.weight;
    }
    pools.push_back({pool.logit / pool.weight, pool.weight});
  }
  return pools;
}

/// Among very many logits, those this close count at their mean. The error goes with the square of the width,
/// and stays near 1e-11.
double merging_width(const ForecastSide& side) {
  if (side.size() < 100'000) return 0;
  const double spread = side.logit(side.size() / 4 * 3) - side.logit(side.size() / 4);
  return 2e-5 * (spread < 1 ? spread : 1);
}

/// Newton's method with step halving, for one line or for its level alone.
struct Fitter {
  double centre = 0;
  double reach = 0;  // the farthest logit from the centre
  bool frees_slope = false;

  [[nodiscard]] Line newton_step(const Derivatives& at) const {
    // With huge logits the curvature can vanish, but the best level is never far beyond the farthest of them.
    const double longest = 2 * reach + 50;
    if (!frees_slope) return {std::clamp(at.gradient.level / at.level_level, -longest, longest), 0};
    return {(at.slope_slope * at.gradient.level - at.level_slope * at.gradient.slope) / at.determinant(),
            (at.level_level * at.gradient.slope - at.level_slope * at.gradient.level) / at.determinant()};
  }

  [[nodiscard]] Fit fit(const Cases& cases, Line start) const {
    if (cases.positives.size() + cases.negatives.size() > most_unpooled) {
      const Fit rough = fit({pooled(cases.positives), pooled(cases.negatives)}, start);
      if (rough.converged) start = rough.line;
    }
    Fit best{start, derivatives_at(cases, centre, start)};
    Line step = newton_step(best.derivatives);
    double share = 1;
    for (int pass = 0; pass < most_passes && best.derivatives.along(step) >= 0; ++pass) {
      best.converged = best.derivatives.along(step) < least_step * least_step * best.derivatives.level_level;
      if (best.converged) break;
      const Line next{best.line.level + share * step.level, best.line.slope + share * step.slope};
      const Derivatives there = derivatives_at(cases, centre, next);
      // The likelihood has surely risen if it is rising still, or if no log odds moved by more than 1.
      if (there.along(step) >= 0 || share * (std::abs(step.level) + std::abs(step.slope) * reach) <= 1) {
        best = {next, there};
        step = newton_step(there);
        share = 1;
      } else {
        share /= 2;
      }
    }
    return best;
  }
};

Fitted coefficient(const Fit& fit, double value, double variance) {
  if (!fit.converged) return std::unexpected("The fit does not converge: the probabilities are too extreme.");
  return Coefficient{value, variance};
}

}  // namespace

LogisticCalibration logistic_calibration(const Forecasts& forecasts) {
  LogisticCalibration result;
  Cases cases;
  double logit_sum = 0;
  const auto gather = [&](const ForecastSide& side, bool positive, Logits& logits) {
    double kept = 0;
    const double width = merging_width(side);
    double merged_from = 0;
    side.each_distinct(0, side.size(), [&](std::size_t row, double weight) {
      const double logit = side.logit(row);
      if (!std::isfinite(logit)) {
        result.certain += weight;
        if ((logit > 0) != positive) result.certain_and_wrong += weight;
      } else if (weight > 0) {
        if (logits.empty() || logit - merged_from >= width) {
          merged_from = logit;
          logits.push_back({logit, weight});
        } else {
          WeightedLogit& merged = logits.back();
          merged.weight += weight;
          merged.logit += (logit - merged.logit) * (weight / merged.weight);
        }
        logit_sum += weight * logit;
        kept += weight;
      }
    });
    return kept;
  };
  const double positives = gather(forecasts.positives, true, cases.positives);
  const double negatives = gather(forecasts.negatives, false, cases.negatives);
  if (positives == 0 || negatives == 0) {
    result.slope = result.intercept =
        std::unexpected("It takes cases of both outcomes with a probability above 0 and below 1.");
    return result;
  }

  const double lowest = std::min(cases.positives.front().logit, cases.negatives.front().logit);
  const double highest = std::max(cases.positives.back().logit, cases.negatives.back().logit);
  const double centre = logit_sum / (positives + negatives);
  Fitter fitter{.centre = centre, .reach = std::max(highest - centre, centre - lowest)};
  const double base_odds = std::log(positives / negatives);
  const Fit level = fitter.fit(cases, {.level = base_odds, .slope = 1});
  result.intercept = coefficient(level, level.line.level - centre, 1 / level.derivatives.level_level);

  if (lowest == highest) {
    result.slope = std::unexpected("Every case has the same probability.");
  } else if (cases.positives.front().logit >= cases.negatives.back().logit ||
             cases.negatives.front().logit >= cases.positives.back().logit) {
    result.slope =
        std::unexpected("The probabilities separate the two outcomes, so no finite slope fits best.");
  } else {
    fitter.frees_slope = true;
    const Fit both = fitter.fit(cases, {.level = base_odds, .slope = 0});
    result.slope =
        coefficient(both, both.line.slope, both.derivatives.level_level / both.derivatives.determinant());
  }
  return result;
}

}  // namespace hitmiss
