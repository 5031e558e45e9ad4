#include "csv/fractions.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <xsimd/xsimd.hpp>

namespace hitmiss {
namespace {

using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;
using Pairs = xsimd::make_sized_batch_t<std::uint16_t, 8>;
using Fours = xsimd::make_sized_batch_t<std::uint32_t, 4>;

constexpr std::uint32_t most_places = 24;
constexpr std::size_t batch_size = 128;
constexpr double unread = std::numeric_limits<double>::quiet_NaN();

/// For each cell: its units and first eight places as one number, the next eight, and the last eight.
struct Digits {
  std::array<std::int32_t, batch_size> leading;
  std::array<std::int32_t, batch_size> middle;
  std::array<std::int32_t, batch_size> last;
  std::array<std::int32_t, batch_size> sign;  // 1, -1, or 0 for a cell of another form
};

constexpr auto ones_then_zeros = [] {
  std::array<std::uint8_t, most_places + 2 * Bytes::size> mask{};
  std::fill_n(mask.begin(), most_places, 0xFF);
  return mask;
}();

/// Sixteen digits as four numbers.
std::array<std::int32_t, Fours::size> by_fours(Bytes digits) {
  const Pairs pairs = xsimd::bitwise_cast<std::uint16_t>(digits) * Pairs(10U << 8U | 1U) >> 8;
  const Fours fours = xsimd::bitwise_cast<std::uint32_t>(pairs) * Fours(100U << 16U | 1U) >> 16;
  std::array<std::int32_t, Fours::size> numbers;
  xsimd::bitwise_cast<std::int32_t>(fours).store_unaligned(numbers.data());
  return numbers;
}

/// Fills in the digits of the cell at `row`, and gives its sign.
std::int32_t gather(std::string_view cell, char decimal, Digits& digits, std::size_t row) {
  const auto other_form = [&] { return digits.leading[row] = digits.middle[row] = digits.last[row] = 0; };
  const std::uint32_t minus = *cell.data() == '-' ? 1 : 0;
  const char* const start = cell.data() + minus;
  const auto places = static_cast<std::uint32_t>(cell.size()) - minus - 2;
  const auto units = static_cast<std::uint8_t>(start[0] - '0');
  if (places - 1 >= most_places || units > 9 || start[1] != decimal) return other_form();

  // Zeros stand for the places that the cell lacks.
  const auto from = [&](std::uint32_t place) {
    return (Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(start + 2 + place)) - Bytes('0')) &
           Bytes::load_unaligned(&ones_then_zeros[most_places - places + place]);
  };
  const Bytes front = from(0);
  const Bytes back = from(Bytes::size);
  if (xsimd::any(xsimd::max(front, back) > Bytes(9))) return other_form();
  const auto first = by_fours(front);
  const auto second = by_fours(back);
  digits.leading[row] = units * 100'000'000 + first[0] * 10'000 + first[1];
  digits.middle[row] = first[2] * 10'000 + first[3];
  digits.last[row] = second[0] * 10'000 + second[1];
  return 1 - 2 * static_cast<int>(minus);
}

/// NaN for the few that lie too near the middle between two doubles.
double rounded(double sign, double leading, double middle, double last) {
  // 1e-8 in two parts, the first so short that its product is exact.
  constexpr double coarse = 5'629'499 * 0x1p-49;
  constexpr double fine = (0x1p49 - 5'629'499e8) / 1e8 * 0x1p-49;
  const double rest = leading * fine + middle * 1e-16 + last * 1e-24;
  // Five roundings at most, of 2^-53 each, lie behind either bound, so the true sum is between them.
  const double least = leading * coarse + rest * (1 - 0x1p-50);
  const double most = leading * coarse + rest * (1 + 0x1p-50);
  return least == most && sign != 0 ? sign * least : unread;
}

}  // namespace

void read_fractions(std::span<const std::string_view> cells, char decimal, double* values) {
  Digits digits;
  for (std::size_t first = 0; first < cells.size(); first += batch_size, values += batch_size) {
    const auto batch = cells.subspan(first, std::min(batch_size, cells.size() - first));
    // Two short loops let the processor work on more rows at once, and the second vectorises.
    for (std::size_t row = 0; row < batch.size(); ++row)
      digits.sign[row] = gather(batch[row], decimal, digits, row);
    for (std::size_t row = 0; row < batch.size(); ++row)
      values[row] = rounded(digits.sign[row], digits.leading[row], digits.middle[row], digits.last[row]);
  }
}

}  // namespace hitmiss
