#include "table/texts/dictionary.hpp"

#include <utility>

#include "table/texts/text_hash.hpp"

namespace hitmiss {

std::uint32_t Dictionary::code_of(std::string_view text) {
  const auto hash = static_cast<std::uint32_t>(hash_of(text) >> 32U);
  for (std::uint32_t place = hash;; ++place) {
    Slot& slot = slots_[place & (slots_.size() - 1)];
    if (slot.code == none) return add(text, slot, hash);
    if (slot.hash == hash && same_text(texts_[slot.code], text)) return slot.code;
  }
}

[[gnu::noinline]] std::uint32_t Dictionary::add(std::string_view text, Slot& slot, std::uint32_t hash) {
  slot = {hash, size()};
  texts_.push_back(text);
  if (size() > slots_.size() / 2) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.code == none) continue;
      std::uint32_t place = old.hash;
      while (slots_[place & (slots_.size() - 1)].code != none) ++place;
      slots_[place & (slots_.size() - 1)] = old;
    }
  }
  return size() - 1;
}

}  // namespace hitmiss
