#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

std::string joined(const std::string& truth, const std::string& predictions, const Settings& settings = {}) {
  return outcome(std::vector<TextFile>{{predictions, "submission.csv"}, {truth, "solution.csv"}}, settings);
}

}  // namespace

TEST_CASE("files are joined on their ids") {
  CHECK(joined("id,target\n7,1\n8,0\n9,1\n", "id,target\n9.0,0.6\n7.0,0.9\n8.0,0.2\n") ==
        "0 +1 | target: truth=1,0,1 probability1=0.9,0.2,0.6");
  CHECK(joined("PassengerId,Survived,Usage\n7,1,Public\n8,0,Private\n9,1,Public\n",
               "PassengerId,Survived\n9,0\n7,1\n8,0\n") == "0 +1 | Survived: truth=1,0,1 predicted=1,0,0");
  CHECK(joined("user,item,label\na,x,1\na,y,0\nb,x,0\n", "item,user,score\nx,b,0.1\nx,a,0.9\ny,a,0.3\n") ==
        "0 +1 | score: truth=1,0,0 probability1=0.9,0.3,0.1");
  CHECK(joined("image,label\na.png,cat\nb.png,dog\nc.png,cat\n",
               "filename,cat,dog\nc.png,0.6,0.4\nb.png,0.1,0.9\na.png,0.8,0.2\n") ==
        "cat +dog | submission: truth=0,1,0 probability1=0.2,0.9,0.4");
}

TEST_CASE("unmatched and repeated ids are reported, never mismatched") {
  CHECK(joined("id,label\na,1\nb,0\nc,1\n", "id,score\nc,0.6\nz,0.5\na,0.9\n") ==
        "0 +1 | score: truth=1,1 probability1=0.9,0.6 rows=0,2 ! rows-left-out ! unmatched-ids ! "
        "unmatched-ids");
  CHECK(joined("id,label\na,1\nb,0\nc,1\n", "id,score\nc,0.6\nc,0.6\nb,0.1\nb,0.2\na,0.9\n") ==
        "0 +1 | score: truth=1,1 probability1=0.9,0.6 rows=0,2 ! rows-left-out ! repeated-ids");
  CHECK(joined("id,label\na,1\nb,0\n", "id,score\nx,0.6\ny,0.5\n") == "asks --id");
  CHECK(joined("id,label\na,1\nb,0\n", "id,score\nx,0.6\ny,0.5\n", {.id = Names{}}) ==
        "0 +1 | score: truth=1,0 probability1=0.6,0.5");
}

TEST_CASE("without ids, rows match by order if the lengths agree") {
  CHECK(joined("1\n0\n1\n", "0.9\n0.2\n0.6\n") == "0 +1 | column 1: truth=1,0,1 probability1=0.9,0.2,0.6");
  CHECK(joined(",target\n204,1\n2,0\n70,1\n", ",pred\n0,1\n1,0\n2,0\n") ==
        "0 +1 | pred: truth=1,0,1 predicted=1,0,0");
  CHECK(joined(",target\n2,1\n0,0\n1,1\n", ",pred\n0,1\n1,0\n2,0\n") == "asks --id");
  CHECK(joined("label\n1\n0\n1\n", "score\n0.9\n0.2\n").contains("share no ids"));
}

