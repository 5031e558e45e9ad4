#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "evaluation/rows/row_page.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(OutcomeCell, tp, fp, fn, tn)

/// Which rows to list. With nothing set, all mistakes.
struct CellChoice {
  std::optional<OutcomeCell> outcome;  // a cell of the view's two-class question; it overrules the rest
  /// Classes. Both name a cell of the whole matrix; one alone, the mistakes in that row or column of it.
  std::optional<std::uint32_t> actual;
  std::optional<std::uint32_t> predicted;
};

/// The rows of the view's model behind a part of its confusion matrix.
Result<RowPage> cell_rows(Evaluation& evaluation, const View& view, const CellChoice& choice,
                          const RowSlice& slice);

}  // namespace hitmiss
