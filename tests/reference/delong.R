# ROC AUC with DeLong's interval, for tests/cpp/evaluation/reference.cpp.

source("tests/reference/recipe.R")
suppressMessages(library(pROC))

interval <- function(truth, scores) {
  curve <- roc(truth, scores, levels = c(0, 1), direction = "<")
  as.numeric(ci.auc(curve, method = "delong"))[c(1, 3)]
}

binary <- function(seed, rows, percent, levels, lift, counted = FALSE) {
  make <- recipe(seed)
  truth <- make$truth(rows, percent)
  scores <- make$scores(truth, levels, lift)
  counts <- if (counted) make$weights(rows, 5) else rep(1, rows)
  interval(rep(truth, counts), rep(scores, counts))
}

write_answers(paste("pROC", packageVersion("pROC")), list(
  distinct = binary(1, 500, 30, 1000000, 500000),
  ties = binary(2, 2000, 50, 4, 1),
  rare = binary(3, 300, 2, 1000, 1000),
  counts = binary(5, 400, 40, 50, 20, counted = TRUE),
  million = binary(6, 1000000, 20, 300000, 150000)
))
