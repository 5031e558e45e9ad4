#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "table/texts/texts.hpp"

namespace hitmiss {

/// Numbers distinct texts from 0 in order of first appearance, fast enough for a text in every row.
class Dictionary {
 public:
  Dictionary();

  /// Adds the text if it is new.
  std::uint32_t code_of(std::string_view text);
  /// Writes the code of each text to `codes`, cut to their 16 or 32 bits.
  template <class Code>
  void encode(std::span<const std::string_view> texts, Code* codes);

  [[nodiscard]] std::uint32_t size() const { return texts_.size(); }
  /// Each stands at its code.
  [[nodiscard]] const Texts& texts() const { return texts_; }
  [[nodiscard]] Texts take_texts() && { return std::move(texts_); }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t code = none;
  };

  std::uint32_t add(std::string_view text, Slot& slot, std::uint32_t hash);

  Texts texts_;
  std::vector<Slot> slots_;  // open addressing; a power of two, at most half full
  std::array<std::uint32_t, 256> one_byte_codes_{};
};

}  // namespace hitmiss
