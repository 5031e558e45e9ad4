#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("titles and comments above the header are passed over") {
  for (const char* above :
       {"Results\n\n", "Results,\n,\n", "Results, May\nof the second run\n", "# one\n# two, three\n",
        "Model scores, final\n\n", "Results of the run, May, 2024\n\n", "\"A title\nin two lines\"\n",
        "Model:,resnet\nThreshold:,0.5\n", "2024\n\n", "Run,7\n\n", "=== Predictions ===\n\n"}) {
    CAPTURE(above);
    CHECK(table_in(concat(above, "y_true,y_score\n1,0.9\n0,0.2\n1,0.7\n"), "ln") ==
          "y_true|y_score / 4:1|0.9 5:0|0.2 6:1|0.7");
    CHECK(table_in(concat(above, "Befund,Modell\na,a\nb,a\nb,b\na,b\nb,b\na,a\n"), "l") ==
          "Befund|Modell / 4:a 5:b 6:b 7:a 8:b 9:a");
  }
  CHECK(table_in("Rows,2\nid,y,p\n1,a,0.5\n2,b,0.25\n", "-ln") == "id|y|p / 3:a|0.5 4:b|0.25");
  CHECK(table_in("My first results\ny p\n1 0.5\n0 0.25\n", "ln") == "y|p / 3:1|0.5 4:0|0.25");
  CHECK(table_in("Results\n1,0.5\n0,0.25\n", "ln") == "| / 2:1|0.5 3:0|0.25");
}

TEST_CASE("the words of a title are not the columns of a table") {
  CHECK(table_in("My results\nage\tp\n20 to 29\t0.5\n30 to 39\t0.25\n", "ln") ==
        "age|p / 3:20 to 29|0.5 4:30 to 39|0.25");
  CHECK(table_in("My results\na b\n1 0.5\n0 0.25\n", "ln") == "a|b / 3:1|0.5 4:0|0.25");
  CHECK(table_in("My results\n1 1 0.5\n1 0 0.25\n", "l") == "|| / 2:1 3:1");
  CHECK(table_in("label, score\n\n1,0.5\n0,0.25\n", "ln") == "label|score / 3:1|0.5 4:0|0.25");
  CHECK(table_in("Results, May\n\n1,0.5\n0,0.25\n", "ln") == "| / 3:1|0.5 4:0|0.25");
}

TEST_CASE("a first row of data is neither title nor header") {
  CHECK(table_in("dog,cat\ndog,cat\ndog,cat\n", "ll") == "| / 1:dog|cat 2:dog|cat 3:dog|cat");
  CHECK(table_in("1,0.9\n0,0.2\n", "ln") == "| / 1:1|0.9 2:0|0.2");
  CHECK(table_in("0,1\n1,1\n0,0\n0,1\n", "ll") == "| / 1:0|1 2:1|1 3:0|0 4:0|1");
  CHECK(table_in("cat,dog\ndog,dog\ncat,cat\n", "ll") == "| / 1:cat|dog 2:dog|dog 3:cat|cat");
  CHECK(table_in("owl,owl\ndog,dog\ncat,cat\n", "ll") == "| / 1:owl|owl 2:dog|dog 3:cat|cat");
  CHECK(table_in("owl,cat\ncat,cat\ncat,cat\ncat,cat\n", "l") == "| / 1:owl 2:cat 3:cat 4:cat");
  CHECK(table_in("a1.png,0,1\na2.png,1,1\na3.png,0,0\n", "-l") == "|| / 1:0 2:1 3:0");
  CHECK(table_in("cat,0,1\ndog,0.5,0.5\ncat,0.2,0.8\n", "l") == "|| / 1:cat 2:dog 3:cat");
  CHECK(table_in("1\n0,0.2\n1,0.7\n", "ln") == "| / 1:1|_ 2:0|0.2 3:1|0.7");
  CHECK(table_in("NA,NA\n0,0.2\n1,0.7\n", "ln") == "| / 1:NA|_ 2:0|0.2 3:1|0.7");
  CHECK(table_in("y,p\ncat,\ndog,0.2\ncat,0.7\n", "ln") == "y|p / 2:cat|_ 3:dog|0.2 4:cat|0.7");
  CHECK(table_in("a,b\nowl,elk\ncat,cat\ncat,cat\ncat,cat\ncat,cat\n", "l") ==
        "a|b / 2:owl 3:cat 4:cat 5:cat 6:cat");
  CHECK_THAT(table_in("y,p\ncat,oops\ndog,0.2\ncat,0.7\n", "ln"),
             StartsWith("line 2, p: \"oops\" is not a number"));
  CHECK_THAT(table_in("1,oops\n0,0.2\n1,0.7\n", "ln"), StartsWith("line 1, column 2: \"oops\""));
}

