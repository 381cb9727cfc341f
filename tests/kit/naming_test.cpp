#include <bestplay/problems.hpp>

#include "support/problems.hpp"

namespace bestplay {
namespace {

TEST(Naming, ATitleOrAPartOfOnlyOneIsEnough) {
  for (const auto& [name, id] : std::vector<std::pair<std::string, std::string>>{
           {"DICE yut", "yut"},
           {"윷놀이", "yut"},
           {"캐슬디펜스", "castle"},
           {"Robot_Vacuum", "robot-vacuum"},
           {"2048", "game-2048"},
           {"구슬", "marble-escape"},
           {"１７１３５", "castle"},
           {"\u1105\u1169\u1107\u1169\u11BA", "robot-vacuum"}}) {
    EXPECT_EQ(problem_meant(name).id(), id) << name;
  }
}

TEST(Naming, AnUnknownOrUnclearWordGetsTheNearestNames) {
  const auto refusal = [](const std::string& name) {
    return refusal_of([&] { problem_meant(name); });
  };
  EXPECT_THAT(refusal("casle"), HasSubstr("nearest problems are castle (17135"));
  EXPECT_THAT(refusal("13461"), HasSubstr("nearest problems are marble-escape"));
  EXPECT_THAT(refusal("171"), HasSubstr("unknown"));
  EXPECT_THAT(refusal("2"), HasSubstr("unknown"));
  EXPECT_THAT(refusal(""), HasSubstr("unknown"));
  EXPECT_THAT(refusal("ca"), HasSubstr("fits several"));
  for (const char* other : {"0", "배열 돌리기", "다리 만들기", "구슬 탈출", "연구소 3",
                            "AI 로봇청소기", "감시 피하기", "laboratory-2"}) {
    EXPECT_THAT(refusal(other), HasSubstr("unknown")) << other;
  }
}

TEST(Naming, APathTellsTheProblemByItsNameAndThenItsFolders) {
  for (const auto& [path, id] : std::vector<std::pair<std::string, std::string>>{
           {"/a/BOJ_17135.java", "castle"},
           {"/a/b17825번.py", "yut"},
           {"/a/14503/src/Main.java", "robot-vacuum"},
           {"/17135/구슬탈출2.cpp", "marble-escape"},
           {"/a/CastleDefense_김철수.java", "castle"},
           {"/a/12100. 2048\u2005(Easy)/a.cc", "game-2048"},
           {"/a/2048(Easy).py", "game-2048"},
           {"/a/171350.cpp", ""},
           {"/a/newcastle.cpp", ""},
           {"/a/구슬탈출3.cpp", ""},
           {"/a/4991_로봇청소기.py", ""},
           {"/castle/a/b/c.cpp", ""}}) {
    const Problem* problem = problem_in_path(path);
    EXPECT_EQ(problem != nullptr ? problem->id() : "", id) << path;
  }
  EXPECT_THAT(refusal_of([] { problem_in_path("17135_17825.cpp"); }), HasSubstr("several"));
}

TEST(Naming, ATitleWithinAnotherIsNoGuess) {
  for (const std::string title : {"AI 로봇청소기", "AI_로봇_청소기",      "연구소 3",
                                  "연구소3",       "주사위 굴리기 2",     "퇴사 2",
                                  "퇴사2_홍길동",  "감시 피하기",         "감시_피하기",
                                  "이상한_연구소", "장난감 로봇청소기",   "아기 상어 2",
                                  "톱니바퀴 (2)",  "[Gold III] 연구소 3", "Laboratory3",
                                  "Laboratory II", "ai_robot_vacuum",     "rolling-die-2",
                                  "Resignation 2", "avoid_surveillance",  "snake_and_ladder",
                                  "MarbleEscape3", "game_2048_hard",      "17142. 연구소 3"}) {
    for (const std::string& path : {"/a/" + title + ".py", "/" + title + "/src/Main.java",
                                    "/연구소/" + title + ".py", "/" + title + "/연구소.py"}) {
      EXPECT_EQ(problem_in_path(path), nullptr) << path;
    }
  }
  for (const char* path : {"/4991/로봇청소기.py", "/a/파이프 옮기기 2.py", "/연구소/BOJ_17142.py",
                           "/14502/연구소2.py"}) {
    EXPECT_EQ(problem_in_path(path), nullptr) << path;
  }
}

TEST(Naming, LearnersOwnLabelsBesideATitleDoNoHarm) {
  for (const char* path :
       {"/a/BOJ_14502_연구소.java", "/a/[Gold IV] 연구소/Main.java", "/a/[골드4] 연구소.py",
        "/a/연구소_홍길동.py", "/a/홍길동_연구소.py", "/Gold/14502. 연구소/연구소.cc",
        "/a/03_연구소.py", "/2025/0412/연구소_bfs.py", "/week3/백준 연구소 풀이.py",
        "/a/연구소_v2.cpp", "/a/my_laboratory_final.cpp", "/14502/연구소_철수.py",
        "/연구소 3/14502.py"}) {
    const Problem* problem = problem_in_path(path);
    EXPECT_EQ(problem != nullptr ? problem->id() : "", "laboratory") << path;
  }
}

TEST(Naming, ANameCountsOnlyWhereItMeansOurProblem) {
  for (const auto& [path, id] : std::vector<std::pair<std::string, std::string>>{
           {"/a/메이즈러너.py", "maze-runner"},
           {"/a/maze_runner.py", "maze-runner"},
           {"/a/코드트리_2023_상반기_오후_1번_메이즈러너.cpp", "maze-runner"},
           {"/a/CT_술래잡기.py", "hide-and-seek"},
           {"/a/코드트리 빵.java", "codetree-mon-bread"},
           {"/codetree/hide-and-seek.py", "hide-and-seek"},
           {"/코드트리/보도블럭.py", "ramps"},
           {"/crosswalk/castle.cpp", "castle"},
           {"/a/배열돌리기4.java", "array-rotation"},
           // Codetree's problem of this title and slug is not Baekjoon's.
           {"/240929/드래곤 커브/dragon-curve.cpp", ""},
           {"/240929/2048 게임/2048-game.cpp", ""},
           {"/240929/술래잡기 체스/odd-chess2.cpp", ""},
           {"/a/보도블럭/main.cpp", ""},
           {"/백준/술래잡기.py", ""},
           {"/a/hide_and_seek.py", ""},
           {"/a/baseball.py", ""},
           {"/a/숫자 야구.py", ""},
           {"/a/배열 돌리기 1.py", ""},
           {"/a/게리맨더링2.py", ""},
           {"/a/다리만들기.py", ""},
           {"/a/0.py", ""}}) {
    const Problem* problem = problem_in_path(path);
    EXPECT_EQ(problem != nullptr ? problem->id() : "", id) << path;
  }
}

TEST(Naming, CheckSaysWhichProblemItTook) {
  const Shell shell;
  const Outcome outcome =
      shell.run("bestplay solution 13460 > BOJ_13460.cpp; bestplay check BOJ_13460.cpp --budget 0");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("the problem is marble-escape (13460"));
  EXPECT_THAT(shell.run("bestplay run 구슬 missing.cpp").err,
              HasSubstr("to mean marble-escape (13460"));
  EXPECT_THAT(shell.run("touch my.cpp; bestplay check my.cpp").err,
              HasSubstr("cannot tell the problem"));
  EXPECT_THAT(shell.run("touch 17135.py; bestplay check 17135.py BOJ_13460.cpp").err,
              HasSubstr("different problems"));
}

TEST(ProblemsLibrary, ListsValidatesAndSolvesFromText) {
  EXPECT_EQ(problems::list().size(), catalogue().size());
  EXPECT_EQ(problems::solve("12100", "2\r\n4 4\r\n0 8\r\n").output, "16\n");
  EXPECT_EQ(problems::solve("yut", "1 2 3").output, "20\n");
  EXPECT_FALSE(problems::validate("castle", "3 3 1 000 010 000"));
  EXPECT_THAT(problems::validate("yut", "1 2 3").value().what(), HasSubstr("3 rolls"));
  EXPECT_THAT(problems::validate("2048", "1\n3\n").value().what(), HasSubstr("input:2: found 3"));
  EXPECT_THAT(refusal_of([] { problems::solve("2048", "1\n0\n"); }),
              HasSubstr("at least one block"));
  EXPECT_THAT(refusal_of([] { problems::validate("chess", ""); }), HasSubstr("unknown"));
}

}  // namespace
}  // namespace bestplay
