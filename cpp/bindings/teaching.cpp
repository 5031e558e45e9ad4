#include "bindings/expose.hpp"
#include "evaluation/teaching/blend.hpp"
#include "evaluation/teaching/cases.hpp"
#include "evaluation/teaching/luck.hpp"
#include "evaluation/teaching/matrix.hpp"
#include "evaluation/teaching/simulation.hpp"

namespace hitmiss::bindings {

EMSCRIPTEN_BINDINGS(teaching) {
  expose<from_matrix>("fromMatrix");
  expose<with_positives>("withPositives");
  expose<simulate>("simulate");
  expose<simulated_cases>("simulatedCases");
  expose<ranked_cases>("rankedCases");
  expose<draw_pairs>("drawPairs");
  expose<blend>("blend");
  expose<f_beta_contours>("fBetaContours");
  expose<arithmetic_contours>("arithmeticContours");
  expose<redraw_recall>("redrawRecall");
  expose<redraw_tuned>("redrawTuned");
}

}  // namespace hitmiss::bindings
