#pragma once

#include "evaluation/rows/row_page.hpp"

namespace hitmiss {

/// The rows that model `wrong` gets wrong and model `right` gets right, with what `wrong` said of them.
Result<RowPage> changed_rows(Evaluation& evaluation, const View& view, std::uint32_t right,
                             std::uint32_t wrong, const RowSlice& slice);

}  // namespace hitmiss
