#include "server/support/toml_table.h"

#include "tests/level/level_checks.h"

namespace ghould {
namespace {

TomlTable toml_from(std::string_view text) {
  return TomlTable::parse(text, "dir/a.toml");
}

TEST(Toml, ReadsEachTypeAndGivesNothingForAnAbsentKey) {
  const TomlTable table = toml_from(
      "whole = 4.0\nreal = 4\non = true\nword = 'b'\nat = [1, 2.5, 3]\n[inner]\nx = 1\n[[list]]\n"
      "[[list]]");
  EXPECT_EQ(table.integer("whole", 0, 9), 4);
  EXPECT_EQ(table.number("real", 0, 9), 4.0);
  EXPECT_EQ(table.flag("on"), true);
  EXPECT_EQ(table.choice("word", std::vector<std::string>{"a", "b"}), 1);
  EXPECT_EQ(table.path("word"), "dir/b");
  EXPECT_EQ(table.point("at"), Vec3(1, 2.5, 3));
  EXPECT_EQ(table.table("inner").value().where("x"), "dir/a.toml:7");
  EXPECT_EQ(table.tables("list").size(), 2);
  EXPECT_THAT(table.keys(),
              testing::ElementsAre("whole", "real", "on", "word", "at", "inner", "list"));
  EXPECT_FALSE(table.flag("x") || table.number("x", 0, 1) || table.integer("x", 0, 1) ||
               table.text("x") || table.point("x") || table.table("x"));
}

TEST(Toml, RefusesAValueOfTheWrongTypeOrRange) {
  const auto expect_refused = [](std::initializer_list<const char*> values, auto read) {
    for (const char* value : values) {
      EXPECT_THAT(error_from([&] { read(toml_from(fmt::format("\nx = {}", value))); }),
                  HasSubstr("dir/a.toml:2: 'x' must be"))
          << value;
    }
  };
  expect_refused({"'1'", "true", "nan", "inf", "10", "-1"},
                 [](const TomlTable& table) { table.number("x", 0, 9); });
  expect_refused({"1.5", "1e300", "nan", "10", "true"},
                 [](const TomlTable& table) { table.integer("x", 0, 9); });
  expect_refused({"1", "'true'"}, [](const TomlTable& table) { table.flag("x"); });
  expect_refused({"1", "['a']"}, [](const TomlTable& table) { table.text("x"); });
  expect_refused({"1", "[1, 2]", "[1, 2, 3, 4]", "[1, 2, 'z']", "[1, nan, 3]", "[1e9, 0, 0]"},
                 [](const TomlTable& table) { table.point("x"); });
  expect_refused({"1", "[{}]"}, [](const TomlTable& table) { table.table("x"); });
  expect_refused({"{}", "[{}, 1]"}, [](const TomlTable& table) { table.tables("x"); });
}

TEST(Toml, SuggestsTheNearestKeyOrListsThemAll) {
  const auto refusal = [](const char* text) {
    return error_from([&] { toml_from(text).allow_only({"speed", "range"}); });
  };
  EXPECT_EQ(refusal("range = 1\nSped = 2"),
            "dir/a.toml:2: unknown key 'Sped'; did you mean 'speed'?");
  EXPECT_THAT(refusal("colour = 1"), HasSubstr("the choices are speed, range"));
}

TEST(Toml, RefusesDeepNestingWithoutOverflowingTheStack) {
  std::string dotted;
  for (int part = 0; part < 100'000; ++part) {
    dotted += "a.";
  }
  for (const std::string& text :
       {dotted + "a = 1", "[" + dotted + "a]", "a = " + std::string(100'000, '[')}) {
    EXPECT_THAT(error_from([&] { toml_from(text); }), HasSubstr("dir/a.toml:1: "));
  }
}

TEST(Toml, RefusesADeepKeyWhosePartsHoldEqualsSigns) {
  std::string dotted;
  for (int part = 0; part < 100'000; ++part) {
    dotted += "'='.";
  }
  EXPECT_THAT(error_from([&] { toml_from(dotted + "a = 1"); }), HasSubstr("dir/a.toml:1: "));
}

TEST(Toml, SurvivesTheDeepestKeysInTheDeepestLists) {
  std::string key;
  for (int part = 0; part < 99; ++part) {
    key += "1.";
  }
  std::string text;
  for (int depth = 0; depth < 120; ++depth) {
    text = fmt::format("{}a = [\n{{{}}}]", key, text);
  }
  EXPECT_TRUE(toml_from(text).has("1"));
}

TEST(Toml, ReadsALongLineOfNumbers) {
  std::string text = "list = [";
  for (int entry = 0; entry < 2000; ++entry) {
    text += "{at = [0.5, 0.5, 0.5]}, ";
  }
  EXPECT_EQ(toml_from(text + "]").tables("list").size(), 2000);
}

}  // namespace
}  // namespace ghould
