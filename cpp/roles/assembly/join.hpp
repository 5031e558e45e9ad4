#pragma once

#include <span>

#include "roles/assembly/keys.hpp"

namespace hitmiss {

/// The row of `other` for each row of `base`, or Origin::unmatched; no column if they are in the same order.
/// Rows are matched on ids, or by order where there are none. Unmatched and repeated ids are noted.
Attempt<Column<std::uint32_t>> match_rows(const ReadFile& base, const ReadFile& other, bool base_is_stacked,
                                          Dataset& data);

/// The cells of a column that is not of ids at `rows`; a missing value for an unmatched row.
TypedColumn gather(const TypedColumn& column, std::span<const std::uint32_t> rows);

}  // namespace hitmiss
