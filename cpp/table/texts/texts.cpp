#include "table/texts/texts.hpp"

#include <algorithm>
#include <cstring>

#include "csv/field.hpp"

namespace hitmiss {
namespace {

/// Short texts go as two words that overlap, since memcpy is a costly call in WebAssembly.
void copy_text(std::string_view text, char* target) {
  const auto copy_ends = [&]<std::size_t Bytes> {
    std::memcpy(target, text.data(), Bytes);
    std::memcpy(target + text.size() - Bytes, text.data() + text.size() - Bytes, Bytes);
  };
  if (text.size() < 4 || text.size() > 16) {
    std::ranges::copy(text, target);
  } else if (text.size() >= 8) {
    copy_ends.operator()<8>();
  } else {
    copy_ends.operator()<4>();
  }
}

}  // namespace

std::vector<std::string> Texts::strings() const {
  std::vector<std::string> all(size());
  for (std::uint32_t index = 0; index < size(); ++index) all[index] = (*this)[index];
  return all;
}

void Texts::append(std::span<const std::string_view> texts) {
  std::size_t added = 0;
  for (const std::string_view text : texts) added += text.size();
  std::uint32_t end = bytes_.size();
  bytes_.room(added + cell_padding);
  bytes_.resize(end + added);
  char* const bytes = bytes_.data();
  std::uint32_t* next_end = ends_.extend(texts.size()).data();
  for (const std::string_view text : texts) {
    copy_text(text, bytes + end);
    *next_end++ = end += text.size();
  }
}

void Texts::reserve(std::uint64_t count, std::uint64_t bytes) {
  ends_.reserve(count + 1);
  bytes_.reserve(bytes + cell_padding);
}

void Texts::pack(Packer& packer) {
  packer.move(bytes_);
  packer.put(ends_.values().subspan(1));
  ends_.resize(1);
}

void Texts::absorb(Unpacker& unpacker) {
  const std::uint32_t before = bytes_.size();
  unpacker.take(bytes_);
  bytes_.room(cell_padding);
  for (std::uint32_t& end : unpacker.take(ends_)) end += before;
}

}  // namespace hitmiss
