#include "evaluation/groups/clusters.hpp"

#include "base/blocks.hpp"
#include "evaluation/groups/attached_column.hpp"

namespace hitmiss {

Clusters Clusters::at_rows(std::span<const std::uint32_t> rows) const {
  Clusters picked;
  if (of_row.empty()) return picked;
  std::vector<std::uint32_t> renumbered(count, no_code);
  for (const std::uint32_t row : rows) {
    if (renumbered[of_row[row]] == no_code) renumbered[of_row[row]] = picked.count++;
    picked.of_row.push_back(renumbered[of_row[row]]);
  }
  return picked;
}

Result<Clusters> clusters_of(const Evaluation& evaluation, const View& view, std::uint32_t model) {
  if (!view.cluster) return Clusters{};
  const auto attached = attached_column(evaluation, *view.cluster);
  if (!attached) return std::unexpected(attached.error());
  const auto* ids = std::get_if<KeyColumn>(&(*attached)->column);
  if (!ids) {
    return std::unexpected(Problem{.cause = Cause::bad_setting,
                                   .message = "A cluster column must be read as text.",
                                   .column = view.cluster});
  }
  const Dataset& data = evaluation.data();
  const std::vector<bool> are_missing = missing_spellings(*ids);
  const auto codes = in_model_rows(*ids, data.origins[(*attached)->file], data.models[model]);
  Clusters clusters{std::vector<std::uint32_t>(codes.size())};
  std::vector<std::uint32_t> by_code(ids->spellings.size(), no_code);
  each_index(codes.size(), [&](std::size_t row) {
    const std::uint32_t code = codes[row];
    const bool alone = code == no_code || are_missing[code];
    if (!alone && by_code[code] == no_code) by_code[code] = clusters.count++;
    clusters.of_row[row] = alone ? clusters.count++ : by_code[code];
  });
  return clusters;
}

}  // namespace hitmiss
