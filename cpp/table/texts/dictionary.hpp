#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "table/texts/texts.hpp"

namespace hitmiss {

/// Numbers distinct texts from 0 in order of first appearance, fast enough for a text in every row.
class Dictionary {
 public:
  /// Adds the text if it is new.
  std::uint32_t code_of(std::string_view text);
  void encode(std::span<const std::string_view> texts, std::uint32_t* codes) {
    for (const std::string_view text : texts) *codes++ = code_of(text);
  }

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
  std::vector<Slot> slots_ = std::vector<Slot>(64);  // open addressing; a power of two, at most half full
};

}  // namespace hitmiss
