#include "table/texts/id_numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "base/blocks.hpp"
#include "csv/field.hpp"
#include "table/texts/dictionary.hpp"
#include "table/texts/text_hash.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t piles = 256;

std::string_view plain_id(std::string_view id) {
  if (id.size() < 2 || (id.front() != '0' && id[id.size() - 2] != '.')) return id;
  const auto size = static_cast<std::size_t>(std::ranges::find_if_not(id, is_digit) - id.begin());
  if (size == 0 || (size < id.size() && id.substr(size) != ".0")) return id;
  return id.substr(0, size).substr(std::min(id.find_first_not_of('0'), size - 1));
}

std::string_view id_at(std::span<const Texts* const> lists, std::uint32_t row) {
  const auto* list = lists.data();
  for (; row >= (*list)->size(); ++list) row -= (*list)->size();
  return (**list)[row];
}

struct Hashed {
  std::uint32_t hash;
  std::uint32_t row;
};

/// Leaves in `earlier` the first row of the pile with the same hash, for each row that has one.
[[gnu::noinline]] void link_repeats(std::span<const Hashed> pile, std::vector<Hashed>& slots,
                                    std::uint32_t* earlier) {
  constexpr std::uint32_t free = UINT32_MAX;
  // Mostly empty, so that the first slot nearly always settles it; but a pile may be one id many times over.
  const std::size_t mask = std::bit_ceil(pile.size() * (pile.size() < 1U << 16U ? 6 : 3) / 2 + 1) - 1;
  slots.assign(mask + 1, {0, free});
  Hashed* const table = slots.data();
  for (const Hashed item : pile) {
    std::size_t place = item.hash & mask;
    while (table[place].row != free && table[place].hash != item.hash) place = (place + 1) & mask;
    if (table[place].row == free) {
      table[place] = item;
    } else {
      earlier[item.row] = table[place].row;
    }
  }
}

/// For each row, the first row whose id has the same hash.
std::vector<std::uint32_t> first_with_hash(std::span<const Texts* const> lists, std::uint32_t rows) {
  std::vector<std::uint32_t> earlier(rows);  // and until then, the hashes
  std::vector<std::uint8_t> pile_of(rows);
  std::array<std::uint32_t, piles> places{};
  each_index(rows, [=, &places, hashes = earlier.data(), pile_of = pile_of.data()](std::uint32_t row) {
    const std::uint64_t hash = hash_of(plain_id(id_at(lists, row)));
    hashes[row] = static_cast<std::uint32_t>(hash >> 24U);
    ++places[pile_of[row] = static_cast<std::uint8_t>(hash >> 56U)];
  });
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  Buffer<Hashed> dealt;
  each_index(rows, [&places, dealt = dealt.extend(rows), hashes = earlier.data(),
                    pile_of = pile_of.data()](std::uint32_t row) {
    dealt[places[pile_of[row]]++] = {std::exchange(hashes[row], row), row};
  });
  std::vector<Hashed> slots;
  std::uint32_t start = 0;
  for (const std::uint32_t end : places) {
    link_repeats(dealt.values().subspan(start, end - start), slots, earlier.data());
    start = end;
  }
  return earlier;
}

}  // namespace

IdNumbers number_ids(std::span<const Texts* const> lists) {
  std::uint32_t rows = 0;
  for (const Texts* list : lists) rows += list->size();
  IdNumbers numbers{first_with_hash(lists, rows)};
  Dictionary lookalikes;  // ids that share their hash with an earlier one
  std::vector<std::uint32_t> lookalike_numbers;

  in_blocks(rows, [&, of_rows = numbers.of_rows.data()](std::uint32_t begin, std::uint32_t end) {
    // WebAssembly can't prefetch, so two short passes read what the third needs, and their waits overlap.
    std::array<std::string_view, block_size> firsts;
    [[maybe_unused]] volatile char fetched = 0;
    for (std::uint32_t row = begin; row < end; ++row) {
      if (of_rows[row] != row) firsts[row - begin] = id_at(lists, of_rows[row]);
    }
    for (std::uint32_t row = begin; row < end; ++row) {
      const std::string_view id = firsts[row - begin];
      if (!id.empty()) fetched = static_cast<char>(id.front() + id.back() + of_rows[of_rows[row]]);
    }
    for (std::uint32_t row = begin; row < end; ++row) {
      const std::uint32_t first = of_rows[row];
      if (first == row) {
        of_rows[row] = numbers.count++;
      } else if (const auto id = plain_id(id_at(lists, row)); same_text(id, plain_id(firsts[row - begin]))) {
        of_rows[row] = of_rows[first];
      } else {
        const std::uint32_t code = lookalikes.code_of(id);
        if (code == lookalike_numbers.size()) lookalike_numbers.push_back(numbers.count++);
        of_rows[row] = lookalike_numbers[code];
      }
    }
  });
  return numbers;
}

}  // namespace hitmiss
