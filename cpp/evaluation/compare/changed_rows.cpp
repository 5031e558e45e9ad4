#include "evaluation/compare/changed_rows.hpp"

#include "evaluation/compare/hits.hpp"

namespace hitmiss {

Result<RowPage> changed_rows(Evaluation& evaluation, const View& view, std::uint32_t right,
                             std::uint32_t wrong, const RowSlice& slice) {
  const Dataset& data = evaluation.data();
  if (const auto sound = check_view(data, view); !sound) return std::unexpected(sound.error());
  if (std::max(right, wrong) >= data.models.size()) {
    return std::unexpected(Problem{.cause = Cause::bad_setting, .message = "There is no such model."});
  }
  const auto pairing = pairing_of(data, wrong, right);
  if (!pairing) return std::unexpected(Problem{.cause = Cause::unsuitable, .message = pairing.error()});

  const auto of_wrong = hits_of(evaluation, view, wrong);
  const auto of_right = hits_of(evaluation, view, right);
  const PairedHits hits{*pairing, of_wrong, of_right};
  std::vector<std::uint32_t> rows;
  for (std::size_t place = 0; place < pairing->size(); ++place) {
    if (hits.a(place) < hits.b(place)) rows.push_back(static_cast<std::uint32_t>(pairing->a[place]));
  }
  return row_page(evaluation, view, wrong, rows, slice);
}

}  // namespace hitmiss
