#include "csv/row_filter.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "csv/guess/text_rows.hpp"
#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("repeated headers and comments among the rows are passed over and listed") {
  CHECK(table_in("y,p\n1,0.5\ny,p\n0,0.25\ny,p\n1,1\n", "ln") == "y|p / 2:1|0.5 4:0|0.25 6:1|1 #3 #5");
  CHECK(table_in("y,p\ny,p\n1,0.5\n0,0.25\n1,1\n", "ln") == "y|p / 3:1|0.5 4:0|0.25 5:1|1 #2");
  CHECK(table_in("y,p\na,b\ny,p\nb,b\n\xEF\xBB\xBF\"y\",\"p\"\n", "ll") == "y|p / 2:a|b 4:b|b #3 #5");
  CHECK(table_in("y,p\n1,0.5\n# fold 2\n# well, then\n0,0.25\n", "ln") == "y|p / 2:1|0.5 5:0|0.25 #3 #4");
  CHECK(table_in("p y\n1 0.5 1\np y\n1 0.25 0\n2 0.75 0\n", "-n") == "|p|y / 2:0.5 4:0.25 5:0.75 #3");
  CHECK_THAT(table_in("truth,pred\na,b\npred,truth\nb,b\n", "ll"),
             StartsWith("line 3, no column: The header comes again"));
  CHECK(table_in("A,B\nA,A\nA,B\nB,B\nB,A\n", "ll", {.header = true}) == "A|B / 2:A|A 3:A|B 4:B|B 5:B|A");
}

TEST_CASE("a repeated header is known however it is quoted and padded") {
  const auto spellings = [](const std::string& name) {
    std::vector<std::string> all;
    for (const char* quote : {"", "\"", "'"}) {
      for (const std::string pad : {"", " ", "\t", "\u00A0", "                                   "}) {
        all.push_back(concat(quote, name, quote, pad));
        all.push_back(concat('"', name, pad, '"'));
        all.push_back(concat(pad, quote, name, quote));
      }
    }
    return all;
  };
  for (const std::string name : {"y", "y_true"}) {
    for (const auto& again : spellings(name)) {
      CAPTURE(again);
      CHECK(table_in(concat(name, ",pred\na,b\nb,b\n", again, ",\"pred\" \na,a\n"), "ll") ==
            concat(name, "|pred / 2:a|b 3:b|b 5:a|a #4"));
    }
  }
  CHECK(table_in("\"y\" ,\"p\" \na,b\nb,b\ny,p\na,a\n", "l") == "y|p / 2:a 3:b 5:a #4");
  CHECK(table_in("size 5\",p\na,b\nb,b\n\"size 5\"\"\",p\na,a\n", "l") == "size 5\"|p / 2:a 3:b 5:a #4");
  CHECK(table_in("p y\n1 0.5 1\n\"p\" \"y\"\n1 0.25 0\n2 0.75 0\n", "-n") == "|p|y / 2:0.5 4:0.25 5:0.75 #3");
  CHECK_THAT(table_in("truth,pred\na,b\n\"pred\" ,truth\nb,b\n", "ll"), ContainsSubstring("another order"));
}

TEST_CASE("a repeated header may have other capitals, unless its names could be labels") {
  CHECK(table_in("y_true,y_pred\na,b\nb,b\nY_True,Y_Pred\na,a\n", "l") == "y_true|y_pred / 2:a 3:b 5:a #4");
  CHECK(table_in("Label,Score\na,0.5\nb,1\nlabel,score\na,0\n", "ln") ==
        "Label|Score / 2:a|0.5 3:b|1 5:a|0 #4");
  CHECK(table_in("Cat,Dog\ncat,dog\ndog,dog\ncat,dog\n", "l", {.header = true}) ==
        "Cat|Dog / 2:cat 3:dog 4:cat");
  CHECK(table_in("Target\nother\ntarget\nother\n", "l") == "Target / 2:other 3:target 4:other");
}

TEST_CASE("rows that only start as the header does pass the quick test") {
  const Dialect dialect = sample_of("id,y\n1,a\n2,b\n").value().dialect;
  const RowFilter filter(dialect, 2);
  std::vector<bool> plain;
  each_record("id_17,a\n\"id_17\",a\nyes,a\nid ,y\n", dialect, true, [&](const Record& record) {
    plain.push_back(filter.is_plain_row(record));
    return true;
  });
  CHECK(plain == std::vector{true, true, true, false});
}

TEST_CASE("a row of totals is passed over and listed, unless its word may be a class") {
  CHECK(table_in("y,p\n1,0.5\n0,0.25\n1,1\nTotal,1.75\nMean:,0.58\n", "ln") ==
        "y|p / 2:1|0.5 3:0|0.25 4:1|1 #5 #6");
  CHECK(table_in("y,p\na,a\nb,a\nb,b\n\nAccuracy,0.67\n", "l") == "y|p / 2:a 3:b 4:b #6");
  CHECK(table_in("y;p\na;0,5\nb;0,25\nSumme;0,75\n", "ln") == "y|p / 2:a|0.5 3:b|0.25 #4");
  CHECK(table_in("y,p\npartial,0.5\npartial,0.25\ntotal,1\n", "l") == "y|p / 2:partial 3:partial 4:total");
  CHECK(table_in("y,p\ntotal,0.5\npartial,0.25\ntotal,1\n", "l") == "y|p / 2:total 3:partial 4:total");
  CHECK(table_in("y,p\ndate,date\ntax,date\ntotal,tax\n", "l") == "y|p / 2:date 3:tax 4:total");
  CHECK(table_in("y,p\ngood,0.5\npoor,0.25\naverage,1\n", "l") == "y|p / 2:good 3:poor 4:average");
}

TEST_CASE("a label may start with #") {
  CHECK(table_in("y,p\n#a,#b\n#b,#b\n", "ll") == "y|p / 2:#a|#b 3:#b|#b");
  CHECK(table_in("#a,#b\n#b,#b\n#a,#a\n", "ll") == "| / 1:#a|#b 2:#b|#b 3:#a|#a");
  CHECK(table_in("y,p\n# 1,0.5\nc,0.25\n#N/A,1\n", "ln") == "y|p / 2:# 1|0.5 3:c|0.25 4:#N/A|1");
}

TEST_CASE("short rows have missing cells, and long ones are refused") {
  CHECK(table_in("y,p,note\n1,0.5\n0,0.25\n1\n0,1,hm\n", "lnl") ==
        "y|p|note / 2:1|0.5| 3:0|0.25| 4:1|_| 5:0|1|hm");
  CHECK(table_in("y,p,\n1,0.5,\n0,0.25,hm\n", "ln") == "y|p| / 2:1|0.5 3:0|0.25");
  CHECK_THAT(table_in("y,p\n1,0.5\n0,0,25\n1,0.5\n", "ln"),
             StartsWith("line 3, no column: The row \"0,0,25\" has 3 fields, but the table has 2 columns."));
  CHECK_THAT(table_in("y a b\n1 0.5 0.5\n0  0.25\n1 1 1\n", "lnn"), StartsWith("line 3, no column: The row"));
  CHECK_THAT(table_in("actual predicted error prediction\na b + 0.6 \nb a + 0.7 \nb b   0.9 \n", "l"),
             StartsWith("line 4, no column: The row"));
  CHECK_THAT(table_in("\"y,p\"\n\"1,0.5\"\n\"0,0.25\"\n", "l"), ContainsSubstring("Each line is one cell"));
}
