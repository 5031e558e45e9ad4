#include "table/texts/recode.hpp"

#include <algorithm>
#include <ranges>

namespace hitmiss {

bool changes_no_code(std::span<const std::uint32_t> new_code) {
  return std::ranges::equal(new_code, std::views::iota(0U, static_cast<std::uint32_t>(new_code.size())));
}

template <class Code>
void recode(std::span<const Code> codes, std::span<const std::uint32_t> new_code, Code* recoded) {
  if (new_code.size() != 2) {
    std::ranges::transform(codes, recoded, [&](Code code) { return static_cast<Code>(new_code[code]); });
    return;
  }
  // A choice vectorises, where a look-up does not; but only if the codes can't overlap the target.
  const auto first = static_cast<Code>(new_code[0]);
  const auto second = static_cast<Code>(new_code[1]);
  if (recoded != codes.data()) std::ranges::copy(codes, recoded);
  for (Code& code : std::span(recoded, codes.size())) code = code == 0 ? first : second;
}

template void recode(std::span<const std::uint16_t>, std::span<const std::uint32_t>, std::uint16_t*);
template void recode(std::span<const std::uint32_t>, std::span<const std::uint32_t>, std::uint32_t*);

}  // namespace hitmiss
