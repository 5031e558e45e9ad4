#pragma once

#include <emscripten/bind.h>

#include "bindings/convert.hpp"
#include "bindings/typescript/declarations.hpp"
#include "table/sample.hpp"

namespace hitmiss::bindings {

/// The lists of exposed functions are compiled twice: into the module, and into a program that only prints
/// their TypeScript declarations, so that the page need not carry the code for that.
constexpr bool only_declares = HITMISS_ONLY_DECLARE;

Decoder decoder_from_js(const val& decode);

template <class T>
decltype(auto) parameter(const val& source) {
  if constexpr (Handle<T>) {
    return *source.as<T*>(emscripten::allow_raw_pointers());
  } else if constexpr (std::is_same_v<T, Decoder>) {
    return decoder_from_js(source);
  } else {
    T value{};
    from_js(source, value);
    return value;
  }
}

template <class T>
val result(T&& value) {
  if constexpr (is_a<T, std::expected>) {
    if (!value) {
      val failure = val::object();
      put(failure, key("failed"), to_js(value.error()));
      return failure;
    }
    if constexpr (std::is_void_v<typename T::value_type>) {
      return val::undefined();
    } else {
      return result(*std::forward<T>(value));
    }
  } else if constexpr (Handle<T>) {
    return val(new T(std::forward<T>(value)), emscripten::allow_raw_pointers());
  } else {
    return to_js(value);
  }
}

template <class>
using AsVal = const val&;

template <auto Function, class Return, class... Parameters>
struct Exposed {
  static val call(AsVal<Parameters>... arguments) {
    if constexpr (std::is_void_v<Return>) {
      std::invoke(Function, parameter<Parameters>(arguments)...);
      return val::undefined();
    } else {
      return result(Return(std::invoke(Function, parameter<Parameters>(arguments)...)));
    }
  }
  static void declare(std::string_view name) {
    declarations().function(name, describe<Return>, {describe_parameter<Parameters>...});
  }
};

template <auto Function, class Return, class... Parameters>
Exposed<Function, std::decay_t<Return>, std::decay_t<Parameters>...> exposed(Return (*)(Parameters...));
template <auto Function, class Return, class Class, class... Parameters>
Exposed<Function, std::decay_t<Return>, Class, std::decay_t<Parameters>...> exposed(
    Return (Class::*)(Parameters...));
template <auto Function, class Return, class Class, class... Parameters>
Exposed<Function, std::decay_t<Return>, Class, std::decay_t<Parameters>...> exposed(
    Return (Class::*)(Parameters...) const);

/// Makes a function or method callable from TypeScript, with generated types. A method takes its object
/// first. Structs, vectors, maps, optionals and described enums cross as copies, and a failed Result as
/// `{ failed }`.
template <auto Function>
void expose(const char* name) {
  using Binding = decltype(exposed<Function>(Function));
  if constexpr (only_declares) {
    Binding::declare(name);
  } else {
    emscripten::function(name, &Binding::call);
  }
}

/// Needed once for each class whose objects stay in C++.
template <Handle T>
void expose_handle(const char* name) {
  if constexpr (!only_declares) const emscripten::class_<T> registered(name);
}

}  // namespace hitmiss::bindings
