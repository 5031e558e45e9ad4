#include "bindings/expose.hpp"
#include "evaluation/rows/cell_rows.hpp"

namespace hitmiss::bindings {

EMSCRIPTEN_BINDINGS(decisions) { expose<cell_rows>("cellRows"); }

}  // namespace hitmiss::bindings
