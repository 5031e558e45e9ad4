#include "metrics/losses.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "base/blocks.hpp"
#include "base/simd.hpp"

namespace hitmiss {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

using Block = std::array<double, block_size>;

double clipped(double probability) { return std::min(std::max(probability, epsilon), 1 - epsilon); }

/// The scores themselves if they are probabilities, and otherwise their conversions in `room`.
std::span<const double> as_probabilities(std::span<const double> scores, Scale scale, Block& room) {
  if (scale == Scale::probability) return scores;
  std::ranges::transform(scores, room.begin(), [=](double score) { return probability_of(score, scale); });
  return std::span(room).first(scores.size());
}

class LossSums {
 public:
  explicit LossSums(std::span<const double> weights) : weights_(weights) {}

  /// For the rows from `begin`: the probability of each one's true class, and its squared error.
  void add(std::size_t begin, std::span<const double> probabilities, const Block& squares) {
    if (weights_.empty()) return add_unweighted(probabilities, squares);
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
      const double weight = weights_[begin + row];
      sums_.log_loss += weight * row_log_loss(probabilities[row]);
      sums_.brier += weight * squares[row];
      sums_.clipped = sums_.clipped || (probabilities[row] < epsilon && weight > 0);
      total_ += weight;
    }
  }

  [[nodiscard]] Losses means() const {
    return {sums_.log_loss / total_, sums_.brier / total_, sums_.clipped};
  }

 private:
  /// One logarithm serves a product of many probabilities. Sixteen clipped ones give at least 1e-251.
  void add_unweighted(std::span<const double> probabilities, const Block& squares) {
    constexpr std::size_t lanes = block_size / 16;
    std::array<double, lanes> products;
    std::array<double, lanes> brier{};
    products.fill(1);
    for (std::size_t begin = 0; begin < probabilities.size(); begin += lanes) {
      const std::size_t size = std::min(lanes, probabilities.size() - begin);
      for (std::size_t lane = 0; lane < size; ++lane) {
        products[lane] *= clipped(probabilities[begin + lane]);
        brier[lane] += squares[begin + lane];
      }
    }
    double joint = 1;
    for (const double product : products) {
      joint *= product;
      if (joint < 1e-50) sums_.log_loss -= std::log(std::exchange(joint, 1));
    }
    sums_.log_loss -= std::log(joint);
    sums_.brier += std::reduce(brier.begin(), brier.end());
    if (!sums_.clipped && std::ranges::min(products) <= epsilon)
      sums_.clipped = std::ranges::min(probabilities) < epsilon;
    total_ += static_cast<double>(probabilities.size());
  }

  std::span<const double> weights_;
  Losses sums_;
  double total_ = 0;
};

}  // namespace

double probability_of(double score, Scale scale) {
  if (scale == Scale::logit) return 1 / (1 + std::exp(-score));
  return scale == Scale::log_probability ? std::exp(score) : score;
}

double row_log_loss(double probability) { return -std::log(clipped(probability)); }

Losses binary_losses(std::span<const double> scores, Scale scale, std::span<const ClassCode> truth,
                     ClassCode score_class, std::span<const double> weights) {
  LossSums sums(weights);
  in_blocks(scores.size(), [&](std::size_t begin, std::size_t end) {
    Block room;
    Block of_truth;
    Block squares;
    const auto probabilities = as_probabilities(scores.subspan(begin, end - begin), scale, room);
    const double one = held(1.0);
    std::array<std::int32_t, block_size> others;  // in a loop of their own, so that both vectorise well
    for (std::size_t row = 0; row < probabilities.size(); ++row)
      others[row] = truth[begin + row] != score_class ? 1 : 0;
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
      // Arithmetic instead of a choice, which the processor could not predict.
      const double other = others[row];
      const double error = one - other - probabilities[row];
      of_truth[row] = other + (one - other - other) * probabilities[row];
      squares[row] = error * error;
    }
    sums.add(begin, std::span(of_truth).first(probabilities.size()), squares);
  });
  return sums.means();
}

Losses multiclass_losses(const Predictions& predictions, std::span<const double> weights) {
  LossSums sums(weights);
  in_blocks(predictions.truth.size(), [&](std::size_t begin, std::size_t end) {
    Block room;
    Block of_truth;
    Block squares{};
    const std::size_t size = end - begin;
    for (const auto& column : predictions.scores) {
      if (column.empty()) continue;
      const auto probabilities = as_probabilities(column.subspan(begin, size), predictions.scale, room);
      for (std::size_t row = 0; row < size; ++row) squares[row] += probabilities[row] * probabilities[row];
    }
    for (std::size_t row = 0; row < size; ++row) {
      const auto& column = predictions.scores[predictions.truth[begin + row]];
      const double own = of_truth[row] =
          column.empty() ? 0 : probability_of(column[begin + row], predictions.scale);
      squares[row] = (squares[row] - own * own) + (1 - own) * (1 - own);
    }
    sums.add(begin, std::span(of_truth).first(size), squares);
  });
  return sums.means();
}

}  // namespace hitmiss
