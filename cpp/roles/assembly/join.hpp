#pragma once

#include <span>
#include <vector>

#include "roles/assembly/draft.hpp"

namespace hitmiss {

/// A file's picked columns, as they were read.
struct ReadFile {
  std::string name;
  Table table;
  Profiles sources;  // of each column of the table
  Profiles ids;

  [[nodiscard]] const TypedColumn& column(const Profile* source) const;
};

/// For each file, a number for each row that is equal where the ids are, or no_case. The first file must have
/// ids; a file whose ids don't correspond to those gets no column.
std::vector<Column<std::uint32_t>> number_cases(std::span<const ReadFile* const> files);

/// The row of `other` for each row of `base`, or Origin::unmatched; no column if they are in the same order.
/// Rows are matched on ids, or by order where there are none. Unmatched and repeated ids are noted.
Attempt<Column<std::uint32_t>> match_rows(const ReadFile& base, const ReadFile& other, bool base_is_stacked,
                                          Dataset& data);

/// The cells of a column that is not of ids at `rows`; a missing value for an unmatched row.
TypedColumn gather(const TypedColumn& column, std::span<const std::uint32_t> rows);

}  // namespace hitmiss
