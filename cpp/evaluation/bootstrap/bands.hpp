#pragma once

#include <array>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// A 95% interval for a curve's y at each x. It holds at each point, not for the whole curve at once.
struct Band {
  std::vector<double> x;
  std::vector<double> low;
  std::vector<double> high;
};

struct Bands {
  Band roc;
  Band pr;
};

/// Keeps each resample's curves at fixed x. The curves of one resample, one for each class, are averaged.
class BandSamples {
 public:
  void add_curves(std::span<const Step> steps);
  void end_resample();
  /// Or a sentence on why there are none.
  [[nodiscard]] std::expected<Bands, std::string> bands(double tail) const;

 private:
  static constexpr std::size_t points = 101;
  using Heights = std::array<double, points>;
  struct Sample {
    Heights roc{};
    Heights pr{};
    double curves = 0;
  };

  static double roc_x(std::size_t point);
  static double pr_x(std::size_t point);
  [[nodiscard]] std::optional<Band> band(Heights Sample::* curve, double (*x_of)(std::size_t),
                                         double tail) const;

  Sample current_;
  std::vector<Sample> samples_;
};

}  // namespace hitmiss
