#include "bindings/expose.hpp"

#include <new>

namespace hitmiss::bindings {
namespace {

/// The same error that a browser throws when it can't allocate, so that the engine has one case to handle.
void report_out_of_memory() { val::global("RangeError").new_(val("out of memory")).throw_(); }

}  // namespace

Decoder decoder_from_js(const val& decode) {
  return [decode](std::string_view text) {
    return parameter<Decoded>(decode(to_js(Bytes(text.begin(), text.end()))));
  };
}

EMSCRIPTEN_BINDINGS(module) { std::set_new_handler(report_out_of_memory); }

}  // namespace hitmiss::bindings
