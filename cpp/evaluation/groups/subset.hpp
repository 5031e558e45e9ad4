#pragma once

#include <span>

#include "evaluation/measure.hpp"

namespace hitmiss {

/// Some of a model's rows as an evaluation of their own, whose one model predicts for each row what the whole
/// does under the view. A two-class question becomes binary data with 1 for positive. Classes lose their
/// names.
struct Subset {
  Evaluation evaluation;
  View view;
};

/// `rows` are the model's own, and at least one.
Subset subset_of(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::span<const std::uint32_t> rows);

/// `evidence_for` of such a subset. Without rows, every metric is undefined or does not apply.
Evidence evidence_for_rows(Evaluation& evaluation, const View& view, std::uint32_t model,
                           std::span<const std::uint32_t> rows);

}  // namespace hitmiss
