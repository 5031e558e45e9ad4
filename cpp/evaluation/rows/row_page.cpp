#include "evaluation/rows/row_page.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "evaluation/rows/judgements.hpp"
#include "evaluation/rows/rows_where.hpp"
#include "table/texts/dictionary.hpp"

namespace hitmiss {
namespace {

/// The slice of `rising_order(keys)`. Only keys that lie between its ends are sorted.
std::vector<std::uint32_t> order_within(std::span<const double> keys, const RowSlice& slice) {
  if (slice.offset >= keys.size() || slice.limit == 0) return {};
  const auto size =
      static_cast<std::ptrdiff_t>(std::min<std::size_t>(slice.limit, keys.size() - slice.offset));
  std::vector<double> parted(keys.begin(), keys.end());
  const auto first = parted.begin() + static_cast<std::ptrdiff_t>(slice.offset);
  const auto last = first + size - 1;
  std::ranges::nth_element(parted, last);
  std::ranges::nth_element(parted.begin(), first, last);
  const auto between = rows_where(keys.size(), [keys, least = *first, most = *last](std::size_t at) {
    return keys[at] >= least && keys[at] <= most;
  });
  const auto order = rising_order(Column(keys, nullptr).at_rows(between));
  // Keys that tie with the first may belong before the slice.
  const auto earlier = order.begin() + std::count(parted.begin(), first, *first);
  std::vector<std::uint32_t> found(earlier, earlier + size);
  for (std::uint32_t& at : found) at = between[at];
  return found;
}

}  // namespace

RowPage row_page(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::vector<std::uint32_t> rows, const RowSlice& slice) {
  const Model& source = evaluation.data().models[model];
  const Judgements judgements(evaluation, view, model);
  if (!source.weights.empty())
    std::erase_if(rows, [&](std::uint32_t row) { return source.weights[row] == 0; });
  RowPage page{.total = static_cast<std::uint32_t>(rows.size()), .most_confident_first = judgements.graded()};
  std::vector<double> doubts(rows.size());
  each_index(rows.size(), [&](std::size_t at) {
    doubts[at] = -judgements.sureness(rows[at]);
    page.cases += source.weights.empty() ? 1 : source.weights[rows[at]];
  });

  const auto order = order_within(doubts, slice);
  const auto size = static_cast<std::uint32_t>(order.size());
  std::vector<std::uint32_t> places(rows.size(), size);
  for (std::uint32_t place = 0; place < size; ++place) places[order[place]] = place;
  page.dataset_rows = page.actual = page.predicted = std::vector<std::uint32_t>(size);
  Dictionary names;
  // In file order, or each row would wait for memory in every column.
  each_index(rows.size(), [&](std::size_t at) {
    const std::uint32_t place = places[at];
    if (place == size) return;
    const std::uint32_t row = rows[at];
    page.dataset_rows[place] = source.dataset_row(row);
    page.actual[place] = names.code_of(judgements.actual_name(row));
    page.predicted[place] = names.code_of(judgements.predicted_name(row));
    if (const auto confidence = judgements.confidence(row)) {
      page.confidence.resize(size);
      page.confidence[place] = *confidence;
    }
  });
  for (std::uint32_t index = 0; index < names.size(); ++index) page.names.emplace_back(names.texts()[index]);
  return page;
}

}  // namespace hitmiss
