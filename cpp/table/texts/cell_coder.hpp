#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "table/texts/dictionary.hpp"

namespace hitmiss {

/// Looks up a label in every row. Short labels are remembered, so that few rows reach the dictionary.
class CellCoder {
 public:
  CellCoder() { one_byte_codes_.fill(none); }

  /// Writes the code of each cell, cut to its 16 or 32 bits. The cells must be padded.
  template <class Code>
  void encode(std::span<const std::string_view> cells, Code* codes);

  Dictionary dictionary;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  /// The bytes of a short cell, then zeros, and last its size.
  using Key = std::array<std::uint64_t, 2>;
  struct Recent {
    Key key{0, UINT64_MAX};
    std::uint32_t code = none;
  };

  template <class Code>
  std::size_t encode_bytes(std::span<const std::string_view> cells, Code* codes);
  template <class Code>
  void encode_any(std::span<const std::string_view> cells, Code* codes);

  std::array<std::uint32_t, 256> one_byte_codes_{};
  std::vector<Recent> recent_;  // by a hash of the key
};

}  // namespace hitmiss
