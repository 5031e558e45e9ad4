#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("printed tables are read without their ruled lines") {
  CHECK(table_in("```csv\ny,p\ncat,0.25\ndog,0.5\n```\n", "ln") == "y|p / 3:cat|0.25 4:dog|0.5");
  CHECK(table_in("| y | p |\n|---|--:|\n| cat | 0.25 |\n| dog | 0.5 |\n", "-ln") ==
        "|y|p / 3:cat|0.25 4:dog|0.5");
  CHECK(table_in("+---+----+\n|  y|   p|\n+---+----+\n|cat|0.25|\n|dog| 0.5|\n+---+----+\n", "-ln") ==
        "|y|p / 4:cat|0.25 5:dog|0.5");
  CHECK(table_in("y p\n+ -\n- -\n", "ll") == "y|p / 2:+|- 3:-|-");
}

TEST_CASE("a whole print is read without its footer and its line of types") {
  const std::string frame = "   y     p\n0  1  0.25\n1  0  0.50\n\n";
  CHECK(table_in(frame + "[2 rows x 2 columns]\n", "-ln") == "|y|p / 2:1|0.25 3:0|0.5");
  CHECK(table_in("  a b y p\n0 x x u v\n1 x x v v\n\n[2 rows x 4 columns]\n", "---l") ==
        "|a|b|y|p / 2:u 3:v");
  CHECK(table_in("\ty\tp\n0\ta\tb\n1\tb\tb\n2 rows × 2 columns\n", "-l") == "|y|p / 2:a 3:b");
  CHECK(table_in("0    1\n1    0\n2    1\nName: y, dtype: int64\n", "-l") == "| / 1:1 2:0 3:1");
  CHECK(table_in("0    1\n1    0\n2    1\ndtype: int64\n", "-l") == "| / 1:1 2:0 3:1");
  CHECK(table_in(" y | p\n---+---\n a | b\n b | b\n(2 rows)\n", "ll") == "y|p / 3:a|b 4:b|b");
  CHECK(table_in("# A tibble: 2 × 2\n  y         p\n  <fct> <dbl>\n1 a      0.25\n2 b      0.5 \n", "-ln") ==
        "|y|p / 4:a|0.25 5:b|0.5");
}

TEST_CASE("a print that leaves out rows is refused where it does so") {
  for (const char* text : {
           "    y    p\n0   1  0.5\n1   0  0.5\n..  ..  ...\n99  0  0.5\n\n[100 rows x 2 columns]\n",
           "   y    p\n cat  dog\n dog  dog\n ...  ...\n cat  cat\n",
           "\ty\tp\n0\ta\tb\n1\tb\tb\n...\t...\t...\n99\ta\ta\n100 rows × 2 columns\n",
           "0     1\n1     0\n2     0\n     ..\n99    1\nName: y, Length: 100, dtype: int64\n",
           "  y p\n1 a b\n2 b b\n# ... with 50 more rows\n",
           "  y p\n1 a b\n2 b b\n# ℹ 1,050 more rows\n# ℹ Use `print(n = ...)` to see more rows\n",
           "  y p\n1 a b\n2 b b\n# i 1 more row\n",
           "  y p\n1 a b\n2 b b\n [ reached 'max' / getOption(\"max.print\") -- omitted 55 rows ]\n",
           "     y p\n  1: a b\n  2: b b\n ---\n100: a a\n",
           "|y|p|\n|a|b|\n|b|b|\nonly showing top 2 rows\n",
           "|y|p|\n|a|b|\n|b|b|\n| … | … |\n|a|a|\n",
           "y,p\na,b\nb,b\n...\na,a\n",
       }) {
    CAPTURE(text);
    CHECK_THAT(table_in(text, ""),
               StartsWith("line 4, no column: The table is a print that leaves out rows"));
  }
}

TEST_CASE("a print that leaves out columns, or wraps them, is refused") {
  for (const char* text : {
           "   y   p0  ...   p9\n0  1  0.5  ...  0.1\n1  0  0.2  ...  0.3\n\n[2 rows x 11 columns]\n",
           "\ty\t...\tp9\n0\t1\t...\t0.1\n1\t0\t...\t0.3\n",
           "   y   p0  \\\n0  1  0.5   \n1  0  0.2   \n\n    p1   p2\n0  0.1  0.4\n1  0.3  0.5\n",
           "   a  b  c  \\\n0  1  2  3   \n1  1  2  3   \n2  1  2  3   \n\n   y\n0  1\n1  0\n2  1\n",
           "  y  p0\n1 a 0.5\n2 b 0.2\n# ℹ 2 more variables: p1 <dbl>, p2 <dbl>\n",
       }) {
    CAPTURE(text);
    CHECK_THAT(table_in(text, ""),
               ContainsSubstring("The table is a print that leaves out or wraps columns"));
  }
}

TEST_CASE("labels that look like the marks of a print are kept") {
  CHECK(table_in("y,p\n!,!\n...,...\n!,...\n", "ll") == "y|p / 2:!|! 3:...|... 4:!|...");
  CHECK(table_in("y p\n! !\n... ...\n! ...\n", "ll") == "y|p / 2:!|! 3:...|... 4:!|...");
  CHECK(table_in("y|p\n!|!\n...|...\n", "ll") == "y|p / 2:!|! 3:...|...");
  CHECK(table_in(",y,...,!\n0,!,0.5,0.5\n1,...,0.5,0.5\n", "-l") == "|y|...|! / 2:! 3:...");
  CHECK(table_in(" y p\n <num> <unk>\n <unk> <unk>\n <num> <num>\n", "l") == "y|p / 2:<num> 3:<unk> 4:<num>");
  CHECK(table_in("t y p\na O O\ndtype: B O\nb O O\n", "-l") == "t|y|p / 2:O 3:B 4:O");
  CHECK(table_in("t,y\na,1\n# i 3 more rows,0\n", "-l") == "t|y / 2:1 3:0");
  CHECK(table_in("shape: (2, 2)\n| y | p |\n|---|---|\n| a | b |\n| b | b |\n", "-l") == "|y|p / 4:a 5:b");
  CHECK(table_in("y p\n<unk> <pad>\n<pad> <pad>\n", "ll") == "y|p / 2:<unk>|<pad> 3:<pad>|<pad>");
  CHECK(table_in("y p\n1 0.5\n. .\n0 0.25\n", "-n") == "y|p / 2:0.5 3:_ 4:0.25");
  CHECK(table_in("y,p\n2 rows,6 rows\n6 rows,6 rows\n", "l") == "y|p / 2:2 rows 3:6 rows");
  CHECK(table_in("y,p\na,b\n# added 5 more rows\nb,b\n", "l") == "y|p / 2:a 4:b #3");
}