TEST_CASE("where nothing says which file is the truth, the user does") {
  const std::vector<TextFile> files{{"id,label\n1,1\n2,0\n3,0\n", "a.csv"},
                                    {"id,label\n1,1\n2,1\n3,0\n", "b.csv"}};
  CHECK(outcome(files) == "asks --truth-file");
  CHECK(outcome(files, {.truth_file = "b.csv"}) == "0 +1 | label: truth=1,1,0 predicted=1,0,0");
  CHECK(outcome(files, {.truth = Names{"label"}, .predicted = Names{"label"}, .truth_file = "a.csv"}) ==
        "0 +1 | label: truth=1,0,0 predicted=1,1,0");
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

TEST_CASE("multi-label data has a column for each label") {
  const std::string expected = "cat dog | pred: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0";
  CHECK(outcome("true_cat,true_dog,pred_dog,pred_cat\n1,1,0,1\n0,0,1,0\n1,0,0,0\n") == expected);
  CHECK(outcome("cat,dog,cat_prob,dog_prob\n1,1,0.9,0.6\n0,1,0.2,0.7\n1,0,0.8,0.1\n") ==
        "cat dog | data: truth=1,0,1 probability1=0.9,0.2,0.8 truth=1,1,0 probability1=0.6,0.7,0.1");
  CHECK(joined("id,cat,dog\na,1,1\nb,0,0\nc,1,0\n", "id,dog,cat\nc,0,0\na,0,1\nb,1,0\n") ==
        "cat dog | submission: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0");
  CHECK(outcome("a,b,c,d\n1,1,0,1\n0,2,1,0\n", {.truth = Names{"a", "b"}, .predicted = Names{"c", "d"}})
            .starts_with("refuses line 3"));
}

TEST_CASE("no label is lost, whatever its name") {
  const std::string header = "1dAVb,loss_of_taste,top,C,C++,tree,real\n";
  const Reading reading = read_twice({{header + "1,1,0,0,1,1,0\n0,1,1,1,0,0,1\n", "truth.csv"},
                                      {header + "1,0,0,0,1,1,1\n0,1,1,0,0,1,0\n", "dnn.csv"}});
  REQUIRE(stop_of(reading).empty());
  CHECK(reading.data()->classes == Names{"1dAVb", "loss_of_taste", "top", "C", "C++", "tree", "real"});
  CHECK(outcome("true_text,true_raw_meat,true_meat,pred_meat,pred_raw_meat,pred_text\n1,1,0,0,1,1\n0,1,1,0,0,"
                "0\n") ==
        "text raw_meat meat | pred: truth=1,0 predicted=1,0 truth=1,1 predicted=1,0 truth=0,1 predicted=0,0");
  CHECK(outcome("true_a,true_b,true_c,pred_a,pred_b\n1,1,0,0,1\n0,1,1,0,0\n").ends_with("! unused-labels"));
}

TEST_CASE("signs in a label's name stay, and what only joins or encloses it goes") {
  const auto labels = [](const std::string& header) {
    return read_twice({{header + "\n1,1,0,1\n0,1,1,0\n"}}).data()->classes;
  };
  CHECK(labels("true_<a>,true_#b,pred_<a>,pred_#b") == Names{"<a>", "#b"});
  CHECK(labels("C++_true,f(x)_true,C++_pred,f(x)_pred") == Names{"C++", "f(x)"});
  CHECK(labels("true (cat),true[dog],pred (cat),pred[dog]") == Names{"cat", "dog"});
  CHECK(outcome("y,SVM (rbf) pred,SVM (rbf) prob\n1,1,0.9\n0,0,0.2\n").starts_with("0 +1 | SVM (rbf):"));
}

TEST_CASE("equal truth columns are labels in a few rows, and else one truth for several models") {
  const std::string rows = "1,1,1,0\n0,0,0,0\n";
  CHECK(outcome("true_a,true_b,pred_a,pred_b\n" + rows) ==
        "a b | pred: truth=1,0 predicted=1,0 truth=1,0 predicted=0,0");
  CHECK(outcome("true_lr,true_rf,pred_lr,pred_rf\n" + rows) ==
        "0 +1 | pred_lr: truth=1,0 predicted=1,0 | pred_rf: truth=1,0 predicted=0,0");
  const Reading longer =
      read_twice({{concat("true_a,true_b,pred_a,pred_b\n", rows, rows, rows, rows, rows)}});
  CHECK(longer.data()->task == Task::binary);
  CHECK(longer.data()->models.size() == 2);
}

TEST_CASE("multi-label data has lists in its cells") {
  const std::string columns = " | pred: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0";
  CHECK(outcome("true,pred\n\"['cat', 'dog']\",['cat']\n[],['dog']\n['cat'],[]\n") == "cat dog" + columns);
  CHECK(outcome("true,pred\ncat|dog,cat\n,dog\ncat,none\n") == "cat dog" + columns);
  CHECK(outcome("true,pred\n[1 1],[1 0]\n[0 0],[0 1]\n[1 0],[0 0]\n") == "0 1" + columns);
  CHECK(outcome("true,pred\ncat+dog,cat\n,dog\ncat,\n", {.label_separator = "+"}) == "cat dog" + columns);
  CHECK(outcome("true,pred\n\"tench, Tinca\",ray\nray,ray\nray,\"tench, Tinca\"\n") ==
        "ray +tench, Tinca | pred: truth=1,0,0 predicted=0,0,1");
}
