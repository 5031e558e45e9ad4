#pragma once

#include <initializer_list>

#include "bindings/shapes.hpp"

namespace hitmiss::bindings {

/// Writes TypeScript declarations that match what convert.hpp does.
class Declarations {
 public:
  using Describe = std::string (*)(Declarations&);
  struct Field {
    std::string_view name;
    bool optional;
    Describe type;
  };

  std::string record(std::string_view name, std::span<const Field> fields);
  std::string choice(std::string_view name, std::span<const std::string_view> options);
  std::string handle(std::string_view name);
  std::string wrap(std::string_view before, Describe inner, std::string_view after);
  std::string pair(Describe item);
  void function(std::string_view name, Describe result, std::initializer_list<Describe> parameters);
  [[nodiscard]] std::string text() const;

 private:
  std::map<std::string_view, std::string> types_;
  std::map<std::string_view, std::string> functions_;
};

/// Where `expose` puts them.
Declarations& declarations();

template <class T>
std::string describe(Declarations& out);

template <class Value>
constexpr Declarations::Field describe_field(std::string_view name) {
  if constexpr (is_a<Value, std::optional>) {
    return {name, true, describe<typename Value::value_type>};
  } else {
    return {name, false, describe<Value>};
  }
}

template <class T>
std::string describe(Declarations& out) {
  if constexpr (std::is_void_v<T>) {
    return "undefined";
  } else if constexpr (std::is_same_v<T, bool>) {
    return "boolean";
  } else if constexpr (Number<T>) {
    return "number";
  } else if constexpr (Text<T> || std::is_same_v<T, char>) {
    return "string";
  } else if constexpr (Window<T> || std::is_same_v<T, Bytes>) {
    return "Uint8Array";
  } else if constexpr (is_a<T, std::function>) {
    return out.wrap("(bytes: Uint8Array) => ", describe<typename T::result_type>, "");
  } else if constexpr (std::is_enum_v<T>) {
    std::vector<std::string_view> options;
    each_enumerator<T>([&](const char* name, T) { options.emplace_back(name); });
    return out.choice(type_name<T>(), options);
  } else if constexpr (Maybe<T>) {
    return out.wrap("(", describe<typename T::value_type>, " | null)");
  } else if constexpr (is_a<T, std::expected>) {
    describe<Problem>(out);
    return out.wrap("(", describe<typename T::value_type>, " | { failed: Problem })");
  } else if constexpr (is_a<T, std::map>) {
    return out.wrap("Record<string, ", describe<typename T::mapped_type>, ">");
  } else if constexpr (Tuple<T>) {
    static_assert(std::tuple_size_v<T> == 2, "Longer arrays cross as vectors");
    return out.pair(describe<typename T::value_type>);
  } else if constexpr (Record<T>) {
    static constexpr auto fields = []<std::size_t... Index>(std::index_sequence<Index...>) {
      return std::array{
          describe_field<boost::pfr::tuple_element_t<Index, T>>(boost::pfr::get_name<Index, T>())...};
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    return out.record(type_name<T>(), fields);
  } else if constexpr (Handle<T>) {
    return out.handle(type_name<T>());
  } else {
    return out.wrap("", describe<typename T::value_type>, "[]");
  }
}

/// A parameter may leave out fields that have defaults, and may give numbers in a typed array.
template <class T>
std::string describe_parameter(Declarations& out) {
  if constexpr (Record<T>) {
    return out.wrap("Partial<", describe<T>, ">");
  } else if constexpr (Numbers<T>) {
    return "ArrayLike<number>";
  } else {
    return describe<T>(out);
  }
}

}  // namespace hitmiss::bindings
