// The labels of the page itself. Every word about a problem or a program comes from the session.
import type { Text } from "./api";

export const text = (en: string, ko: string): Text => ({ en, ko });

export const words = {
  problems: text("Problems", "문제 목록"),
  tagline: text(
    "Practise coding-test problems, and learn exactly where your program goes wrong.",
    "코딩 테스트 문제를 풀면서, 내 코드가 어디서 왜 틀렸는지 확인하세요.",
  ),
  search: text("Search by title, number or topic", "제목, 번호, 분류로 검색"),
  groupBy: text("Group by", "묶는 기준"),
  facet: {
    source: text("Source", "출처"),
    sitting: text("Sitting", "출제 시기"),
    topic: text("Topic", "분류"),
    level: text("Level", "단계"),
  },
  all: text("All", "전체"),
  noMatch: text("No problem matches.", "조건에 맞는 문제가 없습니다."),
  nextUp: text("Next up", "다음에 풀 문제"),
  ownProblem: text("Your own problems", "내 문제"),
  solvedOf: (solved: number, all: number): Text => text(`${solved} of ${all} solved`, `${all}문제 중 ${solved}문제 해결`),
  progress: { new: text("", ""), tried: text("Tried", "시도함"), solved: text("Solved", "해결") },
  keptIn: (folder: string): Text => text(`Your work is kept in ${folder}`, `작성한 내용은 ${folder} 폴더에 저장됩니다`),
  otherLanguage: text("한국어", "English"),
  theme: { light: text("Dark theme", "어두운 테마"), dark: text("Light theme", "밝은 테마") },
  close: text("Close", "닫기"),

  serverGone: text(
    "The server has stopped. Run bestplay serve again and paste its new address here: what you type meanwhile comes along.",
    "서버가 꺼졌습니다. bestplay serve를 다시 실행하고 새 주소를 여기에 붙여 넣으면, 그동안 쓴 내용도 함께 옮겨집니다.",
  ),
  heldInBrowser: (host: string): Text =>
    text(
      `If you close this tab, that text comes back only in this browser, and only at ${host}.`,
      `이 탭을 닫으면, 그 내용은 이 브라우저에서 ${host}의 워크벤치를 열 때만 돌아옵니다.`,
    ),
  heldInTab: text(
    "This browser cannot store that text, so keep this tab open, or download your program.",
    "이 브라우저에는 그 내용을 보관할 수 없습니다. 탭을 열어 두거나 코드를 내려받아 두세요.",
  ),
  newAddress: text("The new address", "새 주소"),
  goOn: text("Continue there", "이어서 하기"),
  notAnAddress: text("Paste the whole address that bestplay serve has just printed.", "bestplay serve가 방금 출력한 주소를 끝까지 붙여 넣으세요."),
  setAside: (title: Text): Text =>
    text(
      `${title.en}: this browser held unsaved text, but the draft has changed since. The unsaved text is under History.`,
      `${title.ko}: 저장하지 못한 내용이 브라우저에 남아 있었지만, 그 뒤에 고친 내용이 따로 있습니다. 남아 있던 내용은 '기록'에 보관했습니다.`,
    ),
  stillUnsaved: (reason: Text): Text =>
    text(
      `Some text from before could not be saved, and stays in this browser: ${reason.en}`,
      `전에 쓴 내용 중 일부를 저장하지 못해 브라우저에 그대로 두었습니다: ${reason.ko}`,
    ),
  noAnswer: text("The server did not answer.", "서버가 응답하지 않습니다."),
  displaced: text(
    "This draft was also changed elsewhere. That version is kept under History.",
    "다른 곳에서도 이 코드를 고쳤습니다. 그쪽 내용은 '기록'에 보관했습니다.",
  ),
  replaced: text("The draft that was here is kept under History.", "원래 있던 내용은 '기록'에 보관했습니다."),
  problemChanged: text(
    "The problem's files have changed, so nothing was run. It is now open as it stands: try again.",
    "문제의 파일이 바뀌어서 실행하지 않았습니다. 바뀐 문제를 열었으니 다시 해 보세요.",
  ),
  newVersion: text(
    "This problem's files have changed. Your work from before that is under History.",
    "이 문제의 파일이 바뀌었습니다. 바뀌기 전에 한 작업은 '기록'에 있습니다.",
  ),

  tabs: {
    statement: text("Problem", "문제"),
    code: text("Code", "코드"),
    input: text("Input", "입력"),
    result: text("Result", "채점 결과"),
    history: text("History", "기록"),
    description: text("Description", "입력 설명"),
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
  languageNoticed: (name: string): Text => text(`This looks like ${name}, so the language is now ${name}.`, `${name} 코드로 보여서 언어를 바꿨습니다.`),
  find: text("Find", "찾기"),
  goToLine: text("Go to line", "줄 이동"),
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
    "Ctrl+Enter 실행 · Ctrl+Shift+Enter 채점 · Esc를 누른 뒤 Tab으로 편집기에서 나가기",
  ),
  draft: { saved: text("Saved", "저장됨"), saving: text("Saving…", "저장하는 중…"), unsaved: text("Not saved", "저장 안 됨") },
  yourOutput: text("Your output", "내 출력"),
  errors: text("Standard error", "표준 에러"),
  compilerSaid: text("All that the compiler said", "컴파일러 메시지 전체"),
  answer: text("Answer", "정답"),

  notChecked: text(
    "Check your program. If it is wrong, you get the smallest input that it fails on, a replay, and hints.",
    "코드를 채점해 보세요. 틀렸다면 가장 작은 반례와 진행 과정, 힌트가 여기에 나옵니다.",
  ),
  codeChanged: text("This result is old: the code has changed since.", "예전 결과입니다. 채점한 뒤에 코드가 바뀌었습니다."),
  changedSinceRun: text("This result is old: the code or the input has changed since.", "예전 결과입니다. 실행한 뒤에 코드나 입력이 바뀌었습니다."),
  incomplete: text("Incomplete: the check was stopped, so there is no verdict.", "채점 중단: 끝까지 채점하지 않아 맞았는지 알 수 없습니다."),
  tooLarge: (kilobytes: number, folder: string): Text =>
    text(`${kilobytes} KB, too large to show. It is kept in ${folder}`, `${kilobytes} KB라서 표시하지 않습니다. ${folder} 폴더에 저장했습니다.`),
  editInput: text("Edit this input", "이 입력 고쳐 보기"),
  hints: text("Hints", "힌트"),
  hint: {
    rule: text("What goes wrong?", "무엇이 잘못되었나요?"),
    line: text("Which line?", "어느 줄에서 틀렸나요?"),
    fix: text("How to fix it?", "어떻게 고치나요?"),
  },
  boardSteps: text("Your board beside the true one", "내 보드와 올바른 보드 비교"),
  stepBack: text("Previous step", "이전 단계"),
  stepOn: text("Next step", "다음 단계"),
  looking: text("Still looking…", "찾는 중…"),
  nothingFound: text("Nothing found", "찾지 못함"),
  apply: text("Apply this fix", "이대로 고치기"),
  undo: text("Undo the fix", "되돌리기"),
  cannotApply: text("These lines have changed since the check. Check again for a fix that fits.", "채점한 뒤에 이 부분이 바뀌었습니다. 다시 채점해 보세요."),
  replay: text("Replay", "진행 과정"),
  shownTurns: (first: number, last: number, all: number): Text =>
    text(`Turns ${first} to ${last} of ${all}`, `전체 ${all}턴 중 ${first}~${last}턴`),
  earlier: text("Earlier", "앞부분"),
  later: text("Later", "뒷부분"),

  inputText: text("The input as text", "입력 내용"),
  cellsHelp: text("Click a cell to change it. Arrow keys move.", "칸을 누르면 값이 바뀝니다. 방향키로 이동할 수 있습니다."),
  cell: (row: number, column: number, value: string): Text => text(`Row ${row}, column ${column}: ${value}`, `${row}행 ${column}열: ${value}`),
  onLine: (line: number): Text => text(`Line ${line}: `, `${line}번째 줄: `),
  earlierInput: text("My earlier input", "전에 쓴 입력"),
  testInput: text("One of the tests", "무작위 테스트 입력"),
  copyLink: text("Copy a link to this input", "이 입력의 링크 복사"),
  linkCopied: text("The link is copied. It carries the problem and this input, and none of your code.", "링크를 복사했습니다. 문제와 이 입력만 담겨 있고, 내 코드는 들어 있지 않습니다."),
  linkNotCopied: (link: string): Text => text(`Copy this link: ${link}`, `이 링크를 복사하세요: ${link}`),
  ranElsewhere: text("I ran my program elsewhere", "다른 곳에서 실행한 결과 채점하기"),
  outputHere: text("Paste what it printed for this input.", "이 입력으로 실행한 출력을 붙여 넣으세요."),
  judgeOutput: text("Judge this output", "이 출력 채점"),
  withMistake: text("Beside my program's mistake", "내 코드의 실수와 나란히 보기"),

  attempts: text("Attempts", "채점 기록"),
  noAttempts: text("Every program that you check is kept here.", "채점한 코드는 모두 여기에 남습니다."),
  keptDraft: text("Earlier draft", "보관된 코드"),
  restore: text("Put it in the editor", "편집기로 가져오기"),
  failing: text("Failing inputs", "틀렸던 입력"),
  triedFirst: text("Every check tries these first.", "채점할 때마다 이 입력부터 넣어 봅니다."),
  remove: text("Remove", "삭제"),
  tooLargeToShow: (count: number): Text => text(`Too large to show: ${count}`, `너무 커서 표시하지 않은 입력 ${count}개`),
  earlierInputs: text("Earlier inputs", "전에 쓴 입력"),
  otherVersions: text("From before the problem's files changed", "문제의 파일이 바뀌기 전의 기록"),
  aboutOtherVersions: text(
    "These verdicts do not count for the problem as it is now, and no check tries these inputs.",
    "아래 결과는 현재 문제의 해결 여부에 반영되지 않고, 아래 입력은 채점에 쓰지 않습니다.",
  ),

  newProblem: text("New problem", "새 문제"),
  title: text("Title", "제목"),
  titleExample: text("With its site and number, as in: SWEA 1234 Title", "사이트와 번호를 함께 적으세요. 예: SWEA 1234 제목"),
  samples: text("Samples", "예제"),
  aboutSamples: text(
    "Paste the statement's samples. For a function, paste its whole table of examples as one input.",
    "문제의 예제를 붙여 넣으세요. 함수 문제라면 입출력 예 표 전체를 입력 칸 하나에 붙여 넣으면 됩니다.",
  ),
  addSample: text("Add a sample", "예제 추가"),
  references: text("A right solution", "정답 코드"),
  aboutReferences: text(
    "A friend's accepted program, or a slow brute force. A second one helps to notice inputs that break the statement's limits.",
    "친구가 통과한 코드나 느린 완전 탐색이면 됩니다. 두 개를 넣으면 문제의 제한에 어긋난 입력을 더 잘 걸러 냅니다.",
  ),
  addReference: text("Add another", "정답 코드 추가"),
  description: text("The input's description", "입력 설명"),
  aboutDescription: text(
    "Tests are made from it. A draft knows only the samples, so hold it against the statement's limits, and correct it.",
    "이 설명대로 테스트를 만듭니다. 초안은 예제만 보고 추측한 것이니, 문제에 적힌 제한과 비교해 고쳐 주세요.",
  ),
  descriptionHere: text("Make a draft, or write one line for each line of the input: N M | 1..100", "초안을 만들거나 입력의 각 줄을 직접 적으세요. 예: N M | 1..100"),
  makeDraft: text("Make a draft", "초안 만들기"),
  tryDescription: text("Show what it makes", "만들어지는 입력 보기"),
  confirmDescription: text("It matches the statement: save", "문제의 제한과 같음: 저장"),
  keepAsDraft: text("Save it as a draft", "초안 그대로 저장"),
  save: text("Save", "저장"),
  madeInput: (number: number): Text => text(`Input ${number} that it makes`, `만들어진 입력 ${number}`),
  shareFolder: (folder: string): Text =>
    text(`The problem is the folder ${folder}. Share it, or give it to bestplay check.`, `이 문제는 ${folder} 폴더에 있습니다. 폴더째 공유하거나 bestplay check에 지정할 수 있습니다.`),

  beforeSolution: text(
    "You learn most by finding it yourself, and the hints can help with that. The model solution is here when you want it.",
    "직접 풀어 볼 때 가장 많이 배웁니다. 막히면 힌트부터 열어 보세요. 모범 답안은 언제든 볼 수 있습니다.",
  ),
  showSolution: text("Show the model solution", "모범 답안 보기"),
};

/** CodeMirror's own labels, which it looks up by their English. */
export const editorPhrases = [
  text("Find", "찾을 내용"),
  text("Replace", "바꿀 내용"),
  text("next", "다음"),
  text("previous", "이전"),
  text("match case", "대소문자 구분"),
  text("regexp", "정규식"),
  text("by word", "단어 단위"),
  text("replace", "바꾸기"),
  text("replace all", "모두 바꾸기"),
  text("close", "닫기"),
  text("Go to line", "이동할 줄"),
  text("go", "이동"),
  text("current match", "찾은 곳"),
  text("on line", "줄 번호"),
  text("replaced match on line $", "$번째 줄에서 바꿨습니다"),
  text("replaced $ matches", "$곳을 바꿨습니다"),
  text("Selection deleted", "선택한 부분을 지웠습니다"),
];

export const toolchainNames: Record<string, string> = {
  c: "C",
  cpp: "C++",
  java: "Java",
  kotlin: "Kotlin",
  python: "Python",
  pypy: "PyPy",
  javascript: "JavaScript",
};
