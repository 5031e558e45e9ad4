#include "roles/outcome.hpp"

// Several models: side by side, in a file each, or stacked.

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("labels and scores pair by their headers, else in order") {
  CHECK(outcome("y,lr_pred,rf_pred,rf_prob,lr_prob,svm_score\n1,1,0,0.4,0.9,2\n0,0,1,0.6,0.2,-1\n") ==
        "0 +1 | lr: truth=1,0 predicted=1,0 probability1=0.9,0.2 | rf: truth=1,0 predicted=0,1 "
        "probability1=0.4,0.6"
        " | svm_score: truth=1,0 raw1=2,-1");
  CHECK(outcome("y,a,b,c\n1,1,0.9,0.7\n0,0,0.2,0.4\n", {.predicted = Names{"a"}, .score = Names{"3", "C"}}) ==
        "0 +1 | a: truth=1,0 predicted=1,0 probability1=0.9,0.2 | c: truth=1,0 probability1=0.7,0.4");
}

TEST_CASE("predicted labels go with the score that gives them") {
  const auto text = table("score,y_true,y_prob,y_pred", 20, [](int row) {
    return concat(row * 7 % 11, ',', irregular(row), ",0.", row + 40, ',', row / 10);
  });
  const Reading reading =
      read_twice({{text}}, {.predicted = Names{"y_pred"}, .score = Names{"score", "y_prob"}});
  CHECK(reading.data()->models.front().name == "score");
  CHECK(reading.data()->models.back().targets.front().scale == Scale::probability);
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

TEST_CASE("files name their models") {
  CHECK(outcome({{"id,label\na,1\nb,0\n", "test.csv"},
                 {"id,p\nb,0.1\na,0.8\n", "runs/lr.csv"},
                 {"id,p\na,0.7\nb,0.4\n", "rf.csv"}}) ==
        "0 +1 | lr: truth=1,0 probability1=0.8,0.1 | rf: truth=1,0 probability1=0.7,0.4");
}

TEST_CASE("files that each hold a truth are several models") {
  const TextFile first{"id,y_true,y_pred\na,1,1\nb,0,1\n", "lr.csv"};
  CHECK(outcome({first, {"id,y_true,y_pred\na,1,0\nb,0,0\n", "rf.csv"}}) ==
        "0 +1 | lr: truth=1,0 predicted=1,1 | rf: truth=1,0 predicted=0,0");
  CHECK(outcome({first, {"id,y_true,y_pred\nb,0,0\na,1,1\n", "rf.csv"}}) ==
        "0 +1 | lr: truth=1,0 predicted=1,1 rows=0,1 cases=0,1 | rf: truth=0,1 predicted=0,1 rows=2,3 "
        "cases=1,0");
  CHECK(read_twice({first, {"y_true,y_pred\n0,0\n1,1\n1,0\n", "rf.csv"}}).data()->unpaired);
}

TEST_CASE("files share their rows however each spells the truth") {
  for (const char* truth : {"y_true,y_pred\n+1,1\n-1,1\n+1,1\n", "y_true,y_pred\n1.0,1\n-1,1\n1,1\n"}) {
    const Reading reading = read_twice({{"y_true,y_pred\n1,1\n-1,-1\n1,-1\n", "lr.csv"}, {truth, "rf.csv"}});
    CHECK(reading.data()->rows_used == 3);
    CHECK_FALSE(reading.data()->unpaired);
  }
}

TEST_CASE("stacked models are paired on their id") {
  CHECK(outcome("id,model,y,score\n1,a,1,0.9\n2,a,0,0.2\n2,b,0,-1\n1,b,1,3\n") ==
        "0 +1 | a: truth=1,0 probability1=0.9,0.2 rows=0,1 cases=0,1 | b: truth=0,1 raw1=-1,3 rows=2,3 "
        "cases=1,0");
  CHECK(joined("id,label\n1,1\n2,0\n", "id,model,score\n1,a,0.9\n2,a,0.2\n2,b,0.3\n1,b,0.6\n") ==
        "0 +1 | a: truth=1,0 probability1=0.9,0.2 rows=0,1 cases=0,1 | b: truth=0,1 probability1=0.3,0.6 "
        "rows=2,3 cases=1,0");
  const Reading without_id =
      read_twice({{"model,y,pred,score\nlr,1,1,0.9\nlr,0,0,0.2\nsvm,1,0,\nsvm,0,0,\n"}});
  CHECK(spelled_out(*without_id.data()) ==
        "0 +1 | lr: truth=1,0 predicted=1,0 probability1=0.9,0.2 rows=0,1 | svm: truth=1,0 predicted=0,0 "
        "rows=2,3");
  CHECK(without_id.data()->unpaired);
}

TEST_CASE("stacked models keep the order of the file") {
  CHECK(outcome("id,model,y,pred\n1,xgb,1,1\n2,xgb,0,0\n1,lr,1,0\n2,lr,0,0\n").starts_with("0 +1 | xgb: "));
}

TEST_CASE("an id that is not one case pairs nothing") {
  const auto why_unpaired = [](const std::string& text) {
    const Settings settings{.weight = text.contains("sample_weight") ? "sample_weight" : ""};
    return read_twice({{text}}, settings).data()->unpaired.value_or("");
  };
  CHECK(why_unpaired("id,model,y,pred\n7,lr,1,1\n7,lr,0,0\n7,rf,1,0\n").contains("repeats"));
  CHECK(why_unpaired("id,model,y,pred\n1,lr,1,1\n2,lr,0,0\n1,rf,0,0\n2,rf,0,1\n")
            .contains("different true classes"));
  CHECK(why_unpaired("id,model,y,pred,sample_weight\n1,lr,1,1,0.5\n2,lr,0,0,2\n2,rf,0,1,2\n1,rf,1,0,3\n")
            .contains("different weights"));
  CHECK(why_unpaired("id,model,y,pred,sample_weight\n1,lr,1,1,0.5\n2,lr,0,0,2\n2,rf,0,1,2\n1,rf,1,0,0.5\n")
            .empty());
}

TEST_CASE("a model column that describes the case is not one") {
  CHECK(outcome("id,model,y,pred\n1,Golf,1,1\n2,Golf,0,0\n3,Polo,1,0\n4,Polo,1,1\n") ==
        "0 +1 | pred: truth=1,0,1,1 predicted=1,0,0,1");
  CHECK(outcome("make,doors,model,y,pred\nVW,3,Golf,1,1\nVW,5,Golf,0,0\nVW,5,Polo,1,0\nVW,5,Polo,1,1\n") ==
        "asks --model-column");
}

TEST_CASE("a column with one true class for each value names no models") {
  const auto text = table("model,truth,pred", 30,
                          [](int row) { return concat(row < 15 ? "human,0," : "gpt,1,", irregular(row)); });
  CHECK(read_twice({{text}}).data()->models.size() == 1);
}

TEST_CASE("a method that is scattered over the rows may describe the case") {
  CHECK(outcome("method,is_fraud,prob\ncard,1,0.9\ncash,0,0.2\ncard,0,0.4\ncard,1,0.7\ncash,1,0.6\n") ==
        "asks --model-column");
}

TEST_CASE("the same cases in every epoch are not pooled, but stratified folds are") {
  const auto runs = [](auto truth) {
    return table("epoch,y,p", 60,
                 [&](int row) { return concat(row / 30, ',', truth(row % 30), ",0.", row + 11); });
  };
  CHECK(outcome(runs(irregular)) == "asks --model-column");
  CHECK(read_twice({{runs([](int row) { return row / 15; })}}).data()->models.size() == 1);
  CHECK(read_twice({{runs([](int row) { return row % 2; })}}).data()->models.size() == 1);
}
