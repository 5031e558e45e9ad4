#include "table/dictionary.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace hitmiss {
namespace {

template <class Word>
std::uint64_t load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// The standard library's hash and comparison go byte by byte in WebAssembly; these go by words.

constexpr std::size_t slots_in_cache = 1U << 16U;
constexpr std::size_t tail_size = 16;

/// The last 16 bytes of a text. A shorter one gives all its bytes, some of them twice, which takes fewer
/// branches on its length than giving each once.
std::pair<std::uint64_t, std::uint64_t> tail_of(std::string_view text) {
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

std::uint32_t hash_of(std::string_view text) {
  const auto mix = [](std::uint64_t bits) { return (bits ^ bits >> 29U) * 0x9E3779B97F4A7C15U; };
  std::uint64_t hash = text.size();
  for (std::size_t at = 0; at + tail_size < text.size(); at += 8)
    hash = mix(hash + load<std::uint64_t>(&text[at]));
  const auto [first, second] = tail_of(text);
  return mix(mix(mix(hash + first) + second)) >> 32U;
}

bool equal(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t at = 0; at + tail_size < a.size(); at += 8) {
    if (load<std::uint64_t>(&a[at]) != load<std::uint64_t>(&b[at])) return false;
  }
  return tail_of(a) == tail_of(b);
}

}  // namespace

Dictionary::Dictionary() : slots_(64) { one_byte_codes_.fill(none); }

std::uint32_t Dictionary::code_of(std::string_view text) { return code_of(text, hash_of(text)); }

std::optional<std::uint32_t> Dictionary::find(std::string_view text) const {
  const std::uint32_t code = slots_[place_of(text, hash_of(text))].code;
  return code == none ? std::nullopt : std::optional(code);
}

template <class Code>
void Dictionary::encode(std::span<const std::string_view> texts, Code* codes) {
  if (slots_.size() <= slots_in_cache) {
    for (const std::string_view& text : texts) {
      std::uint32_t code = 0;
      if (text.size() == 1) {
        std::uint32_t& known = one_byte_codes_[static_cast<unsigned char>(text.front())];
        if (known == none) known = code_of(text);
        code = known;
      } else {
        code = code_of(text);
      }
      *codes++ = static_cast<Code>(code);
    }
    return;
  }
  std::array<std::uint32_t, batch_size> hashes;
  for (std::size_t first = 0; first < texts.size(); first += batch_size) {
    const auto batch = texts.subspan(first, std::min(batch_size, texts.size() - first));
    std::ranges::transform(batch, hashes.begin(), hash_of);
    fetch(std::span(hashes).first(batch.size()));
    for (std::size_t at = 0; at < batch.size(); ++at)
      *codes++ = static_cast<Code>(code_of(batch[at], hashes[at]));
  }
}

template void Dictionary::encode(std::span<const std::string_view>, std::uint16_t*);
template void Dictionary::encode(std::span<const std::string_view>, std::uint32_t*);

/// Reads what the look-ups will need into the cache, many at once, rather than wait for each in turn.
/// WebAssembly has no instruction to prefetch.
void Dictionary::fetch(std::span<const std::uint32_t> hashes) const {
  [[maybe_unused]] volatile std::uint32_t fetched = 0;
  // Each pass follows one link: to the slot, to where its text lies, and to that text.
  for (const std::uint32_t hash : hashes) fetched = slots_[first_place(hash)].code;
  std::array<std::uint32_t, batch_size> codes;
  std::size_t known = 0;
  for (const std::uint32_t hash : hashes) {
    codes[known] = slots_[probe(hash, [&](const Slot& slot) { return slot.hash == hash; })].code;
    known += codes[known] == none ? 0 : 1;
  }
  std::array<std::string_view, batch_size> texts;
  for (std::size_t at = 0; at < known; ++at) texts[at] = texts_[codes[at]];
  for (const std::string_view text : std::span(texts).first(known))
    fetched = text.empty() ? 0 : load<std::uint8_t>(text.data());
}

std::size_t Dictionary::first_place(std::uint32_t hash) const {
  return static_cast<std::size_t>(std::uint64_t{hash} * slots_.size() >> 32U);
}

/// The first slot on the way of `hash` that is free or that `fits`.
template <class Fits>
std::size_t Dictionary::probe(std::uint32_t hash, Fits fits) const {
  std::size_t place = first_place(hash);
  while (slots_[place].code != none && !fits(slots_[place]))
    place = place + 1 < slots_.size() ? place + 1 : 0;
  return place;
}

[[gnu::always_inline]] inline std::size_t Dictionary::place_of(std::string_view text,
                                                               std::uint32_t hash) const {
  return probe(hash, [&](const Slot& slot) { return slot.hash == hash && equal(texts_[slot.code], text); });
}

std::uint32_t Dictionary::code_of(std::string_view text, std::uint32_t hash) {
  Slot& slot = slots_[place_of(text, hash)];
  if (slot.code != none) return slot.code;
  slot = {hash, size()};
  texts_.push_back(text);
  if (size() > slots_.size() / 3 * 2) spread_over(3 * slots_.size());
  return size() - 1;
}

void Dictionary::reserve(std::size_t count, std::size_t bytes) {
  if (count > slots_.size() / 3 * 2) spread_over(count + count / 4 * 3);
  texts_.reserve(count, bytes);
}

void Dictionary::spread_over(std::size_t slots) {
  for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots))) {
    if (old.code != none) slots_[probe(old.hash, [](const Slot&) { return false; })] = old;
  }
}

}  // namespace hitmiss
