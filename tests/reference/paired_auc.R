# pROC's answers for paired DeLong and the bootstrap.

suppressMessages(library(pROC))
source("tests/reference/recipe.R")

# The models of tests/cpp/support/two_models.hpp.
two_models <- function(rows, levels) {
  make <- recipe(11)
  truth <- make$truth(rows, 35)
  a <- make$scores(truth, levels, levels %/% 2)
  b <- (a + make$scores(truth, levels, levels %/% 5)) / 2
  lapply(list(a = a, b = b), function(score) roc(truth, score, levels = c(0, 1), direction = "<"))
}

paired <- function(models) {
  test <- roc.test(models$a, models$b, method = "delong", paired = TRUE)
  c(-diff(test$estimate), test$conf.int, test$p.value)
}

ties <- two_models(400, 5)
set.seed(1)
write_answers(paste("pROC", packageVersion("pROC")), list(
  ties = paired(ties),
  million = paired(two_models(1e6, 1000)),
  bootstrap.auc = ci.auc(ties$a, method = "bootstrap", boot.n = 4000, boot.stratified = FALSE)[c(1, 3)],
  bootstrap.recall_at_a_quarter = ci.se(ties$a, 0.75, boot.n = 4000, boot.stratified = FALSE)[c(1, 3)]
))