TEST_CASE("headers that look like data") {
  CHECK(table_in("id1\nid.3de10e30\nid.49bba149\nid.d703bf32\n", "") == "id1 / 2 3 4");
  CHECK(table_in(",0,1,2\n0,0.1,0.2,0.7\n1,0.5,0.25,0.25\n", "-n") == "|0|1|2 / 2:0.1 3:0.5");
  CHECK(table_in(",0,1\n0,1,1\n1,0,1\n", "-ll") == "|0|1 / 2:1|1 3:0|1");
  CHECK(table_in(",0\n0,1\n1,0\n", "-l") == "|0 / 2:1 3:0");
  CHECK(table_in("0,1\n1.0,0.75\n0.0,0.5\n", "nn") == "0|1 / 2:1|0.75 3:0|0.5");
  CHECK(table_in("y,0,1\n1,0.25,0.75\n0,0.5,0.5\n", "ln") == "y|0|1 / 2:1|0.25 3:0|0.5");
  CHECK(table_in("y,1,2,3\n1,0.2,0.7,0.1\n3,0.4,0.5,0.1\n", "ln") == "y|1|2|3 / 2:1|0.2 3:3|0.4");
  CHECK(table_in("true,pred\ntrue,false\nfalse,false\n", "ll") == "true|pred / 2:true|false 3:false|false");
  CHECK(table_in("label,label\na,b\nb,b\n", "ll") == "label|label / 2:a|b 3:b|b");
  CHECK(table_in("#,y\n1,a\n2,b\n", "-l") == "#|y / 2:a 3:b");
}

TEST_CASE("a commented header, as NumPy writes it") {
  for (const char* text :
       {"# y p\n1 0.5\n0 0.25\n", "# y,p\n1,0.5\n0,0.25\n", "#y,p\n1,0.5\n0,0.25\n",
        "# y, p\n1,0.5\n0,0.25\n", "# y,p\n1 0.5\n0 0.25\n", "# y\tp\n1\t0.5\n0\t0.25\n"}) {
    CAPTURE(text);
    CHECK(table_in(text, "ln") == "y|p / 2:1|0.5 3:0|0.25");
  }
  CHECK(table_in("# made by a script\n1,0.5\n0,0.25\n", "ln") == "| / 2:1|0.5 3:0|0.25");
}

TEST_CASE("a header one field short stands above row names") {
  CHECK(table_in("     y\n0  cat\n1  dog\n2  cat\n3  cat\n", "-l") == "|y / 2:cat 3:dog 4:cat 5:cat");
  CHECK(table_in("\"p\" \"y\"\n\"1\" 0.5 1\n\"2\" 0.25 0\n", "-nl") == "|p|y / 2:0.5|1 3:0.25|0");
  CHECK(table_in("y,p\na,1,0.5\nb,0,0.25\n", "-ln") == "|y|p / 2:1|0.5 3:0|0.25");
  CHECK(table_in("\"x\"\n\"1\" 0.5\n\"2\" 0.25\n", "-n") == "|x / 2:0.5 3:0.25");
  CHECK_THAT(table_in("y,p\n1,0,91\n0,0,25\n1,0,7\n", "ln"), ContainsSubstring("has 3 fields"));
  CHECK_THAT(table_in("id,y,p\n1,1,0,91\n2,0,0,25\n", "-ln"), ContainsSubstring("has 4 fields"));
}
