#pragma once

#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/groups/clusters.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// Some of a model's rows, in some order.
struct RowPick {
  std::uint32_t model = 0;
  std::size_t size = 0;
  std::vector<std::uint32_t> rows;  // empty if they are all picked, as they stand

  [[nodiscard]] bool whole() const { return rows.empty(); }
  [[nodiscard]] std::size_t operator[](std::size_t place) const { return whole() ? place : rows[place]; }
  /// The picked ones of values that are by the model's rows. It may point into them.
  template <class T>
  [[nodiscard]] Column<T> of(std::span<const T> values) const {
    const Column<T> all(values, nullptr);
    return whole() ? all : all.at_rows(rows);
  }
};

/// The cases that two models both have: `a[i]` and `b[i]` are the same case. There is at least one.
struct Pairing {
  RowPick a;
  RowPick b;
  std::span<const double> weights;  // by a's rows

  [[nodiscard]] std::size_t size() const { return a.size; }
  [[nodiscard]] double weight(std::size_t place) const { return weights.empty() ? 1 : weights[a[place]]; }
};

/// Or a sentence on why the models can't be paired.
std::expected<Pairing, std::string> pairing_of(const Dataset& data, std::uint32_t a, std::uint32_t b);

/// The weighted sum of `value(place)` for each cluster that has a case. `clusters` are by a's rows.
template <class Value>
std::vector<double> cluster_sums(const Pairing& pairing, const Clusters& clusters, Value value) {
  std::vector<std::optional<double>> sums(clusters.count);
  for (std::size_t place = 0; place < pairing.size(); ++place) {
    if (pairing.weight(place) == 0) continue;
    auto& sum = sums[clusters.of_row[pairing.a[place]]];
    sum = sum.value_or(0) + pairing.weight(place) * value(place);
  }
  std::vector<double> present;
  for (const auto& sum : sums) {
    if (sum) present.push_back(*sum);
  }
  return present;
}

}  // namespace hitmiss
