#include "base/text_index.hpp"

namespace hitmiss {

std::uint32_t TextIndex::add(std::string_view text) {
  return numbers_.try_emplace(std::string(text), numbers_.size()).first->second;
}

bool TextIndex::insert(std::string_view text) {
  const std::size_t before = size();
  return add(text) == before;
}

std::optional<std::uint32_t> TextIndex::find(std::string_view text) const {
  const auto found = numbers_.find(text);
  if (found == numbers_.end()) return std::nullopt;
  return found->second;
}

}  // namespace hitmiss
