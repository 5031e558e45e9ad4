#include "bindings/expose.hpp"
#include "evaluation/bootstrap/jobs.hpp"
#include "evaluation/compare/changed_rows.hpp"
#include "evaluation/compare/comparisons.hpp"
#include "evaluation/groups/groups.hpp"

namespace hitmiss::bindings {

EMSCRIPTEN_BINDINGS(uncertainty) {
  expose<comparisons>("comparisons");
  expose<changed_rows>("changedRows");
  expose<groups>("groups");
  expose<start_bootstrap>("startBootstrap");
  expose<advance_bootstrap>("advanceBootstrap");
  expose<bootstrap_result>("bootstrapResult");
  expose<end_bootstrap>("endBootstrap");
}

}  // namespace hitmiss::bindings
