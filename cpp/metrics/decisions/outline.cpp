#include "metrics/decisions/outline.hpp"

#include <algorithm>
#include <cmath>

namespace hitmiss {
namespace {

constexpr double count_tolerance = 0.001;
constexpr double drawing_tolerance = 0.0025;

/// Keeps a step when the next one is not near the last that was kept, so both ends of a jump stay.
template <class IsNear>
[[gnu::noinline]] void thin_into(std::vector<Step>& kept, std::span<const Step> steps, IsNear is_near) {
  for (const Step& step : steps) {
    // The newest step stays only until the next shows that it is not needed.
    if (kept.size() > 2 && is_near(kept[kept.size() - 2], step)) {
      kept.back() = step;
    } else {
      kept.push_back(step);
    }
  }
}

}  // namespace

std::vector<Step> outline_of(const Ranking& ranking) {
  const double positives = ranking.positives().total();
  const double negatives = ranking.negatives().total();
  const auto is_near = [&](const Step& from, const Step& to) {
    return to.tp - from.tp <= count_tolerance * std::min(from.tp, positives - from.tp) &&
           to.fp - from.fp <= count_tolerance * std::min(from.fp, negatives - from.fp);
  };
  std::vector<Step> kept{ranking.origin()};
  Walk walk(ranking);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) {
    const bool all_near = kept.size() > 2 && is_near(kept[kept.size() - 2], block.back());
    thin_into(kept, all_near ? block.last(1) : block, is_near);
  }
  return kept;
}

std::vector<Step> steps_to_draw(std::span<const Step> outline, const Conditions& conditions) {
  const Step& all = outline.back();
  const ClassWeights weights = class_weights({.tp = all.tp, .fp = all.fp}, conditions);
  const auto flagged = [&](const Step& step) {
    return step.tp * weights.positive + step.fp * weights.negative;
  };
  const auto precision = [&](const Step& step) { return step.tp * weights.positive / flagged(step); };
  const auto is_near = [&](const Step& from, const Step& to) {
    return to.tp - from.tp <= drawing_tolerance * all.tp &&
           flagged(to) - flagged(from) <= drawing_tolerance * flagged(all) &&
           std::abs(precision(to) - precision(from)) <= drawing_tolerance;
  };
  std::vector<Step> kept{outline.front()};
  thin_into(kept, outline.subspan(1), is_near);
  return kept;
}

}  // namespace hitmiss
