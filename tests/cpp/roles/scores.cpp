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

TEST_CASE("labels and scores pair by their headers, else in order") {
  CHECK(outcome("y,lr_pred,rf_pred,rf_prob,lr_prob,svm_score\n1,1,0,0.4,0.9,2\n0,0,1,0.6,0.2,-1\n") ==
        "0 +1 | lr: truth=1,0 predicted=1,0 probability1=0.9,0.2 | rf: truth=1,0 predicted=0,1 "
        "probability1=0.4,0.6"
        " | svm_score: truth=1,0 raw1=2,-1");
  CHECK(outcome("y,a,b,c\n1,1,0.9,0.7\n0,0,0.2,0.4\n", {.predicted = Names{"a"}, .score = Names{"3", "C"}}) ==
        "0 +1 | a: truth=1,0 predicted=1,0 probability1=0.9,0.2 | c: truth=1,0 probability1=0.7,0.4");
}

TEST_CASE("numbered models are not taken for classes") {
  CHECK(outcome("y,score_0,score_1\n1,0.8,0.9\n0,0.3,0.2\n") ==
        "0 +1 | score_0: truth=1,0 probability1=0.8,0.3 | score_1: truth=1,0 probability1=0.9,0.2");
}

TEST_CASE("bare model names are models") {
  CHECK(outcome("truth,alice,bob\n1,1,0\n0,1,0\n0,0,1\n") ==
        "0 +1 | alice: truth=1,0,0 predicted=1,1,0 | bob: truth=1,0,0 predicted=0,0,1");
  CHECK(outcome("Histology,Reader 1,Reader 2,AI score\nyes,yes,no,0.9\nno,no,no,0.2\nno,yes,no,0.3\n")
            .contains("| Reader 2:"));
  CHECK(outcome("label,xgb,ours\n1,0.9,0.7\n0,0.4,0.1\n") ==
        "0 +1 | xgb: truth=1,0 probability1=0.9,0.4 | ours: truth=1,0 probability1=0.7,0.1");
}

TEST_CASE("a missing value costs only its own model the row") {
  const std::string text = "y,a_prob,b_prob\n1,0.9,\n0,0.2,0.3\n,0.5,0.5\n1,0.6,0.8\n";
  CHECK(outcome(text) ==
        "0 +1 | a_prob: truth=1,0,1 probability1=0.9,0.2,0.6 rows=0,1,3 | b_prob: truth=0,1 "
        "probability1=0.3,0.8 rows=1,3 ! rows-left-out");
  const Dataset data = *read_texts({{text}}).data();
  CHECK(data.rows_used == 3);
  CHECK(
      data.notes.front().message ==
      "2 rows left out for at least one model: no value in \"b_prob\" (line 2); no value in \"y\" (line 4).");
}

TEST_CASE("weights are used only when named") {
  const std::string text = "y,score,sample_weight\n1,0.9,2.5\n0,0.2,1\n";
  CHECK(outcome(text) == "0 +1 | score: truth=1,0 probability1=0.9,0.2 ! unused-weights");
  CHECK(outcome(text, read_texts({{text}}).data()->notes.front().fix->settings) ==
        "0 +1 | score: truth=1,0 probability1=0.9,0.2 weights=2.5,1");
  CHECK(outcome(text, {.count = "sample_weight"}) == "refuses line 2: The count 2.5 is not a whole number.");
  CHECK(outcome("y,score,w\n1,0.9,1\n0,0.2,-2\n", {.weight = "w"}) ==
        "refuses line 3: The weight -2 is negative.");
}

TEST_CASE("a count table is never read as plain rows") {
  CHECK(outcome("\"\",actual,predicted,Freq\n1,0,0,50\n2,1,0,7\n3,0,1,2\n4,1,1,41\n") ==
        "0 +1 | predicted: truth=0,1,0,1 predicted=0,0,1,1 counts=50,7,2,41");
  CHECK(outcome("label,score,n\n0,0.1,50\n1,0.1,2\n1,0.9,41\n") ==
        "0 +1 | score: truth=0,1,1 probability1=0.1,0.1,0.9 counts=50,2,41");
  CHECK(outcome("actual,predicted,patients\n0,0,50\n1,0,7\n0,1,2\n1,1,41\n") == "asks --count");
  CHECK(outcome("actual,predicted,count\n0,0,50\n0,0,50\n1,1,41\n") == "asks --count");
}

TEST_CASE("a column is named by its header or number") {
  const std::string text = "y,s,s,2\n1,0.9,0.7,0.6\n0,0.1,0.3,0.4\n";
  CHECK(outcome(text, {.score = Names{"s"}}) == "0 +1 | s: truth=1,0 probability1=0.9,0.1");
  CHECK(outcome(text, {.score = Names{"3"}}) == "0 +1 | s: truth=1,0 probability1=0.7,0.3");
  CHECK(outcome(text, {.score = Names{"2"}}) == "0 +1 | 2: truth=1,0 probability1=0.6,0.4");
  CHECK(outcome(text, {.score = Names{"#2"}}) == "0 +1 | s: truth=1,0 probability1=0.9,0.1");
  CHECK(outcome(text, {.score = Names{"t"}}) == "refuses: There is no column \"t\".");
  CHECK(outcome(text, {.truth = Names{"y"}, .score = Names{"1"}}) ==
        "refuses: The column \"y\" is named twice.");
}
