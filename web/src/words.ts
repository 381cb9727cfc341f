// The labels of the page itself. Every word about a problem or a program comes from the server.
import type { Text } from "./api";

const text = (en: string, ko: string): Text => ({ en, ko });

export const words = {
  problems: text("Problems", "문제 목록"),
  tagline: text(
    "Practise coding-test problems, and learn exactly where your program goes wrong.",
    "코딩 테스트 문제를 풀면서, 내 코드가 어디서 왜 틀렸는지 확인하세요.",
  ),
  search: text("Search by title, number or tag", "제목, 번호, 분류로 검색"),
  tags: text("Tags", "분류"),
  noMatch: text("No problem matches.", "조건에 맞는 문제가 없습니다."),
  nextUp: text("Next up", "다음에 풀 문제"),
  ownProblem: text("Your own problem", "내 문제"),
  level: (level: number): Text => text(`Level ${level}`, `${level}단계`),
  solvedOf: (solved: number, all: number): Text => text(`${solved} of ${all} solved`, `${all}문제 중 ${solved}문제 해결`),
  progress: { new: text("", ""), tried: text("Tried", "시도함"), solved: text("Solved", "해결") },
  keptIn: (folder: string): Text => text(`Your work is kept in ${folder}`, `작업은 ${folder} 폴더에 저장됩니다`),
  otherLanguage: text("한국어", "English"),
  theme: { light: text("Dark theme", "어두운 테마"), dark: text("Light theme", "밝은 테마") },
  close: text("Close", "닫기"),

  serverGone: text(
    "The server has stopped. Your draft is kept in this browser: run bestplay serve again, and open its new address.",
    "서버가 꺼졌습니다. 작성 중인 코드는 이 브라우저에 남아 있습니다. bestplay serve를 다시 실행하고 새 주소를 여세요.",
  ),
  noAnswer: text("The server did not answer.", "서버가 응답하지 않습니다."),
  displaced: text(
    "This draft was also changed elsewhere. That version is kept under History.",
    "다른 곳에서도 이 코드를 고쳤습니다. 그쪽 내용은 '기록'에 보관했습니다.",
  ),

  tabs: {
    statement: text("Problem", "문제"),
    code: text("Code", "코드"),
    input: text("Input", "입력"),
    result: text("Result", "채점 결과"),
    history: text("History", "기록"),
    solution: text("Solution", "모범 답안"),
  },
  input: text("Input", "입력"),
  output: text("Output", "출력"),
  limits: text("Limits", "제한"),
  example: (number: number): Text => text(`Example ${number}`, `예제 ${number}`),
  aboutExamples: text("About the examples", "예제 설명"),
  watchIt: text("Watch it play", "과정 보기"),

  program: text("Your program", "내 코드"),
  programHere: text("Type or paste your program here, or drop its file.", "코드를 쓰거나 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다."),
  language: text("Language", "언어"),
  open: text("Open", "열기"),
  download: text("Download", "내려받기"),
  run: text("Run", "실행"),
  runOn: text("Input to run on", "실행에 쓸 입력"),
  myInput: text("My input", "내 입력"),
  check: text("Check", "채점"),
  cancel: text("Cancel", "중단"),
  cancelled: text("Cancelled.", "중단했습니다."),
  running: text("Running…", "실행하는 중…"),
  keys: text(
    "Ctrl+Enter runs · Ctrl+Shift+Enter checks · Esc, Tab leaves the editor",
    "Ctrl+Enter 실행 · Ctrl+Shift+Enter 채점 · Esc 뒤 Tab으로 편집기에서 나가기",
  ),
  draft: { saved: text("Saved", "저장됨"), saving: text("Saving…", "저장하는 중…"), unsaved: text("Not saved", "저장 안 됨") },
  yourOutput: text("Your output", "내 출력"),
  errors: text("Standard error", "표준 에러"),
  answer: text("Answer", "정답"),

  notChecked: text(
    "Check your program. If it is wrong, you get the smallest input that it fails on, a replay, and hints.",
    "코드를 채점해 보세요. 틀렸다면 가장 작은 반례와 진행 과정, 힌트가 여기에 나옵니다.",
  ),
  codeChanged: text("The code has changed since this check.", "채점한 뒤에 코드가 바뀌었습니다."),
  tooLarge: (kilobytes: number, folder: string): Text =>
    text(`${kilobytes} KB, too large to show. It is kept in ${folder}`, `${kilobytes} KB라서 표시하지 않습니다. ${folder} 폴더에 저장했습니다.`),
  editInput: text("Edit this input", "이 입력 고쳐 보기"),
  hints: text("Hints", "힌트"),
  hint: {
    rule: text("Which rule?", "어느 규칙에서 틀렸나요?"),
    line: text("Which line?", "어느 줄에서 틀렸나요?"),
    fix: text("How to fix it?", "어떻게 고치나요?"),
  },
  looking: text("Still looking…", "찾는 중…"),
  nothingFound: text("Nothing found", "찾지 못함"),
  apply: text("Apply this fix", "이대로 고치기"),
  undo: text("Undo the fix", "되돌리기"),
  replay: text("Replay", "진행 과정"),
  shownTurns: (first: number, last: number, all: number): Text =>
    text(`Turns ${first} to ${last} of ${all}`, `전체 ${all}턴 중 ${first}~${last}턴`),
  earlier: text("Earlier", "앞부분"),
  later: text("Later", "뒷부분"),

  inputText: text("The input as text", "입력 내용"),
  cellsHelp: text("Click a cell to change it. Arrow keys move.", "칸을 누르면 값이 바뀝니다. 화살표 키로 칸을 옮깁니다."),
  cell: (row: number, column: number, value: string): Text => text(`Row ${row}, column ${column}: ${value}`, `${row}행 ${column}열: ${value}`),
  onLine: (line: number): Text => text(`Line ${line}: `, `${line}번째 줄: `),
  withMistake: text("Beside my program's mistake", "내 코드의 실수와 나란히 보기"),

  attempts: text("Attempts", "채점 기록"),
  noAttempts: text("Every program that you check is kept here.", "채점한 코드는 모두 여기에 남습니다."),
  keptDraft: text("Earlier draft", "보관된 코드"),
  restore: text("Put it in the editor", "편집기로 가져오기"),
  failing: text("Failing inputs", "틀렸던 입력"),
  triedFirst: text("Every check tries these first.", "채점할 때마다 이 입력부터 넣어 봅니다."),

  beforeSolution: text(
    "You learn most by finding it yourself, and the hints can help with that. The model solution is here when you want it.",
    "직접 풀어 볼 때 가장 많이 배웁니다. 막히면 힌트부터 열어 보세요. 모범 답안은 언제든 볼 수 있습니다.",
  ),
  showSolution: text("Show the model solution", "모범 답안 보기"),
};

export const toolchainNames: Record<string, string> = {
  c: "C",
  cpp: "C++",
  java: "Java",
  kotlin: "Kotlin",
  python: "Python",
  pypy: "PyPy",
  javascript: "JavaScript",
};
