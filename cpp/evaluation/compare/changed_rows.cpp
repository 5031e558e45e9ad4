#include "evaluation/compare/changed_rows.hpp"

#include "evaluation/compare/accuracy.hpp"
#include "evaluation/hits.hpp"
#include "evaluation/refusals.hpp"
#include "evaluation/rows/rows_where.hpp"

namespace hitmiss {

Result<RowPage> changed_rows(Evaluation& evaluation, const View& view, std::uint32_t right,
                             std::uint32_t wrong, const RowSlice& slice) {
  const Dataset& data = evaluation.data();
  if (const auto sound = check_view(data, view); !sound) return std::unexpected(sound.error());
  if (std::max(right, wrong) >= data.models.size()) {
    return bad_setting("There is no such model.");
  }
  const auto pairing = pairing_of(data, wrong, right);
  if (!pairing) return refusal(Cause::unsuitable, pairing.error());

  const auto of_wrong = hits_of(evaluation, view, wrong);
  const auto of_right = hits_of(evaluation, view, right);
  const PairedHits hits{*pairing, of_wrong, of_right};
  auto rows = rows_where(pairing->size(), [&](std::size_t place) { return hits.a(place) < hits.b(place); });
  for (std::uint32_t& place : rows) place = static_cast<std::uint32_t>(pairing->a[place]);
  return row_page(evaluation, view, wrong, std::move(rows), slice);
}

}  // namespace hitmiss
