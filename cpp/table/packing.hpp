#pragma once

#include <cstdint>
#include <cstring>
#include <span>

#include "base/buffer.hpp"

// Plain values as bytes, from one instance of this program to another. It is no file format.
namespace hitmiss {

class Packer {
 public:
  explicit Packer(Buffer<char>& bytes) : bytes_(bytes) {}

  void put(std::uint64_t number) { put_bytes(&number, sizeof number); }

  template <class T>
  void put(std::span<T> values) {
    put(values.size());
    put_bytes(values.data(), values.size_bytes());
  }

  /// Leaves `buffer` empty, with its capacity.
  template <class T>
  void move(Buffer<T>& buffer) {
    put(buffer.values());
    buffer.resize(0);
  }

 private:
  void put_bytes(const void* start, std::size_t size) {
    bytes_.append({static_cast<const char*>(start), size});
  }

  Buffer<char>& bytes_;
};

/// Takes out what a Packer put in, in the same order.
class Unpacker {
 public:
  explicit Unpacker(std::span<const char> bytes) : rest_(bytes) {}

  std::uint64_t take() {
    std::uint64_t number = 0;
    take_bytes(&number, sizeof number);
    return number;
  }

  /// Appends the values to `buffer`, and gives those that it appended.
  template <class T>
  std::span<T> take(Buffer<T>& buffer) {
    const std::span<T> values = buffer.extend(take());
    take_bytes(values.data(), values.size_bytes());
    return values;
  }

 private:
  void take_bytes(void* target, std::size_t size) {
    if (size > 0) std::memcpy(target, rest_.data(), size);
    rest_ = rest_.subspan(size);
  }

  std::span<const char> rest_;
};

}  // namespace hitmiss
