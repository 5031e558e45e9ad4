#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "inference/figure.hpp"
#include "roles/dataset.hpp"

namespace hitmiss {

/// What the user has chosen to look at. Every question takes one, and keeps no state but caches.
struct View {
  std::uint32_t model = 0;  // for questions about one model
  /// An index into the classes; if absent, the dataset's. In many-class data it opens that class as one
  /// against the rest, and in multi-label data that label.
  std::optional<std::uint32_t> positive;
  /// One for each model, in the file's own units. A model without one shows its labels if it has any.
  std::vector<std::optional<double>> thresholds;
  double beta = 2;
  std::optional<std::uint32_t> top_k;  // if absent 5, or 2 with five classes or fewer
  /// The reference of an attached column whose equal values mark rows that belong together, such as a
  /// patient's.
  std::optional<std::string> cluster;
};

/// Every exposed question starts with this; the functions that it calls take the view as sound.
Result<void> check_view(const Dataset& data, const View& view);

/// Nothing unless the view asks a two-class question.
std::optional<ClassCode> positive_class(const Dataset& data, const View& view);
std::optional<double> chosen_threshold(const View& view, std::uint32_t model);
Sampling sampling_of(const Dataset& data, const View& view);
std::uint32_t top_k_of(const Dataset& data, const View& view);

}  // namespace hitmiss
