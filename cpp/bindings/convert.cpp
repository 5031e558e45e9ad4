#include "bindings/convert.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace hitmiss::bindings {
namespace {

template <class T>
val array_of(std::span<const T> numbers) {
  return val::global("Array").call<val>("from",
                                        emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

}  // namespace

const val& key(std::string_view name) {
  static std::unordered_map<const char*, val> keys;
  const auto [entry, is_new] = keys.try_emplace(name.data());
  if (is_new) entry->second = text_to_js(name);
  return entry->second;
}

val text_to_js(std::string_view text) { return val(std::string(text)); }

val numbers_to_js(std::span<const double> numbers) {
  // Counts go as integers, since JavaScript would make an object of each double.
  const auto is_count = [](double number) {
    return number < 1e9 && number == std::trunc(number) && !std::signbit(number);
  };
  if (!std::ranges::all_of(numbers, is_count)) return array_of(numbers);
  return array_of<std::uint32_t>(std::vector<std::uint32_t>(numbers.begin(), numbers.end()));
}

val numbers_to_js(std::span<const std::uint32_t> numbers) { return array_of(numbers); }

void put(val& array, std::uint32_t index, const val& item) { array.set(index, item); }

void put(val& object, const val& key, const val& value) { object.set(key, value); }

val get(const val& object, std::string_view name) { return object[key(name)]; }

}  // namespace hitmiss::bindings
