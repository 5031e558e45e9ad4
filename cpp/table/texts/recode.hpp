#pragma once

#include <cstdint>
#include <span>

namespace hitmiss {

bool changes_no_code(std::span<const std::uint32_t> new_code);

/// Writes `new_code[code]` for each of the codes to `recoded`, which may be the codes themselves.
template <class Code>
void recode(std::span<const Code> codes, std::span<const std::uint32_t> new_code, Code* recoded);

}  // namespace hitmiss
