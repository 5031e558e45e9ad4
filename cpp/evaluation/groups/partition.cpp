#include "evaluation/groups/partition.hpp"

#include <algorithm>

#include "base/blocks.hpp"
#include "base/text.hpp"
#include "evaluation/groups/attached_column.hpp"
#include "evaluation/groups/bins.hpp"
#include "roles/names/spelling.hpp"
#include "table/texts/dictionary.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t default_bins = 4;

/// A name for each group, and for each row the index of its name. Any greater number stands for no value.
struct Assignment {
  std::vector<std::string> names;
  std::vector<std::uint32_t> of_row;
  bool binned = false;
};

std::optional<Assignment> assign_texts(const KeyColumn& column, std::span<const std::uint32_t> codes) {
  const std::vector<bool> are_missing = missing_spellings(column);
  Assignment assigned{.of_row = std::vector<std::uint32_t>(codes.size(), no_code)};
  Dictionary keys;
  std::vector<std::uint32_t> by_code(column.spellings.size(), no_code);
  each_index(codes.size(), [&](std::size_t row) {
    const std::uint32_t code = codes[row];
    if (code == no_code) return;
    if (by_code[code] == no_code && !are_missing[code] && assigned.names.size() <= most_groups) {
      by_code[code] = keys.code_of(label_key(column.spellings[code]));
      if (by_code[code] == assigned.names.size()) assigned.names.push_back(column.spellings[code]);
    }
    assigned.of_row[row] = by_code[code];
  });
  if (assigned.names.size() > most_groups) return std::nullopt;
  return assigned;
}

std::optional<Assignment> assign_numbers(std::span<const double> values, std::span<const double> counts,
                                         std::optional<std::uint32_t> wanted_bins) {
  auto bins = bin_for_each_value(
      values, wanted_bins == 0U ? most_groups : wanted_bins.value_or(most_unbinned_numbers));
  if (!bins && wanted_bins == 0U) return std::nullopt;
  const bool binned = !bins;
  if (binned) bins = equal_bins(values, counts, wanted_bins.value_or(default_bins));
  return Assignment{names_of(*bins), bins_of(*bins, values), binned};
}

/// Rows of weight 0 count for nothing, so they make no group.
Partition gather(Assignment assigned, std::span<const double> weights) {
  const auto last = static_cast<std::uint32_t>(assigned.names.size());
  assigned.names.emplace_back("(missing)");
  const auto each_counted_row = [&](auto visit) {
    each_index(assigned.of_row.size(), [=, groups = assigned.of_row.data()](std::size_t row) {
      if (weights.empty() || weights[row] > 0)
        visit(std::min(groups[row], last), static_cast<std::uint32_t>(row));
    });
  };
  std::vector<std::uint32_t> sizes(last + 1);
  each_counted_row([&](std::uint32_t group, std::uint32_t) { ++sizes[group]; });

  Partition partition{.binned = assigned.binned};
  std::vector<std::uint32_t*> next(sizes.size());
  for (std::size_t group = 0; group < sizes.size(); ++group) {
    if (sizes[group] == 0) continue;
    partition.names.push_back(std::move(assigned.names[group]));
    next[group] = partition.rows.emplace_back(sizes[group]).data();
  }
  each_counted_row([&](std::uint32_t group, std::uint32_t row) { *next[group]++ = row; });
  return partition;
}

}  // namespace

Result<Partition> partition_of(const Evaluation& evaluation, std::uint32_t model, const GroupChoice& choice) {
  const auto attached = attached_column(evaluation, choice.column);
  if (!attached) return std::unexpected(attached.error());
  const Dataset& data = evaluation.data();
  const Model& split = data.models[model];
  const Origin& origin = data.origins[(*attached)->file];

  const auto* numbers = std::get_if<NumberColumn>(&(*attached)->column);
  std::optional<Assignment> assigned;
  if (numbers) {
    const auto counts = data.weighting == Weighting::counts ? split.weights : Column<double>();
    assigned = assign_numbers(in_model_rows(*numbers, origin, split), counts,
                              choice.bins.transform([](auto bins) { return std::min(bins, most_groups); }));
  } else {
    const auto& texts = std::get<KeyColumn>((*attached)->column);
    assigned = assign_texts(texts, in_model_rows(texts, origin, split));
  }
  if (!assigned) {
    return std::unexpected(Problem{
        .cause = Cause::past_limit,
        .message =
            concat("There are more than ", counted(most_groups, "different value"), ", too many for groups."),
        .column = choice.column,
        .remedy = numbers ? "Put them into bins."
                          : "Choose a column that many rows share, such as a site or a fold."});
  }
  Partition partition = gather(*std::move(assigned), split.weights);
  partition.numeric = numbers != nullptr;
  return partition;
}

}  // namespace hitmiss
