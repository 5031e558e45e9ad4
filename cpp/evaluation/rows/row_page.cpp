#include "evaluation/rows/row_page.hpp"

#include <algorithm>

#include "evaluation/rows/judgements.hpp"

namespace hitmiss {
namespace {

struct GradedRow {
  double sureness = 0;
  std::uint32_t row = 0;

  bool operator<(const GradedRow& other) const {
    return sureness != other.sureness ? sureness > other.sureness : row < other.row;
  }
};

std::span<GradedRow> sorted_slice(std::span<GradedRow> rows, const RowSlice& slice) {
  const std::size_t start = std::min<std::size_t>(slice.offset, rows.size());
  const auto wanted = rows.subspan(start, std::min<std::size_t>(slice.limit, rows.size() - start));
  if (start > 0) std::nth_element(rows.data(), wanted.data(), rows.data() + rows.size());
  std::partial_sort(wanted.data(), wanted.data() + wanted.size(), rows.data() + rows.size());
  return wanted;
}

}  // namespace

RowPage row_page(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::span<const std::uint32_t> rows, const RowSlice& slice) {
  const Model& source = evaluation.data().models[model];
  const Judgements judgements(evaluation, view, model);
  RowPage page{.most_confident_first = judgements.graded()};
  std::vector<GradedRow> graded;
  graded.reserve(rows.size());
  for (const std::uint32_t row : rows) {
    const double weight = source.weights.empty() ? 1 : source.weights[row];
    if (weight > 0) graded.push_back({judgements.sureness(row), row});
    page.cases += weight;
  }
  page.total = static_cast<std::uint32_t>(graded.size());
  for (const GradedRow& shown : sorted_slice(graded, slice)) {
    page.rows.push_back({.dataset_row = source.dataset_row(shown.row),
                         .actual = judgements.actual_name(shown.row),
                         .predicted = judgements.predicted_name(shown.row),
                         .confidence = judgements.confidence(shown.row)});
  }
  return page;
}

}  // namespace hitmiss
