#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("a score's class never comes from the truth") {
  CHECK(outcome("y,score\n1,0.1\n0,0.9\n") == "0 +1 | score: truth=1,0 probability1=0.1,0.9");
  CHECK(outcome("y,pred,score\n1,1,0.1\n0,0,0.9\n") ==
        "0 +1 | pred: truth=1,0 predicted=1,0 probability0=0.1,0.9");
  const std::string text = "y,score\n1,0.1\n2,0.9\n";
  CHECK(outcome(text) == "asks --score-class");
  CHECK(outcome(text, {.positive = "1"}) == "+1 2 | score: truth=0,1 probability0=0.1,0.9");
  CHECK(outcome(text, read_texts({{text}}).question()->choices.front().settings) ==
        "1 +2 | score: truth=0,1 probability1=0.1,0.9");
}

TEST_CASE("the scale follows the header and the range") {
  CHECK(outcome("y,logit\n1,0.7\n0,0.2\n") == "0 +1 | logit: truth=1,0 logit1=0.7,0.2");
  CHECK(outcome("y,score\n1,7\n0,-2\n") == "0 +1 | score: truth=1,0 raw1=7,-2");
  CHECK(outcome("y,log_prob\n1,-0.1\n0,-2\n") == "0 +1 | log_prob: truth=1,0 log_probability1=-0.1,-2");
  CHECK(outcome("y,score\n1,7\n0,-2\n", {.score_kind = ScoreKind::logit}) ==
        "0 +1 | score: truth=1,0 logit1=7,-2");
  CHECK(outcome("y,score\n1,0.7\n0,-2\n", {.score_kind = ScoreKind::probability}) ==
        "refuses line 3: -2 is not a probability.");
  CHECK(outcome("y,prob\n1,0.7\n0,0.1\n0,0.2\n1,1.2\n") ==
        "0 +1 | prob: truth=1,0,0,1 raw1=0.7,0.1,0.2,1.2 ! not-probabilities");
}

TEST_CASE("text among scores is refused with its line") {
  CHECK(outcome("y,score\n1,0.7\n0,0.1\n0,oops\n").starts_with("refuses line 4"));
}

TEST_CASE("of two class columns the positive one is kept, and the higher one is predicted") {
  const std::string text = "y,p_a,p_b\na,0.7,0.3\nb,0.2,0.8\n";
  CHECK(outcome(text, {.positive = "a"}) == "+a b | data: truth=0,1 probability0=0.7,0.2");
  CHECK(outcome("y,p_a,p_b\na,0.9,0.6\nb,0.1,0.4\n") ==
        "a +b | data: truth=0,1 predicted=0,1 probability1=0.6,0.4 ! probabilities-do-not-sum");
  CHECK(outcome("y,logit_a,logit_b\na,2,-1\nb,0.5,1\n") == "a +b | logit: truth=0,1 logit1=-3,0.5");
}

TEST_CASE("a class that only a score column names is a class") {
  CHECK(outcome("y,prob_a,prob_b,prob_c\na,0.5,0.3,0.2\nb,0.1,0.2,0.7\n") ==
        "a b c | prob: truth=0,1 probability0=0.5,0.1 probability1=0.3,0.2 probability2=0.2,0.7");
  CHECK(outcome("y,probs\n0,\"[0.5, 0.3, 0.2]\"\n2,\"[0.1, 0.2, 0.7]\"\n") ==
        "0 1 2 | probs: truth=0,2 probability0=0.5,0.1 probability1=0.3,0.2 probability2=0.2,0.7");
}

TEST_CASE("the order of unnamed class scores can be given") {
  CHECK(outcome("y,probs\na,[0.2 0.8]\nb,[0.9 0.1]\n", {.class_order = Names{"b", "a"}}) ==
        "a +b | probs: truth=0,1 probability1=0.2,0.9");
}

TEST_CASE("one score for many classes sets its class against the rest") {
  CHECK(outcome("y,score\na,0.2\nb,0.9\nc,0.4\n", {.score_class = "b"}) ==
        "not b +b | score: truth=0,1,0 probability1=0.2,0.9,0.4 ! one-against-rest");
}

TEST_CASE("a file of unquoted vectors is one column") {
  CHECK(outcome({{"1\n0\n1\n", "truth.txt"}, {"[0.1, 0.9]\n[0.8, 0.2]\n[0.4, 0.6]\n", "pred.txt"}})
            .ends_with("truth=1,0,1 probability1=0.9,0.2,0.6"));
}
