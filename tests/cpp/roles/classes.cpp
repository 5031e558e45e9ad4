#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("forms of one number are one class, without a note") {
  CHECK(outcome("y_true,y_pred\n1.0,True\n0.0,tensor(0)\n1.000000e+00,[0]\n0,np.int64(1)\n") ==
        "0 +1 | y_pred: truth=1,0,1,0 predicted=1,0,0,1");
  CHECK(outcome("y_true,y_pred\nTrue,FALSE\nFalse,TRUE\n") ==
        "False +True | y_pred: truth=1,0 predicted=0,1");
  CHECK(outcome("y_true,y_pred\nb'cat',cat\nb'dog',cat\ncat,dog\n") ==
        "cat +dog | y_pred: truth=0,1,0 predicted=0,0,1");
}

TEST_CASE("letter case is merged with a note, whose fix undoes it") {
  const std::string text = "actual,predicted\nCat,cat\nÄFF,äff\nCat,Äff\n";
  CHECK(outcome(text) == "Cat +ÄFF | predicted: truth=0,1,0 predicted=0,1,1 ! spellings-merged");
  const auto fix = read_texts({{text}}).data()->notes.front().fix->settings;
  CHECK(read_texts({{text}}, fix).data()->classes.size() == 5);
  CHECK(
      outcome("actual,predicted\na,A\nA,A\nb,b\nB,B\nc,c\nC,C\nd,d\nD,D\n").starts_with("A B C D a b c d |"));
}

TEST_CASE("a full stop after a label makes no new class") {
  CHECK(outcome("truth,llm\nham,ham.\nspam,spam\nham,Spam.\n") ==
        "ham +spam | llm: truth=0,1,0 predicted=0,1,1 ! spellings-merged");
}

TEST_CASE("long codes stay apart, and numbers sort by value") {
  CHECK(outcome("actual,predicted\n9007199254740993,9007199254740992\n10,9\n-1,10\n") ==
        "-1 9 10 9007199254740992 9007199254740993 | predicted: truth=4,2,0 predicted=3,1,2");
}

TEST_CASE("Weka's indexes go, unless only they tell classes apart") {
  CHECK(outcome("actual,predicted\n1:yes,2:no\n2:no,2:no\n1:?,1:yes\n") ==
        "+yes no | predicted: truth=0,1 predicted=1,1 rows=0,1 ! rows-left-out");
  CHECK(outcome("actual,predicted\n1:'a b',2:c\n2:c,1:a b\n1:a b,2:c\n") ==
        "a b +c | predicted: truth=0,1,0 predicted=1,0,1");
  CHECK(outcome("actual,predicted\n1:Iris-s,2:Iris-v\n3:Iris-v,3:Iris-v\n")
            .starts_with("1:Iris-s 2:Iris-v 3:Iris-v |"));
}

TEST_CASE("NA and None are classes only among named classes") {
  CHECK(outcome("actual,predicted\nNA,NA\nEU,NA\nAS,EU\n") ==
        "AS EU NA | predicted: truth=2,1,0 predicted=2,2,1");
  CHECK(outcome("actual,predicted\nNone,mild\nmild,mild\nbad,bad\n") ==
        "bad mild None | predicted: truth=2,1,0 predicted=1,1,0");
  CHECK(outcome("actual,predicted\nNA,cat\ncat,NA\ndog,cat\ncat,cat\n") ==
        "cat +dog | predicted: truth=1,0 predicted=0,0 rows=2,3 ! rows-left-out");
  CHECK(outcome("actual,predicted\nNA,NA\nyes,no\nno,no\n") ==
        "no +yes | predicted: truth=1,0 predicted=0,0 rows=1,2 ! rows-left-out");
  CHECK(outcome("actual,predicted\nNA,NA\nEU,EU\nAS,EU\n", {.missing = Names{"NA"}}) ==
        "AS +EU | predicted: truth=1,0 predicted=1,1 rows=1,2 ! rows-left-out");
}

TEST_CASE("a file with one class is binary") {
  CHECK(outcome("y_true,y_score\n0,0.2\n0,0.7\n") == "0 +1 | y_score: truth=0,0 probability1=0.2,0.7");
  CHECK(outcome("actual,predicted\ncat,cat\ncat,cat\n") ==
        "+cat not cat | predicted: truth=0,0 predicted=0,0");
}

TEST_CASE("the positive class is named, conventional, the score's, or the rarer") {
  CHECK(outcome("y,p\n1,0.9\n0,0.2\n", {.positive = "0"}) == "+0 1 | p: truth=1,0 probability1=0.9,0.2");
  CHECK(outcome("y,p_no\nyes,0.1\nno,0.8\n") == "no +yes | p_no: truth=1,0 probability0=0.1,0.8");
  CHECK(outcome("y,p_cat\ncat,0.9\ncat,0.7\ndog,0.2\n") ==
        "+cat dog | p_cat: truth=0,0,1 probability0=0.9,0.7,0.2");
  CHECK(outcome("y,pred\ncat,cat\ndog,dog\ndog,cat\n") == "+cat dog | pred: truth=0,1,1 predicted=0,1,0");
  CHECK(outcome("y,pred\ncat,cat\ndog,dog\n", {.positive = "cow"}) ==
        "refuses: --positive names \"cow\", which is not a class.");
}

TEST_CASE("a class in a row that is left out is no class") {
  CHECK(outcome("y_true,y_score\n1,0.9\n0,0.2\nunknown,\n") ==
        "0 +1 | y_score: truth=1,0 probability1=0.9,0.2 rows=0,1 ! rows-left-out");
}

TEST_CASE("a stray third label can be left out with one choice") {
  const std::string text = "y_true,y_score\n1,0.9\n0,0.2\nunknown,0.5\nNA,0.3\n";
  CHECK(outcome(text, read_texts({{text}}).question()->choices.front().settings) ==
        "0 +1 | y_score: truth=1,0 probability1=0.9,0.2 rows=0,1 ! rows-left-out");
}

TEST_CASE("25,000 classes are read") {
  std::string text = "actual,predicted\n";
  for (int label = 0; label < 25'000; ++label) text += concat('c', label, ",c", label / 2 * 2, '\n');
  const Reading reading = read_texts({{text}});
  REQUIRE(stop_of(reading).empty());
  CHECK(reading.data()->classes.size() == 25'000);
}

TEST_CASE("a line that is passed over gives no class, and is noted") {
  CHECK(outcome("actual,predicted\na,a\nb,a\nactual,predicted\nb,b\n") ==
        "+a b | predicted: truth=0,1,1 predicted=0,0,1 ! lines-passed-over");
}
