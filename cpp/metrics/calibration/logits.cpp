#include "metrics/calibration/logits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/blocks.hpp"

namespace hitmiss {
namespace {

/// Neighbouring logits, measured from the first.
struct Pool {
  double first = 0;
  double weight = 0;
  double gaps = 0;
  double squares = 0;

  void add(double logit, double more) {
    weight += more;
    gaps += more * (logit - first);
    squares += more * (logit - first) * (logit - first);
  }
};

void keep(const Pool& pool, Logits& logits) {
  if (pool.weight == 0) return;
  const double gap = pool.gaps / pool.weight;
  const double mean = pool.first + gap;
  const double deviation = std::sqrt(std::max(pool.squares / pool.weight - gap * gap, 0.0));
  if (deviation == 0) {
    logits.points.push_back({mean, pool.weight});
  } else {
    for (const double logit : {mean - deviation, mean + deviation})
      logits.points.push_back({logit, pool.weight / 2});
  }
  logits.weight += pool.weight;
  logits.sum += pool.weight * mean;
}

}  // namespace

Logits logits_of(const ForecastSide& side, double width) {
  Logits logits;
  Pool pool;
  in_blocks(side.size(), [&](std::size_t begin, std::size_t end) {
    side.each_run(begin, end, [&](std::size_t row, double weight) {
      const double logit = side.logit(row);
      if (!std::isfinite(logit)) {
        (logit > 0 ? logits.ruled_in : logits.ruled_out) += weight;
      } else if (weight > 0) {
        if (pool.weight == 0) logits.lowest = logit;
        if (pool.weight == 0 || logit - pool.first > width) keep(std::exchange(pool, {logit}), logits);
        pool.add(logit, weight);
        logits.highest = logit;
      }
    });
  });
  keep(pool, logits);
  return logits;
}

}  // namespace hitmiss
