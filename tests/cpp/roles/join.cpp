#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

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

TEST_CASE("files are joined on ids of any name and on times") {
  for (const std::string name : {"target_id", "reference"}) {
    const auto truth = table(name + ",active", 20, [](int row) { return concat('T', row, ',', row / 10); });
    const auto labels =
        table(name + ",pred", 20, [](int row) { return concat('T', 19 - row, ',', 1 - row / 10); });
    const Reading reading = read_twice({{truth, "truth.csv"}, {labels, "pred.csv"}});
    const auto& target = reading.data()->models.front().targets.front();
    CHECK(std::ranges::equal(target.truth, target.predicted));
  }
  CHECK(outcome({{"t,label\n0.5,1\n1.5,0\n2.5,0\n", "truth.csv"},
                 {"t,p\n2.5,0.1\n1.5,0.2\n0.5,0.9\n", "p.csv"}}) ==
        "0 +1 | p: truth=1,0,0 probability1=0.9,0.2,0.1");
}

TEST_CASE("files in the same order are matched by it, also where an id repeats") {
  CHECK(joined("id,label\na,1\nb,0\na,0\n", "id,score\na,0.9\nb,0.2\na,0.4\n") ==
        "0 +1 | score: truth=1,0,0 probability1=0.9,0.2,0.4 ! repeated-ids");
}

TEST_CASE("ids that only run together alike are not in the same order") {
  CHECK(joined("id,label\na,1\naa,0\n", "id,score\naa,0.2\na,0.9\n") ==
        "0 +1 | score: truth=1,0 probability1=0.9,0.2");
}
