#include "bindings/expose.hpp"
#include "evaluation/decisions/calibration.hpp"
#include "evaluation/decisions/threshold_choice.hpp"
#include "evaluation/decisions/threshold_effect.hpp"
#include "evaluation/decisions/threshold_sweep.hpp"
#include "evaluation/rows/cell_rows.hpp"

namespace hitmiss::bindings {

EMSCRIPTEN_BINDINGS(decisions) {
  expose<threshold_sweep>("thresholdSweep");
  expose<threshold_effect>("thresholdEffect");
  expose<choose_threshold>("chooseThreshold");
  expose<out_of_bag>("outOfBag");
  expose<calibration>("calibration");
  expose<cell_rows>("cellRows");
}

}  // namespace hitmiss::bindings
