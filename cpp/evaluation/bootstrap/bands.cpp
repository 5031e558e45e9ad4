#include "evaluation/bootstrap/bands.hpp"

#include <algorithm>
#include <utility>

#include "inference/resampling/percentile.hpp"

namespace hitmiss {
namespace {

/// For steps that start at the origin and hold both classes, as in `precision_at`.
double recall_at(std::span<const Step> steps, double false_positive_rate) {
  const double fp = false_positive_rate * steps.back().fp;
  const auto after = std::ranges::upper_bound(steps, fp, {}, &Step::fp);
  if (after == steps.end()) return 1;
  const Step& before = *std::prev(after);
  return (before.tp + (after->tp - before.tp) * (fp - before.fp) / (after->fp - before.fp)) / steps.back().tp;
}

double precision_at(std::span<const Step> steps, double recall) {
  const double tp = recall * steps.back().tp;
  const Step& step =
      *std::ranges::partition_point(steps, [&](const Step& at) { return at.tp < tp || at.tp == 0; });
  return step.tp / (step.tp + step.fp);
}

}  // namespace

double BandSamples::pr_x(std::size_t point) { return static_cast<double>(point) / (points - 1); }

/// Closer together on the left, where a good model's curve is steep.
double BandSamples::roc_x(std::size_t point) {
  return static_cast<double>(point * point) / ((points - 1) * (points - 1));
}

void BandSamples::add_curves(std::span<const Step> steps) {
  for (std::size_t point = 0; point < points; ++point) {
    current_.roc[point] += recall_at(steps, roc_x(point));
    current_.pr[point] += precision_at(steps, pr_x(point));
  }
  ++current_.curves;
}

void BandSamples::end_resample() { samples_.push_back(std::exchange(current_, {})); }

std::optional<Band> BandSamples::band(Heights Sample::* curve, double (*x_of)(std::size_t),
                                      double tail) const {
  Band made;
  for (std::size_t point = 0; point < points; ++point) {
    std::vector<double> heights;
    heights.reserve(samples_.size());
    for (const Sample& sample : samples_)
      heights.push_back(Estimate{(sample.*curve)[point], sample.curves}.value());
    const auto interval = percentile_interval(std::move(heights), tail);
    if (!interval) return std::nullopt;
    made.x.push_back(x_of(point));
    made.low.push_back((*interval)[0]);
    made.high.push_back((*interval)[1]);
  }
  return made;
}

std::expected<Bands, std::string> BandSamples::bands(double tail) const {
  auto roc = band(&Sample::roc, roc_x, tail);
  auto pr = band(&Sample::pr, pr_x, tail);
  if (!roc || !pr) return std::unexpected("There are too few cases for bands: many resamples lack a class.");
  const auto touch = [](double low, double high) { return is_degenerate({low, high}); };
  if (std::ranges::equal(roc->low, roc->high, touch)) {
    return std::unexpected(
        "Resampling these cases never moves the curve, so its uncertainty can't be estimated.");
  }
  return Bands{*std::move(roc), *std::move(pr)};
}

}  // namespace hitmiss
