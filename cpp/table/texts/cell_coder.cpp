#include "table/texts/cell_coder.hpp"

#include "csv/field.hpp"
#include "table/texts/text_hash.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t longest_key = 15;
constexpr unsigned hash_bits = 8;

}  // namespace

template <class Code>
void CellCoder::encode(std::span<const std::string_view> cells, Code* codes) {
  const std::size_t done = encode_bytes(cells, codes);
  if (done < cells.size()) encode_any(cells.subspan(done), codes + done);
}

template void CellCoder::encode(std::span<const std::string_view>, std::uint16_t*);
template void CellCoder::encode(std::span<const std::string_view>, std::uint32_t*);

/// Goes as far as the cells are one byte long, as 0 and 1 are, and gives their count.
template <class Code>
std::size_t CellCoder::encode_bytes(std::span<const std::string_view> cells, Code* codes) {
  for (std::size_t row = 0;;) {
    // A loop without a call keeps its values in registers.
    for (; row < cells.size() && cells[row].size() == 1; ++row) {
      const std::uint32_t code = one_byte_codes_[static_cast<unsigned char>(cells[row].front())];
      if (code == none) break;
      codes[row] = static_cast<Code>(code);
    }
    if (row == cells.size() || cells[row].size() != 1) return row;
    one_byte_codes_[static_cast<unsigned char>(cells[row].front())] = dictionary.code_of(cells[row]);
  }
}

template <class Code>
void CellCoder::encode_any(std::span<const std::string_view> cells, Code* codes) {
  recent_.resize(1U << hash_bits);
  Recent* const recent = recent_.data();
  for (const std::string_view& cell : cells) {
    if (cell.size() > longest_key) {
      *codes++ = static_cast<Code>(dictionary.code_of(cell));
      continue;
    }
    const auto word = [&](std::size_t first) {
      return words::load<std::uint64_t>(cell.data() + first) &
             words::load<std::uint64_t>(mask_of(cell.size()) + first);
    };
    const Key key{word(0), word(8) | std::uint64_t{cell.size()} << 56U};
    Recent& known = recent[(key[0] + key[1]) * words::golden_ratio >> (64 - hash_bits)];
    if (known.key[0] != key[0] || known.key[1] != key[1]) [[unlikely]]
      known = {key, dictionary.code_of(cell)};
    *codes++ = static_cast<Code>(known.code);
  }
}

}  // namespace hitmiss
