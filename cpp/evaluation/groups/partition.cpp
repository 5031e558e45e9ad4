#include "evaluation/groups/partition.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "evaluation/groups/bins.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t missing = UINT32_MAX;
constexpr std::uint32_t default_bins = 4;

/// A name for each group, and for each row its group or `missing`.
struct Assignment {
  std::vector<std::string> names;
  std::vector<std::uint32_t> of_row;
  bool binned = false;
};

Result<const Attached*> attached_column(const Evaluation& evaluation, const std::string& reference) {
  if (const Attached* found = evaluation.attached(reference)) return found;
  return std::unexpected(
      Problem{.cause = Cause::bad_setting, .message = "This column has not been read.", .column = reference});
}

template <class T>
std::vector<T> in_model_rows(const Column<T>& cells, const Origin& origin, const Model& model, T unmatched) {
  std::vector<T> values(model.size());
  for (std::size_t row = 0; row < values.size(); ++row) {
    const std::uint32_t file_row = origin.file_row(model.dataset_row(row));
    values[row] = file_row == Origin::unmatched ? unmatched : cells[file_row];
  }
  return values;
}

/// Where blanks stand for missing values, "NA" and "None" are taken to mean something, such as North America.
std::vector<bool> missing_spellings(const KeyColumn& column) {
  const bool has_blanks = std::ranges::contains(column.spellings, "");
  std::vector<bool> are_missing;
  are_missing.reserve(column.spellings.size());
  for (const std::string& spelling : column.spellings) {
    are_missing.push_back(spells_missing(spelling) && !(has_blanks && may_be_class(spelling)));
  }
  return are_missing;
}

std::optional<Assignment> assign_texts(const KeyColumn& column, std::vector<std::uint32_t> codes) {
  const std::vector<bool> are_missing = missing_spellings(column);
  Assignment assigned{.of_row = std::move(codes)};
  std::unordered_map<std::string, std::uint32_t> by_text;
  std::vector<std::uint32_t> by_code(column.spellings.size(), missing);
  for (std::uint32_t& code : assigned.of_row) {
    if (code == missing) continue;
    if (by_code[code] == missing && !are_missing[code]) {
      const auto [entry, is_new] =
          by_text.try_emplace(label_key(column.spellings[code]), assigned.names.size());
      if (is_new) assigned.names.push_back(column.spellings[code]);
      if (assigned.names.size() > most_groups) return std::nullopt;
      by_code[code] = entry->second;
    }
    code = by_code[code];
  }
  return assigned;
}

std::optional<Assignment> assign_numbers(std::span<const double> values, std::span<const double> counts,
                                         std::optional<std::uint32_t> wanted_bins) {
  auto bins = bin_for_each_value(
      values, wanted_bins == 0U ? most_groups : wanted_bins.value_or(most_unbinned_numbers));
  if (!bins && wanted_bins == 0U) return std::nullopt;
  Assignment assigned{.binned = !bins};
  if (!bins) bins = equal_bins(values, counts, wanted_bins.value_or(default_bins));
  assigned.names = names_of(*bins);
  assigned.of_row.reserve(values.size());
  for (const double value : values)
    assigned.of_row.push_back(std::isnan(value) ? missing : bin_of(*bins, value));
  return assigned;
}

/// Rows of weight 0 count for nothing, so they make no group.
Partition gather(Assignment assigned, std::span<const double> weights) {
  std::vector<std::vector<std::uint32_t>> rows(assigned.names.size() + 1);
  assigned.names.emplace_back("(missing)");
  for (std::uint32_t row = 0; row < assigned.of_row.size(); ++row) {
    if (weights.empty() || weights[row] > 0) {
      rows[std::min<std::size_t>(assigned.of_row[row], rows.size() - 1)].push_back(row);
    }
  }
  Partition partition{.binned = assigned.binned};
  for (std::size_t group = 0; group < rows.size(); ++group) {
    if (rows[group].empty()) continue;
    partition.names.push_back(std::move(assigned.names[group]));
    partition.rows.push_back(std::move(rows[group]));
  }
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
    assigned = assign_numbers(in_model_rows(numbers->values, origin, split, std::nan("")), counts,
                              choice.bins.transform([](auto bins) { return std::min(bins, most_groups); }));
  } else {
    const auto& texts = std::get<KeyColumn>((*attached)->column);
    assigned = assign_texts(texts, in_model_rows(texts.codes, origin, split, missing));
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

Clusters Clusters::at_rows(std::span<const std::uint32_t> rows) const {
  Clusters picked;
  if (of_row.empty()) return picked;
  std::vector<std::uint32_t> renumbered(count, missing);
  for (const std::uint32_t row : rows) {
    if (renumbered[of_row[row]] == missing) renumbered[of_row[row]] = picked.count++;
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
  Clusters clusters{in_model_rows(ids->codes, data.origins[(*attached)->file], data.models[model], missing)};
  std::vector<std::uint32_t> by_code(ids->spellings.size(), missing);
  for (std::uint32_t& code : clusters.of_row) {
    if (code == missing || are_missing[code]) {
      code = clusters.count++;
    } else {
      if (by_code[code] == missing) by_code[code] = clusters.count++;
      code = by_code[code];
    }
  }
  return clusters;
}

}  // namespace hitmiss
