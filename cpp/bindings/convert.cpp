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

val texts_to_js(std::span<const std::string> texts) {
  // Each crossing has its cost, so they go as one text where a control character can part them.
  constexpr std::string_view separator = "\x1F";
  if (texts.size() > 1 &&
      std::ranges::none_of(texts, [&](const auto& text) { return text.contains(separator[0]); })) {
    std::string joined = texts.front();
    for (const std::string& text : texts.subspan(1)) joined.append(separator).append(text);
    return val(joined).call<val>("split", text_to_js(separator));
  }
  val array = val::array();
  for (std::uint32_t index = 0; index < texts.size(); ++index) put(array, index, text_to_js(texts[index]));
  return array;
}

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
