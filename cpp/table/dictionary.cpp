#include "table/dictionary.hpp"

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

/// The last 8 bytes of a text as one number. A shorter text gives all its bytes, some of them twice.
std::uint64_t last_word(std::string_view text) {
  const char* const start = text.data();
  const std::size_t size = text.size();
  if (size >= 8) return load<std::uint64_t>(start + size - 8);
  if (size >= 4) return load<std::uint32_t>(start) << 32U | load<std::uint32_t>(start + size - 4);
  if (size == 0) return 0;
  return load<std::uint8_t>(start) << 16U | load<std::uint8_t>(start + size / 2) << 8U |
         load<std::uint8_t>(start + size - 1);
}

// The standard library's hash and comparison go byte by byte in WebAssembly; these go by words.

std::uint32_t hash_of(std::string_view text) {
  const auto mix = [](std::uint64_t bits) { return (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15U; };
  std::uint64_t hash = text.size();
  for (std::size_t at = 0; at + 8 < text.size(); at += 8) hash = mix(hash + load<std::uint64_t>(&text[at]));
  return mix(mix(hash + last_word(text))) >> 32U;
}

bool equal(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t at = 0; at + 8 < a.size(); at += 8) {
    if (load<std::uint64_t>(&a[at]) != load<std::uint64_t>(&b[at])) return false;
  }
  return last_word(a) == last_word(b);
}

}  // namespace

Dictionary::Dictionary() : slots_(64) {
  ends_.push_back(0);
  one_byte_codes_.fill(none);
}

void Dictionary::encode(std::span<const std::string_view> texts, std::uint32_t* codes) {
  for (const std::string_view text : texts) {
    if (text.size() == 1) {
      std::uint32_t& code = one_byte_codes_[static_cast<unsigned char>(text.front())];
      if (code == none) code = code_of(text);
      *codes++ = code;
    } else {
      *codes++ = code_of(text);
    }
  }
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
  if (size() > slots_.size() / 2) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
      if (old.code == none) continue;
      std::uint32_t place = old.hash;
      while (slots_[place & (slots_.size() - 1)].code != none) ++place;
      slots_[place & (slots_.size() - 1)] = old;
    }
  }
  return size() - 1;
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
  std::vector<std::uint32_t> codes(other.size());
  for (std::uint32_t code = 0; code < other.size(); ++code) codes[code] = code_of(other[code]);
  return codes;
}

}  // namespace hitmiss
