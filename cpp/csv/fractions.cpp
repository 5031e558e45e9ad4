#include "csv/fractions.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "base/simd.hpp"
#include "csv/field.hpp"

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
  std::array<double, batch_size> sign;  // 1, -1, or unread for a cell of another form
};

void gather(std::span<const std::string_view> cells, char decimal, Digits& digits) {
  static constexpr std::array<double, 2> signs{1, -1};
  const Bytes zero = held<std::uint8_t>('0');
  const Bytes nine = held<std::uint8_t>(9);
  const auto by_fours = [tens = Pairs(held<std::uint16_t>(10U << 8U | 1U)),
                         hundreds = Fours(held(100U << 16U | 1U))](Bytes sixteen) {
    const Pairs pairs = xsimd::bitwise_cast<std::uint16_t>(sixteen) * tens >> 8;
    const Fours fours = xsimd::bitwise_cast<std::uint32_t>(pairs) * hundreds >> 16;
    std::array<std::int32_t, Fours::size> numbers;
    xsimd::bitwise_cast<std::int32_t>(fours).store_unaligned(numbers.data());
    return numbers;
  };
  // Fills in the digits of a cell, and gives its sign.
  const auto gather_one = [&](std::string_view cell, std::size_t row) {
    const std::uint32_t minus = *cell.data() == '-' ? 1 : 0;
    const char* const start = cell.data() + minus;
    const auto places = static_cast<std::uint32_t>(cell.size()) - minus - 2;
    const auto units = static_cast<std::uint8_t>(start[0] - '0');
    if (places - 1 >= most_places || units > 9 || start[1] != decimal) return unread;

    // Zeros stand for the places that the cell lacks.
    const auto from = [&](std::uint32_t place) {
      return (Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(start + 2 + place)) - zero) &
             Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(mask_of(places) + place));
    };
    const Bytes front = from(0);
    const Bytes back = from(Bytes::size);
    if (xsimd::any(xsimd::max(front, back) > nine)) return unread;
    const auto first = by_fours(front);
    const auto second = by_fours(back);
    digits.leading[row] = units * 100'000'000 + first[0] * 10'000 + first[1];
    digits.middle[row] = first[2] * 10'000 + first[3];
    digits.last[row] = second[0] * 10'000 + second[1];
    return signs[minus];
  };
  for (std::size_t row = 0; row < cells.size(); ++row) digits.sign[row] = gather_one(cells[row], row);
}

/// NaN also for the few that lie too near the middle between two doubles.
void round_to(std::span<double> values, const Digits& digits) {
  // 1e-8 in two parts, the first so short that its product is exact.
  const double coarse = held(5'629'499 * 0x1p-49);
  const double fine = held((0x1p49 - 5'629'499e8) / 1e8 * 0x1p-49);
  const double middle_unit = held(1e-16);
  const double last_unit = held(1e-24);
  // Five roundings at most, of 2^-53 each, lie behind either bound, so the true sum is between them.
  const double lowered = held(1 - 0x1p-50);
  const double raised = held(1 + 0x1p-50);
  const double unsure = held(unread);
  for (std::size_t row = 0; row < values.size(); ++row) {
    const double leading = digits.leading[row];
    const double rest = leading * fine + digits.middle[row] * middle_unit + digits.last[row] * last_unit;
    const double least = leading * coarse + rest * lowered;
    const double most = leading * coarse + rest * raised;
    values[row] = digits.sign[row] * (least == most ? least : unsure);
  }
}

}  // namespace

void read_fractions(std::span<const std::string_view> cells, char decimal, double* values) {
  Digits digits{};
  for (std::size_t first = 0; first < cells.size(); first += batch_size) {
    const std::size_t size = std::min(batch_size, cells.size() - first);
    // Two short loops let the processor work on more rows at once, and the second vectorises.
    gather(cells.subspan(first, size), decimal, digits);
    round_to({values + first, size}, digits);
  }
}

}  // namespace hitmiss
