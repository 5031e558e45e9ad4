# recipe.py for R. Doubles hold the generator's products exactly.

recipe <- function(seed) {
  state <- seed
  below <- function(count, bound) {
    drawn <- numeric(count)
    for (i in seq_len(count)) drawn[i] <- state <<- (state * 48271) %% 2147483647
    drawn %% bound
  }
  list(
    truth = function(rows, percent) as.numeric(below(rows, 100) < percent),
    scores = function(truth, levels, lift) {
      pairs <- matrix(below(2 * length(truth), levels), nrow = 2)
      (1 + colSums(pairs) + lift * truth) / (2 * levels + lift)
    },
    weights = function(rows, bound, divisor = 1) below(rows, bound) / divisor
  )
}

# Writes TOPIC.txt beside the running script TOPIC.R, from a named list of numbers.
write_answers <- function(tools, answers) {
  script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
  numbers <- vapply(answers, function(answer) paste(sprintf("%.17g", answer), collapse = " "), "")
  heading <- sprintf("# Written by %s with %s.", basename(script), tools)
  writeLines(c(heading, paste(names(answers), numbers)), sub("R$", "txt", script))
}
