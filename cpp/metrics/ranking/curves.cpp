#include "metrics/ranking/curves.hpp"

#include <algorithm>
#include <cmath>

namespace hitmiss {
namespace {

/// Thinning has two stages, and each may move the curve by this much.
constexpr double quarter_pixel = 0.00025;
constexpr std::size_t kept_whole = 500;
/// Straight stretches keep some points too, for hovering and picking.
constexpr double longest_gap = 0.01;
constexpr std::size_t mean_curve_points = 501;

struct Point {
  double x;
  double y;
};

double precision_at(double tp, double fp) { return tp + fp > 0 ? tp / (tp + fp) : 1; }

double distance_from_segment(Point point, Point from, Point to) {
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  const double length_squared = dx * dx + dy * dy;
  const double along =
      length_squared > 0 ? ((point.x - from.x) * dx + (point.y - from.y) * dy) / length_squared : 0;
  const double off_x = from.x + std::clamp(along, 0.0, 1.0) * dx - point.x;
  const double off_y = from.y + std::clamp(along, 0.0, 1.0) * dy - point.y;
  return std::sqrt(off_x * off_x + off_y * off_y);
}

/// Halves stretches of a curve until each can be drawn from its ends.
class CurveBuilder {
 public:
  CurveBuilder(std::span<const Step> steps, std::vector<Point> points, bool stepped)
      : steps_(steps), points_(std::move(points)), stepped_(stepped) {}

  Curve build() {
    keep(0);
    if (points_.size() > 1) add_stretch(0, points_.size() - 1);
    return std::move(curve_);
  }

 private:
  void add_stretch(std::size_t from, std::size_t to) {
    if (to - from == 1 || (points_.size() > kept_whole + 1 && ends_suffice(from, to))) return keep(to);
    const std::size_t middle = from + (to - from) / 2;
    add_stretch(from, middle);
    add_stretch(middle, to);
  }

  [[nodiscard]] bool ends_suffice(std::size_t from, std::size_t to) const {
    const Point start = points_[from];
    const Point end = points_[to];
    if (std::abs(end.x - start.x) + std::abs(end.y - start.y) > longest_gap) return false;
    const Point bend = stepped_ ? Point{start.x, end.y} : start;
    const auto on_path = [&](Point point) {
      return distance_from_segment(point, bend, end) <= quarter_pixel ||
             distance_from_segment(point, start, bend) <= quarter_pixel;
    };
    for (std::size_t index = from + 1; index < to; ++index) {
      if (!on_path(points_[index])) return false;
      if (stepped_ && !on_path({points_[index - 1].x, points_[index].y})) return false;
    }
    return true;
  }

  void keep(std::size_t index) {
    curve_.x.push_back(points_[index].x);
    curve_.y.push_back(points_[index].y);
    curve_.threshold.push_back(steps_[index].threshold);
    curve_.tp.push_back(steps_[index].tp);
    curve_.fp.push_back(steps_[index].fp);
  }

  std::span<const Step> steps_;
  std::vector<Point> points_;
  bool stepped_;
  Curve curve_;
};

/// Where the curve is vertical, its top.
double roc_height(const Curve& curve, double x) {
  const auto after = static_cast<std::size_t>(std::ranges::upper_bound(curve.x, x) - curve.x.begin());
  if (after == curve.x.size()) return curve.y.back();
  const double along = (x - curve.x[after - 1]) / (curve.x[after] - curve.x[after - 1]);
  return std::lerp(curve.y[after - 1], curve.y[after], along);
}

double pr_height(const Curve& curve, double x) {
  return curve.y[static_cast<std::size_t>(std::ranges::lower_bound(curve.x, x) - curve.x.begin())];
}

using Height = double (*)(const Curve&, double);

[[gnu::noinline]] void add_heights(Curve& sum, const Curve& curve, Height height) {
  for (std::size_t point = 0; point < sum.x.size(); ++point) sum.y[point] += height(curve, sum.x[point]);
}

Curve mean_curve(std::span<const Curve> curves, Height height) {
  const auto drawn = std::ranges::count_if(curves, [](const Curve& curve) { return !curve.x.empty(); });
  if (drawn == 0) return {};
  Curve mean{.x = std::vector<double>(mean_curve_points), .y = std::vector<double>(mean_curve_points)};
  for (std::size_t point = 0; point < mean_curve_points; ++point) {
    mean.x[point] = static_cast<double>(point) / (mean_curve_points - 1);
  }
  for (const Curve& curve : curves) {
    if (!curve.x.empty()) add_heights(mean, curve, height);
  }
  for (double& y : mean.y) y /= static_cast<double>(drawn);
  return mean;
}

}  // namespace

StepThinner::StepThinner(const Step& origin, double positives, double negatives)
    : most_tp_(quarter_pixel * positives), most_fp_(quarter_pixel * negatives), kept_{origin} {}

bool StepThinner::near_last_kept(double tp, double fp) const {
  const Step& kept = kept_.back();
  return kept_.size() > kept_whole && tp - kept.tp <= most_tp_ && fp - kept.fp <= most_fp_ &&
         std::abs(precision_at(tp, fp) - precision_at(kept.tp, kept.fp)) <= quarter_pixel;
}

[[gnu::noinline]] void StepThinner::add(std::span<const Step> steps) {
  const Step& first = steps.front();
  const Step& last = steps.back();
  // These two corners bound the precision of every step between.
  if (near_last_kept(last.tp, first.fp) && near_last_kept(first.tp, last.fp)) {
    last_ = last;
    last_is_kept_ = false;
  } else if (steps.size() > 1) {
    add(steps.first(steps.size() / 2));
    add(steps.subspan(steps.size() / 2));
  } else if (last_is_kept_) {
    kept_.push_back(first);
  } else {
    kept_.push_back(last_);
    last_is_kept_ = true;
    add(steps);
  }
}

std::vector<Step> StepThinner::finish() {
  if (!last_is_kept_) kept_.push_back(last_);
  return std::move(kept_);
}

Curve roc_curve(std::span<const Step> steps) {
  const Step& all = steps.back();
  if (all.tp == 0 || all.fp == 0) return {};
  std::vector<Point> points;
  points.reserve(steps.size());
  for (const Step& step : steps) points.push_back({step.fp / all.fp, step.tp / all.tp});
  return CurveBuilder(steps, std::move(points), false).build();
}

Curve pr_curve(std::span<const Step> steps) {
  const Step& all = steps.back();
  if (all.tp == 0) return {};
  std::vector<Point> points;
  points.reserve(steps.size());
  for (const Step& step : steps) points.push_back({step.tp / all.tp, precision_at(step.tp, step.fp)});
  return CurveBuilder(steps, std::move(points), true).build();
}

Curve mean_roc_curve(std::span<const Curve> curves) {
  Curve mean = mean_curve(curves, roc_height);
  if (!mean.x.empty()) {
    mean.x.insert(mean.x.begin(), 0);
    mean.y.insert(mean.y.begin(), 0);
  }
  return mean;
}

Curve mean_pr_curve(std::span<const Curve> curves) { return mean_curve(curves, pr_height); }

}  // namespace hitmiss
