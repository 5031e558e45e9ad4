# pROC's answers for paired DeLong and the bootstrap. Run from the project's root:
# Rscript tests/reference/paired_auc.R
suppressMessages(library(pROC))

# The models of tests/cpp/support/two_models.hpp.
two_models <- function(rows, levels) {
  draws <- numeric(5 * rows)
  state <- 11
  for (i in seq_along(draws)) draws[i] <- state <- (state * 48271) %% 2147483647
  truth <- as.numeric(draws[1:rows] %% 100 < 35)
  scores <- function(start, lift) {
    (1 + colSums(matrix(draws[start + 1:(2 * rows)] %% levels, 2)) + lift * truth) / (2 * levels + lift)
  }
  a <- scores(rows, levels %/% 2)
  b <- (a + scores(3 * rows, levels %/% 5)) / 2
  lapply(list(a = a, b = b), function(score) roc(truth, score, levels = c(0, 1), direction = "<"))
}

line <- function(key, numbers) paste(key, paste(sprintf("%.17g", numbers), collapse = " "))

paired <- function(key, models) {
  test <- roc.test(models$a, models$b, method = "delong", paired = TRUE)
  line(key, c(-diff(test$estimate), test$conf.int, test$p.value))
}

ties <- two_models(400, 5)
set.seed(1)
writeLines(c(
  paste0("# Written by paired_auc.R with pROC ", packageVersion("pROC"), "."),
  paired("ties", ties),
  paired("million", two_models(1e6, 1000)),
  line("bootstrap.auc", ci.auc(ties$a, method = "bootstrap", boot.n = 4000, boot.stratified = FALSE)[c(1, 3)]),
  line("bootstrap.recall_at_a_quarter", ci.se(ties$a, 0.75, boot.n = 4000, boot.stratified = FALSE)[c(1, 3)])
), "tests/reference/paired_auc.txt")
