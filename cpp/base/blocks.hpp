#pragma once

#include <algorithm>
#include <cstddef>

namespace hitmiss {

constexpr std::size_t block_size = 1024;

template <class Work>
[[gnu::noinline]] void run_block(Work& work, std::size_t begin, std::size_t end) {
  work(begin, end);
}

/// Calls `work(begin, end)` for consecutive blocks of 0 to `size`. Browsers first run WebAssembly unoptimised
/// and swap in faster code only between calls, so a long loop must be many short calls.
template <std::size_t Size = block_size, class Work>
void in_blocks(std::size_t size, Work work) {
  for (std::size_t begin = 0; begin < size; begin += Size) {
    run_block(work, begin, std::min(size, begin + Size));
  }
}

/// Calls `work(index)` from 0 to `size`, in blocks.
template <class Work>
void each_index(std::size_t size, Work work) {
  in_blocks(size, [&](std::size_t begin, std::size_t end) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a copy's captures can stay in registers
    Work local = work;
    for (std::size_t index = begin; index < end; ++index) local(index);
  });
}

}  // namespace hitmiss
