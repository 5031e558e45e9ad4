#pragma once

#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr.hpp>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/nullable.hpp"
#include "base/problem.hpp"

/// The kinds of C++ type that cross into JavaScript.
namespace hitmiss::bindings {

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept Number = std::is_arithmetic_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char>;
/// Lists that cross in one piece.
template <class T>
concept Numbers = std::is_same_v<T, std::vector<double>> || std::is_same_v<T, std::vector<std::uint32_t>>;
template <class T>
concept Text = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;
template <class T>
concept Maybe = is_a<T, std::optional> || is_a<T, Nullable>;
template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };
/// Bytes in the module's memory, lent to JavaScript until the next call.
template <class T>
concept Window = std::is_same_v<T, std::span<char>> || std::is_same_v<T, std::span<const char>>;
/// A struct of plain values, copied field by field.
template <class T>
concept Record = std::is_aggregate_v<T> && !Tuple<T>;

/// Whether objects of a class stay in C++, with JavaScript holding a handle that it must delete.
template <class T>
concept Handle = std::is_class_v<T> && !Record<T> && !Maybe<T> && !is_a<T, std::expected> &&
                 !is_a<T, std::function> && !requires(T& value) { value.begin(); };

/// Bytes copied from or to a Uint8Array.
using Bytes = std::vector<std::uint8_t>;

template <class T>
constexpr std::string_view type_name() {
  std::string_view signature = __PRETTY_FUNCTION__;
  signature.remove_suffix(1);
  return signature.substr(signature.find_last_of(": ") + 1);
}

template <class Enum, class Visit>
void each_enumerator(Visit visit) {
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto enumerator) { visit(enumerator.name, enumerator.value); });
}

}  // namespace hitmiss::bindings
