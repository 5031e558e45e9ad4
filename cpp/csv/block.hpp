#pragma once

#include <array>
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace hitmiss {

/// One bit for each byte of a Block, the first byte in the lowest bit.
using Bits = std::uint64_t;

/// 64 bytes in SIMD registers, of which the first `size` count. All 64 must be readable.
class Block {
 public:
  static constexpr std::uint32_t width = 64;

  Block(const char* bytes, std::uint32_t size) : valid_(size < width ? (Bits{1} << size) - 1 : ~Bits{0}) {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      parts_[part] = Batch::load_unaligned(reinterpret_cast<const std::uint8_t*>(bytes) + part * Batch::size);
    }
  }

  /// The bytes that equal any of `wanted`.
  [[nodiscard]] Bits find(std::same_as<char> auto... wanted) const {
    return where([&](Batch bytes) { return (... | (bytes == Batch(static_cast<std::uint8_t>(wanted)))); });
  }

  /// The bytes up to `highest`, and those that equal `wanted`.
  [[nodiscard]] Bits find_up_to_or(char highest, char wanted) const {
    return where([&](Batch bytes) {
      return (bytes <= Batch(static_cast<std::uint8_t>(highest))) |
             (bytes == Batch(static_cast<std::uint8_t>(wanted)));
    });
  }

 private:
  using Batch = xsimd::batch<std::uint8_t>;

  [[nodiscard]] Bits where(auto test) const {
    Bits found = 0;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      found |= Bits{test(parts_[part]).mask()} << (part * Batch::size);
    }
    return found & valid_;
  }

  std::array<Batch, width / Batch::size> parts_;
  Bits valid_;
};

/// Sets each bit that has an odd number of bits at or below it: from an opening quote up to its closing one.
constexpr Bits between_pairs(Bits bits) {
  for (unsigned shift = 1; shift < Block::width; shift *= 2) bits ^= bits << shift;
  return bits;
}

constexpr Bits lowest(Bits bits) { return bits & (0 - bits); }

}  // namespace hitmiss
