#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <tuple>

#include "base/column.hpp"

namespace hitmiss {

/// A growing array of plain values. Unlike a vector it leaves new room uninitialised, and it grows and
/// shrinks in place where the allocator can.
template <class T>
class Buffer {
 public:
  [[nodiscard]] T* data() const { return values_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<T> values() const { return {data(), size_}; }
  T& operator[](std::size_t index) const { return data()[index]; }

  /// Also touches each new page. That first touch costs more than sorting into the page, so it is best done
  /// early, while helpers have the other cores busy.
  void reserve(std::uint64_t count) {
    constexpr std::size_t page_bytes = 4096;
    if (count <= capacity_) return;
    reallocate(count);
    auto* const bytes = reinterpret_cast<volatile char*>(data());
    for (std::uint64_t at = values().size_bytes(); at < count * sizeof(T); at += page_bytes) bytes[at] = 0;
  }

  /// Room for `count` values after the last, which `resize` can then take in.
  T* room(std::size_t count) {
    const std::uint64_t needed = std::uint64_t{size_} + count;
    if (needed > capacity_) reallocate(std::max(needed, std::uint64_t{capacity_} * 3 / 2));
    return data() + size_;
  }

  /// `count` must be within the capacity.
  void resize(std::size_t count) { size_ = count; }

  /// Adds `count` values, for the caller to write.
  std::span<T> extend(std::size_t count) {
    T* const added = room(count);
    size_ += count;
    return {added, count};
  }

  void push_back(T value) { extend(1).front() = value; }
  void append(std::span<const T> more) {
    if (!more.empty()) std::memcpy(extend(more.size()).data(), more.data(), more.size_bytes());
  }

  void drop_front(std::size_t count) {
    if (count == 0) return;
    std::ranges::copy(values().subspan(count), data());
    size_ -= count;
  }

  Column<T> into_column() && {
    if (size_ == 0) return {};
    reallocate(size_);
    const std::span<const T> kept = values();
    size_ = capacity_ = 0;
    return {kept, std::shared_ptr<const void>(std::move(values_))};
  }

 private:
  struct Free {
    void operator()(T* values) const { std::free(values); }
  };

  void reallocate(std::uint64_t count) {
    void* const moved = count <= SIZE_MAX / sizeof(T) ? std::realloc(data(), count * sizeof(T)) : nullptr;
    if (moved == nullptr) {
      // End as a failed `new` does.
      if (const auto handler = std::get_new_handler()) handler();
      std::abort();
    }
    std::ignore = values_.release();
    values_.reset(static_cast<T*>(moved));
    capacity_ = count;
  }

  std::unique_ptr<T, Free> values_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// Touches as much memory as `bytes`, and gives it back to the allocator, ready for later use.
inline void warm_memory(std::uint64_t bytes) { Buffer<char>().reserve(bytes); }

}  // namespace hitmiss
