#pragma once

#include <span>

#include "evaluation/compare/difference.hpp"
#include "evaluation/compare/pairing.hpp"
#include "inference/figure.hpp"

/// Compares models by which cases they get right.
namespace hitmiss {

struct PairedHits {
  const Pairing& pairing;
  std::span<const ClassCode> of_a;  // as `hits_of` gives them, by each model's own rows
  std::span<const ClassCode> of_b;

  [[nodiscard]] int a(std::size_t place) const { return of_a[pairing.a[place]]; }
  [[nodiscard]] int b(std::size_t place) const { return of_b[pairing.b[place]]; }
};

Agreement agreement_of(const PairedHits& hits);
/// By McNemar's exact test, with Newcombe's interval. `clusters` are by a's rows, if there are any.
Difference accuracy_difference(const PairedHits& hits, const Agreement& agreement, Sampling sampling,
                               const Clusters& clusters);

}  // namespace hitmiss
