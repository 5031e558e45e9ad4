#pragma once

#include <cstdint>

namespace hitmiss {

constexpr std::uint32_t max_columns = 100'000;  // also the most numbers in one cell
constexpr std::uint32_t max_record_megabytes = 32;
constexpr std::uint32_t max_record_bytes = max_record_megabytes << 20U;
constexpr std::uint32_t max_label_spellings = 65'000;
constexpr std::uint32_t max_lines = 4'000'000'000;  // so that line and row numbers fit in 32 bits

}  // namespace hitmiss
