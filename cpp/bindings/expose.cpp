#include "bindings/expose.hpp"

#include <new>

namespace hitmiss::bindings {
namespace {

/// The same error that a browser throws when it can't allocate, so that the engine has one case to handle.
void report_out_of_memory() { val::global("RangeError").new_(val("out of memory")).throw_(); }

}  // namespace

Decoder decoder_from_js(const val& decode) {
  return [decode](const std::vector<std::string>& cells) {
    std::vector<Bytes> encoded;
    encoded.reserve(cells.size());
    for (const auto& cell : cells) encoded.emplace_back(cell.begin(), cell.end());
    return parameter<std::vector<std::string>>(decode(to_js(encoded)));
  };
}

EMSCRIPTEN_BINDINGS(module) { std::set_new_handler(report_out_of_memory); }

}  // namespace hitmiss::bindings
