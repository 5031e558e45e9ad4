#include "table/dictionary.hpp"

#include <algorithm>
#include <bit>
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

Dictionary::Dictionary() : slots_(64) {
  ends_.push_back(0);
  one_byte_codes_.fill(none);
}

template <class Code>
void Dictionary::encode(std::span<const std::string_view> texts, Code* codes) {
  if (slots_.size() > slots_in_cache) fetch_slots(texts);
  for (const std::string_view& text : texts) {
    if (text.size() == 1) {
      std::uint32_t& code = one_byte_codes_[static_cast<unsigned char>(text.front())];
      if (code == none) code = code_of(text);
      *codes++ = static_cast<Code>(code);
    } else {
      *codes++ = static_cast<Code>(code_of(text));
    }
  }
}

template void Dictionary::encode(std::span<const std::string_view>, std::uint16_t*);
template void Dictionary::encode(std::span<const std::string_view>, std::uint32_t*);

/// Reads the texts' slots into the cache, many at once, rather than wait for each in turn. WebAssembly has no
/// instruction to prefetch.
void Dictionary::fetch_slots(std::span<const std::string_view> texts) const {
  std::vector<std::uint32_t> hashes(texts.size());
  std::ranges::transform(texts, hashes.begin(), hash_of);
  [[maybe_unused]] volatile char fetched = 0;
  // Each pass follows one link: to the slot, to where its text starts, and to that text.
  std::vector<Slot> found(texts.size());
  for (std::size_t at = 0; at < found.size(); ++at) found[at] = slots_[hashes[at] & (slots_.size() - 1)];
  for (std::size_t at = 0; at < found.size(); ++at)
    hashes[at] = ends_[found[at].hash == hashes[at] ? std::min(found[at].code, size()) : 0];
  for (const std::uint32_t start : hashes) fetched = start < bytes_.size() ? bytes_[start] : '\0';
}

std::uint32_t Dictionary::code_of(std::string_view text) {
  const std::uint32_t hash = hash_of(text);
  for (std::uint32_t place = hash;; ++place) {
    Slot& slot = slots_[place & (slots_.size() - 1)];
    if (slot.code == none) return add(text, slot, hash);
    if (slot.hash == hash && equal((*this)[slot.code], text)) return slot.code;
  }
}

std::uint32_t Dictionary::add(std::string_view text, Slot& slot, std::uint32_t hash) {
  slot = {hash, size()};
  bytes_.append(text);
  ends_.push_back(bytes_.size());
  if (size() > slots_.size() / 2) reserve(size());
  return size() - 1;
}

void Dictionary::reserve(std::size_t texts) {
  if (texts <= slots_.size() / 2) return;
  for (const Slot& old : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * texts)))) {
    if (old.code == none) continue;
    std::uint32_t place = old.hash;
    while (slots_[place & (slots_.size() - 1)].code != none) ++place;
    slots_[place & (slots_.size() - 1)] = old;
  }
}

void Dictionary::pack(Packer& packer) const {
  packer.put(bytes_.values());
  packer.put(ends_.values());
}

std::vector<std::uint32_t> Dictionary::absorb(Unpacker& unpacker) {
  Dictionary other;
  other.ends_.resize(0);
  unpacker.take(other.bytes_);
  unpacker.take(other.ends_);
  return encode_each(other.size(), [&](std::uint32_t code) { return other[code]; });
}

}  // namespace hitmiss
