#pragma once

#include <cmath>
#include <cstddef>

#include "metrics/losses.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// One side of a ranking, read as rising probabilities of the positive class. It points into the ranking.
class ForecastSide {
 public:
  ForecastSide(const SortedSide& side, Scale scale, bool reversed)
      : side_(side), scale_(scale), reversed_(reversed) {}

  [[nodiscard]] std::size_t size() const { return side_.scores.size(); }
  [[nodiscard]] double total() const { return side_.total(); }
  [[nodiscard]] double probability(std::size_t index) const {
    if (scale_ == Scale::logit) return probability_of(logit(index), scale_);
    const double own = scale_ == Scale::probability ? score(index) : probability_of(score(index), scale_);
    return reversed_ ? 1 - own : own;
  }
  /// Infinite for a probability of 0 or 1. Logits stay as they are, however large.
  [[nodiscard]] double logit(std::size_t index) const {
    double own = score(index);
    if (scale_ == Scale::probability) own = std::log(own / (1 - own));
    if (scale_ == Scale::log_probability) own -= std::log(std::abs(std::expm1(own)));
    return reversed_ ? -own : own;
  }
  /// The weight of the cases from `first` up to, but not including, `last`.
  [[nodiscard]] double weight(std::size_t first, std::size_t last) const {
    return reversed_ ? side_.weight_from(size() - last) - side_.weight_from(size() - first)
                     : side_.weight_from(first) - side_.weight_from(last);
  }
  /// The sum of their probabilities, each times its weight.
  [[nodiscard]] double expected(std::size_t first, std::size_t last) const;
  /// How many rows have at most this probability.
  [[nodiscard]] std::size_t rows_up_to(double limit) const;

  /// Calls `visit(index, weight)` for runs of equal scores from `first` up to `last`.
  template <class Visit>
  void each_run(std::size_t first, std::size_t last, Visit visit) const {
    for (std::size_t end = first; first < last; first = end) {
      while (end < last && score(end) == score(first)) ++end;
      visit(first, weight(first, end));
    }
  }

 private:
  [[nodiscard]] double score(std::size_t index) const {
    return side_.scores[reversed_ ? size() - 1 - index : index];
  }

  const SortedSide& side_;
  Scale scale_;
  bool reversed_;
};

/// The probabilities that were given to the cases that turned out positive, and to the others.
struct Forecasts {
  ForecastSide positives;
  ForecastSide negatives;

  /// Not for Scale::raw.
  Forecasts(const Ranking& ranking, Scale scale)
      : positives(ranking.positives(), scale, ranking.reversed()),
        negatives(ranking.negatives(), scale, ranking.reversed()) {}

  [[nodiscard]] double total() const { return positives.total() + negatives.total(); }
};

}  // namespace hitmiss
