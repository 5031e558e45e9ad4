#pragma once

#include <emscripten/val.h>

#include <utility>

#include "bindings/shapes.hpp"

namespace hitmiss::bindings {

using emscripten::val;

/// The JavaScript string for a field's name, made once. `name` must be a constant.
const val& key(std::string_view name);
val text_to_js(std::string_view text);
val texts_to_js(std::span<const std::string> texts);
val numbers_to_js(std::span<const double> numbers);
val numbers_to_js(std::span<const std::uint32_t> numbers);
void put(val& array, std::uint32_t index, const val& item);
void put(val& object, const val& key, const val& value);
val get(const val& object, std::string_view name);

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return val(value);
  } else if constexpr (Number<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (std::is_same_v<T, char>) {
    return text_to_js({&value, 1});
  } else if constexpr (Text<T>) {
    return text_to_js(value);
  } else if constexpr (std::is_enum_v<T>) {
    std::string_view found;
    each_enumerator<T>([&](const char* name, T candidate) {
      if (candidate == value) found = name;
    });
    return key(found);
  } else if constexpr (Maybe<T>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (Window<T>) {
    return val(
        emscripten::typed_memory_view(value.size(), reinterpret_cast<const std::uint8_t*>(value.data())));
  } else if constexpr (std::is_same_v<T, Bytes>) {
    return val(emscripten::typed_memory_view(value.size(), value.data())).template call<val>("slice");
  } else if constexpr (Numbers<T>) {
    return numbers_to_js(value);
  } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    return texts_to_js(value);
  } else if constexpr (is_a<T, std::map>) {
    val object = val::object();
    for (const auto& [name, item] : value) put(object, to_js(name), to_js(item));
    return object;
  } else if constexpr (Record<T>) {
    val object = val::object();
    boost::pfr::for_each_field_with_name(value, [&]<class Field>(std::string_view name, const Field& field) {
      if constexpr (is_a<Field, std::optional>) {
        if (!field) return;
      }
      put(object, key(name), to_js(field));
    });
    return object;
  } else {
    val array = val::array();
    std::uint32_t index = 0;
    for (const typename T::value_type& item : value) put(array, index++, to_js(item));
    return array;
  }
}

/// What `source` leaves undefined keeps its default.
template <class T>
void from_js(const val& source, T& value) {
  if (source.isUndefined()) return;
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    value = source.as<T>();
  } else if constexpr (Number<T>) {
    value = static_cast<T>(source.as<double>());
  } else if constexpr (std::is_same_v<T, char>) {
    value = source.as<std::string>()[0];
  } else if constexpr (std::is_enum_v<T>) {
    const auto wanted = source.as<std::string>();
    each_enumerator<T>([&](const char* name, T candidate) {
      if (wanted == name) value = candidate;
    });
  } else if constexpr (Maybe<T>) {
    if (source.isNull()) return value.reset();
    value = typename T::value_type{};
    from_js(source, *value);
  } else if constexpr (Record<T>) {
    boost::pfr::for_each_field_with_name(value, [&]<class Field>(std::string_view name, Field& field) {
      // An optional that is left out is empty, whatever its default.
      if constexpr (is_a<Field, std::optional>) field.reset();
      from_js(get(source, name), field);
    });
  } else if constexpr (is_a<T, std::vector> && Number<typename T::value_type>) {
    value = emscripten::convertJSArrayToNumberVector<typename T::value_type>(source);
  } else {
    if constexpr (!Tuple<T>) value.resize(get(source, "length").as<std::size_t>());
    for (std::size_t i = 0; i < value.size(); ++i) from_js(source[i], value[i]);
  }
}

}  // namespace hitmiss::bindings
