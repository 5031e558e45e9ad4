#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "table/texts.hpp"

namespace hitmiss {

/// Numbers distinct texts from 0 in order of first appearance. It suits two texts as well as millions.
class Dictionary {
 public:
  Dictionary();

  /// Adds the text if it is new.
  std::uint32_t code_of(std::string_view text);
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;

  /// Writes the code of each text to `codes`, cut to their 16 or 32 bits, and adds the new texts.
  template <class Code>
  void encode(std::span<const std::string_view> texts, Code* codes);

  /// The same for the `count` texts that `text_at` gives.
  template <class TextAt>
  std::vector<std::uint32_t> encode_each(std::size_t count, TextAt text_at) {
    std::vector<std::uint32_t> codes(count);
    std::array<std::string_view, batch_size> texts;
    for (std::size_t first = 0; first < count; first += batch_size) {
      const auto batch = std::span(texts).first(std::min(batch_size, count - first));
      for (std::size_t at = 0; at < batch.size(); ++at) batch[at] = text_at(first + at);
      encode(batch, &codes[first]);
    }
    return codes;
  }
  /// Room for `count` texts of `bytes` bytes together.
  void reserve(std::size_t count, std::size_t bytes);

  [[nodiscard]] std::uint32_t size() const { return texts_.size(); }
  /// Each stands at its code.
  [[nodiscard]] const Texts& texts() const { return texts_; }
  [[nodiscard]] Texts take_texts() && { return std::move(texts_); }

 private:
  static constexpr std::size_t batch_size = 256;
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t code = none;
  };

  [[nodiscard]] std::size_t first_place(std::uint32_t hash) const;
  template <class Fits>
  [[nodiscard]] std::size_t probe(std::uint32_t hash, Fits fits) const;
  [[nodiscard]] std::size_t place_of(std::string_view text, std::uint32_t hash) const;
  std::uint32_t code_of(std::string_view text, std::uint32_t hash);
  void fetch(std::span<const std::uint32_t> hashes) const;
  void spread_over(std::size_t slots);

  Texts texts_;
  std::vector<Slot> slots_;  // open addressing, at most two thirds full
  std::array<std::uint32_t, 256> one_byte_codes_{};
};

}  // namespace hitmiss
