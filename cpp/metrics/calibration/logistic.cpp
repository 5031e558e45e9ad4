#include "metrics/calibration/logistic.hpp"

#include <algorithm>
#include <cmath>

#include "metrics/calibration/logits.hpp"

namespace hitmiss {
namespace {

constexpr int most_passes = 300;
/// Newton's method stops when a step would move the log odds by less than this, as a root mean square.
constexpr double least_step = 1e-10;
/// With this many rows on a side, logits are pooled, which moves a coefficient by about 1e-10 at most.
constexpr std::size_t fewest_pooled = 10'000;
constexpr double widest_pool = 0.002;
/// That holds unless a steep line changes the log odds by more than this within one pool.
constexpr double most_rise_in_pool = 0.01;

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
    for (const auto& [logit, weight] : side.points) {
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

/// Narrower where the logits lie close together, since the slope is then steep.
double pool_width(const ForecastSide& side) {
  if (side.size() < fewest_pooled) return 0;
  const double spread = side.logit(side.size() / 4 * 3) - side.logit(side.size() / 4);
  return widest_pool * (spread > 0 && spread < 1 ? spread : 1);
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
  const double width = std::max(pool_width(forecasts.positives), pool_width(forecasts.negatives));
  const auto cases_within = [&](double pooled) {
    return Cases{logits_of(forecasts.positives, pooled), logits_of(forecasts.negatives, pooled)};
  };
  const Cases cases = cases_within(width);
  const auto& [positives, negatives] = cases;
  LogisticCalibration result{.certain_and_wrong = positives.ruled_out + negatives.ruled_in};
  result.certain = result.certain_and_wrong + positives.ruled_in + negatives.ruled_out;
  if (positives.weight == 0 || negatives.weight == 0) {
    result.slope = result.intercept =
        std::unexpected("It takes cases of both outcomes with a probability above 0 and below 1.");
    return result;
  }

  const double lowest = std::min(positives.lowest, negatives.lowest);
  const double highest = std::max(positives.highest, negatives.highest);
  const double centre = (positives.sum + negatives.sum) / (positives.weight + negatives.weight);
  Fitter fitter{.centre = centre, .reach = std::max(highest - centre, centre - lowest)};
  const double base_odds = std::log(positives.weight / negatives.weight);
  const Fit level = fitter.fit(cases, {.level = base_odds, .slope = 1});
  result.intercept = coefficient(level, level.line.level - centre, 1 / level.derivatives.level_level);

  if (lowest == highest) {
    result.slope = std::unexpected("Every case has the same probability.");
  } else if (positives.lowest >= negatives.highest || negatives.lowest >= positives.highest) {
    result.slope =
        std::unexpected("The probabilities separate the two outcomes, so no finite slope fits best.");
  } else {
    fitter.frees_slope = true;
    const Line flat{.level = base_odds, .slope = 0};
    Fit both = fitter.fit(cases, flat);
    if (width > 0 && (!both.converged || std::abs(both.line.slope) * width > most_rise_in_pool)) {
      both = fitter.fit(cases_within(0), both.converged ? both.line : flat);
    }
    result.slope =
        coefficient(both, both.line.slope, both.derivatives.level_level / both.derivatives.determinant());
  }
  return result;
}

}  // namespace hitmiss
