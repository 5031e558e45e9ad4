#include "table/line_index.hpp"

namespace hitmiss {

std::vector<Stretch> LineIndex::stretches_with(std::span<const std::uint32_t> rows) const {
  // Reading through a short gap is quicker than opening another stream.
  constexpr std::uint64_t short_gap = 250'000;
  std::vector<Stretch> stretches;
  for (const std::uint32_t row : rows) {
    const auto after = std::ranges::upper_bound(landmarks, row, {}, &Landmark::rows);
    const Landmark before = after == landmarks.begin() ? Landmark{} : after[-1];
    if (stretches.empty() || before.byte > stretches.back().end.value_or(before.byte) + short_gap)
      stretches.push_back({.start = before.byte, .first_row = static_cast<std::uint32_t>(before.rows)});
    stretches.back().end = after == landmarks.end() ? std::nullopt : std::optional(after->byte);
  }
  return stretches;
}

}  // namespace hitmiss
