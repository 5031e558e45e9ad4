#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

// The standard library's hash and comparison go byte by byte in WebAssembly; these go by words.
namespace hitmiss {
namespace words {

template <class Word>
std::uint64_t load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

constexpr std::size_t tail_size = 16;
/// A product with it has well-mixed high bits.
constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;

/// The last 16 bytes of a text. A shorter one gives all its bytes, some of them twice, which takes fewer
/// branches on its length than giving each once.
inline std::pair<std::uint64_t, std::uint64_t> tail_of(std::string_view text) {
  const std::size_t size = std::min(text.size(), tail_size);
  const char* const end = text.data() + text.size();
  const char* const start = end - size;
  if (size == 0) return {};
  if (size < 4)
    return {load<std::uint8_t>(start) << 8U | load<std::uint8_t>(start + size / 2),
            load<std::uint8_t>(end - 1)};
  const std::size_t inward = size > 8 ? 4 : 0;
  return {load<std::uint32_t>(start) << 32U | load<std::uint32_t>(start + inward),
          load<std::uint32_t>(end - 4) << 32U | load<std::uint32_t>(end - 4 - inward)};
}

}  // namespace words

/// The highest bits are the best mixed.
[[gnu::always_inline]] inline std::uint64_t hash_of(std::string_view text) {
  const auto mix = [](std::uint64_t bits) { return (bits ^ bits >> 29U) * words::golden_ratio; };
  std::uint64_t hash = text.size();
  for (std::size_t at = 0; at + words::tail_size < text.size(); at += 8)
    hash = mix(hash + words::load<std::uint64_t>(&text[at]));
  const auto [first, second] = words::tail_of(text);
  return mix(mix(mix(hash + first) + second));
}

[[gnu::always_inline]] inline bool same_text(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t at = 0; at + words::tail_size < a.size(); at += 8) {
    if (words::load<std::uint64_t>(&a[at]) != words::load<std::uint64_t>(&b[at])) return false;
  }
  return words::tail_of(a) == words::tail_of(b);
}

}  // namespace hitmiss
