#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "evaluation/compare/difference.hpp"
#include "evaluation/compare/pairing.hpp"
#include "inference/figure.hpp"

/// Compares models by which cases they get right.
namespace hitmiss {

/// 1 for each of the model's rows that it gets right under the view, and otherwise 0. A multi-label row needs
/// every label right, unless the view opens one.
std::vector<std::uint8_t> hits_of(Evaluation& evaluation, const View& view, std::uint32_t model);

struct PairedHits {
  const Pairing& pairing;
  std::span<const std::uint8_t> of_a;  // by each model's own rows
  std::span<const std::uint8_t> of_b;

  [[nodiscard]] int a(std::size_t place) const { return of_a[pairing.a[place]]; }
  [[nodiscard]] int b(std::size_t place) const { return of_b[pairing.b[place]]; }
};

Agreement agreement_of(const PairedHits& hits);
/// By McNemar's exact test, with Newcombe's interval. `clusters` are by a's rows, if there are any.
Difference accuracy_difference(const PairedHits& hits, const Agreement& agreement, Sampling sampling,
                               const Clusters& clusters);

}  // namespace hitmiss
