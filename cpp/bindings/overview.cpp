#include "evaluation/overview/overview.hpp"

#include "bindings/expose.hpp"
#include "evaluation/overview/summary.hpp"

namespace hitmiss::bindings {

EMSCRIPTEN_BINDINGS(overview) {
  expose<metric_registry>("metricRegistry");
  expose<summary>("summary");
  expose<curves>("curves");
  expose<histogram>("histogram");
}

}  // namespace hitmiss::bindings
