#include "evaluation/groups/attached_column.hpp"

#include <algorithm>
#include <cmath>

#include "base/blocks.hpp"
#include "csv/cell.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

template <class T>
Column<T> gathered(const Column<T>& cells, const Origin& file, const Model& model, T unmatched) {
  if (file.rows.empty() && model.rows.empty()) return cells;
  std::vector<T> values(model.size());
  each_index(values.size(), [&](std::size_t row) {
    const std::uint32_t file_row = file.file_row(model.dataset_row(row));
    values[row] = file_row == Origin::unmatched ? unmatched : cells[file_row];
  });
  return values;
}

}  // namespace

Result<const Attached*> attached_column(const Evaluation& evaluation, const std::string& reference) {
  if (const Attached* found = evaluation.attached(reference)) return found;
  return std::unexpected(
      Problem{.cause = Cause::bad_setting, .message = "This column has not been read.", .column = reference});
}

Column<double> in_model_rows(const NumberColumn& column, const Origin& file, const Model& model) {
  return gathered(column.values, file, model, std::nan(""));
}

Column<std::uint32_t> in_model_rows(const KeyColumn& column, const Origin& file, const Model& model) {
  return gathered(column.codes, file, model, no_code);
}

std::vector<bool> missing_spellings(const KeyColumn& column) {
  const bool has_blanks = std::ranges::contains(column.spellings, "");
  std::vector<bool> are_missing;
  are_missing.reserve(column.spellings.size());
  for (const std::string& spelling : column.spellings) {
    are_missing.push_back(spells_missing(spelling) && !(has_blanks && may_be_class(spelling)));
  }
  return are_missing;
}

}  // namespace hitmiss
