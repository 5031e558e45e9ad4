#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "table/packing.hpp"

namespace hitmiss {

/// A list of texts in two flat arrays, so that millions cost little more than their bytes. Each text is
/// padded as a cell is.
class Texts {
 public:
  Texts() { ends_.push_back(0); }

  [[nodiscard]] std::uint32_t size() const { return ends_.size() - 1; }
  std::string_view operator[](std::uint32_t index) const {
    return {bytes_.data() + ends_[index], ends_[index + 1] - ends_[index]};
  }
  [[nodiscard]] std::string_view joined() const { return {bytes_.data(), bytes_.size()}; }
  [[nodiscard]] std::vector<std::string> strings() const;

  void push_back(std::string_view text) { append({&text, 1}); }
  void append(std::span<const std::string_view> texts);
  void reserve(std::uint64_t count, std::uint64_t bytes);

  /// Hands the texts over, and leaves none.
  void pack(Packer& packer);
  /// Appends packed texts.
  void absorb(Unpacker& unpacker);

 private:
  Buffer<char> bytes_;
  Buffer<std::uint32_t> ends_;  // 0, then where each text ends in `bytes_`
};

}  // namespace hitmiss
