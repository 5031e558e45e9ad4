#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("every usual delimiter, quote and line end gives the same table") {
  for (const char* text : {
           "y,p\ncat,0.25\ndog,0.5\n",
           "y,p\r\ncat,0.25\r\ndog,0.5",
           "y,p\rcat,0.25\rdog,0.5\r",
           "y,p\r\r\ncat,0.25\r\r\ndog,0.5\r\r\n",
           "\xEF\xBB\xBF\"y\",\"p\"\n\"cat\",\"0.25\"\n\"dog\",\"0.5\"\n",
           "y;p\ncat;0,25\ndog;0,5\n",
           "y;p\ncat;0.25\ndog;0.5\n",
           "y\tp\ncat\t0,25\ndog\t0,5\n",
           "y|p\ncat|0.25\ndog|0.5\n",
           "y p\ncat 0.25\ndog 0.5\n",
           "y p\ncat 0,25\ndog 0,5\n",
           "    y      p \n  cat   0.25 \n  dog\t 0.5 \n",
           "y,p\ncat,\"0,25\"\ndog,\"0,5\"\n",
           "y, p\n \"cat\" , 0.25\ndog ,  \"0.5\"\n",
           "y,p,\ncat,0.25,\ndog,0.5,\n",
           "y,p\ncat,0.25,\ndog,0.5,\n",
           "y,p,,\ncat,0.25\ndog,0.5\n,,,\n \n\x1A",
           "'y','p'\n'cat',0.25\n'dog',0.5\n",
           "y,p\ncat,25%\ndog,50 %\n",
           "y\u00A0,p\ncat\u00A0,\u00A00.25\ndog,0.5\u00A0\n",
       }) {
    CAPTURE(text);
    CHECK(table_in(text, "ln") == "y|p / 2:cat|0.25 3:dog|0.5");
  }
}

TEST_CASE("a delimiter inside cells is not taken for the file's") {
  CHECK(table_in("y,p\na;b,a;c\nb;c,a;b\n", "ll") == "y|p / 2:a;b|a;c 3:b;c|a;b");
  CHECK(table_in("true label,my guess\nbig cat,old dog\nold dog,old dog\n", "ll") ==
        "true label|my guess / 2:big cat|old dog 3:old dog|old dog");
  CHECK(table_in("y,p\nclass 1,class 2\nclass 2,class 2\n", "ll") ==
        "y|p / 2:class 1|class 2 3:class 2|class 2");
  CHECK(table_in("t\ty\nyes, well\t1\nno, sir\t0\n", "ll") == "t|y / 2:yes, well|1 3:no, sir|0");
  CHECK(table_in("1;0,91\n0;0,12\n", "ln") == "| / 1:1|0.91 2:0|0.12");
  CHECK(table_in("1 0,91\n0 0,12\n", "ln") == "| / 1:1|0.91 2:0|0.12");
  CHECK(table_in("sep=;\na,b;c\n1,5;2\n", "nn") == "a,b|c / 3:1.5|2");
}

TEST_CASE("a file of one column keeps its cells whole") {
  CHECK(table_in("label\n1\n0\n", "l") == "label / 2:1 3:0");
  CHECK(table_in("1\n0\n1\n", "l") == " / 1:1 2:0 3:1");
  CHECK(table_in("0\n1\n1\n0\n", "l") == " / 1:0 2:1 3:1 4:0");
  CHECK(table_in("cat\ndog\ncat\ndog\n", "l") == " / 1:cat 2:dog 3:cat 4:dog");
  CHECK(table_in("True\nFalse\nTrue\nFalse\n", "l") == " / 1:True 2:False 3:True 4:False");
  CHECK(table_in("score\n0,91\n0,12\n1\n", "n") == "score / 2:0.91 3:0.12 4:1");
  CHECK(table_in("label\nbig cat\nold dog\nbig cat\n", "l") == "label / 2:big cat 3:old dog 4:big cat");
  CHECK(table_in("true label\ncat\ndog\n", "l") == "true label / 2:cat 3:dog");
  CHECK(table_in("label\ncat\n\"\"\ndog\n", "l") == "label / 2:cat 3: 4:dog");
}

TEST_CASE("quotes") {
  CHECK(table_in("t,y\n\"a \"\"b\"\", c\nd\",1\n5\" disk,0\n", "ll") ==
        "t|y / 2:a \"b\", c\nd|1 4:5\" disk|0");
  CHECK(table_in("t,y\n\"Up\" is good,1\n\"a \"b\" c\",0\n", "ll") ==
        "t|y / 2:\"Up\" is good|1 3:a \"b\" c|0");
  CHECK(table_in("t,y\n\"a \\\"b\\\", c\",1\n\"d\\\\\",0\n", "ll") == "t|y / 2:a \"b\", c|1 3:d\\|0");
  CHECK(table_in("t,y\n\"C:\\\",1\n\"D:\\\",0\n", "ll") == "t|y / 2:C:\\|1 3:D:\\|0");
  CHECK(table_in("t,y\n'tis,1\nthe dogs',0\n", "ll") == "t|y / 2:'tis|1 3:the dogs'|0");
}

TEST_CASE("a stray quote never swallows rows") {
  CHECK_THAT(table_in("y,t\n1,ok\n0,\"oops\n1,ok\n", "l"), StartsWith("line 3, no column: A quote opens"));
  CHECK_THAT(table_in("y,t\n1,\"one\n0,ok\n1,\"two\n0,ok\n", "l"),
             StartsWith("line 2, no column: A quote opens"));
  CHECK_THAT(table_in("y,t\n1,\"one\n0,ok\n1,\"two\"\n", "l"),
             StartsWith("line 2, no column: A quote opens"));
  CHECK_THAT(table_in("a,b,y\nx,x,1\n\"a,\"b,1\nx,x,0\n", "--l"),
             StartsWith("line 3, no column: A quote opens"));
  CHECK_THAT(table_in("t,y\na,1\nb,0\n\"a \\\", b\",1\n", "-l", {}, 12), ContainsSubstring("--escape"));
  CHECK(table_in("y,t\n1,\"one\n0,ok\n", "ll", {.quote = ""}) == "y|t / 2:1|\"one 3:0|ok");
}

TEST_CASE("choices override the guesses, and bad ones are refused") {
  CHECK(table_in("a:b\n1:2\n", "nn", {.delimiter = ":"}) == "a|b / 2:1|2");
  CHECK(table_in("a,b\n1,2\n", "ll", {.header = false}) == "| / 1:a|b 2:1|2");
  CHECK(table_in("0,1\n1,1\n0,1\n", "ll", {.header = true}) == "0|1 / 2:1|1 3:0|1");
  CHECK(table_in("\"odd\n1,2\na,b\n3,4\n", "nn", {.skip = 2}) == "a|b / 4:3|4");
  for (const DialectChoice& choice : std::vector<DialectChoice>{
           {.delimiter = "ab"}, {.delimiter = "\""}, {.decimal = ""}, {.quote = " "}, {.escape = "^"}}) {
    CHECK(sample_of("a,b\n1,2\n", choice).error().cause == Cause::bad_setting);
  }
}
