#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "csv/buffer.hpp"
#include "table/packing.hpp"

namespace hitmiss {

/// Numbers distinct texts from 0 in order of first appearance. It holds millions in three flat arrays.
class Dictionary {
 public:
  Dictionary();

  /// Writes the code of each text to `codes`, cut to their 16 or 32 bits, and adds the new texts.
  template <class Code>
  void encode(std::span<const std::string_view> texts, Code* codes);

  /// The same for the `count` texts that `text_at` gives.
  template <class TextAt>
  std::vector<std::uint32_t> encode_each(std::size_t count, TextAt text_at) {
    constexpr std::size_t step = 1024;
    std::vector<std::uint32_t> codes(count);
    std::vector<std::string_view> texts;
    for (std::size_t first = 0; first < count; first += step) {
      texts.resize(std::min(step, count - first));
      for (std::size_t at = 0; at < texts.size(); ++at) texts[at] = text_at(first + at);
      encode(texts, &codes[first]);
    }
    return codes;
  }
  void reserve(std::size_t texts);

  [[nodiscard]] std::uint32_t size() const { return ends_.size() - 1; }
  std::string_view operator[](std::uint32_t code) const {
    return {bytes_.data() + ends_[code], ends_[code + 1] - ends_[code]};
  }

  void pack(Packer& packer) const;
  /// Adds the texts of a packed dictionary, and gives the code here for each code there.
  std::vector<std::uint32_t> absorb(Unpacker& unpacker);

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t code = none;
  };

  void fetch_slots(std::span<const std::string_view> texts) const;
  std::uint32_t code_of(std::string_view text);
  std::uint32_t add(std::string_view text, Slot& slot, std::uint32_t hash);

  Buffer<char> bytes_;
  Buffer<std::uint32_t> ends_;  // 0, then where each text ends in `bytes_`
  std::vector<Slot> slots_;     // open addressing; a power of two, at most half full
  std::array<std::uint32_t, 256> one_byte_codes_{};
};

}  // namespace hitmiss
