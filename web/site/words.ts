// The labels that only the site has.
import type { Text } from "../src/api";
import { text } from "../src/words";

const downloaded: Record<string, Text> = {
  engine: text("bestplay", "bestplay"),
  python: text("Python", "Python"),
  wasi: text("the C and C++ runtime", "C/C++ 실행 환경"),
  clang: text("the C and C++ compiler", "C/C++ 컴파일러"),
};

export const siteWords = {
  downloading: (folder: string, megabytes: string): Text =>
    text(`Downloading ${downloaded[folder]?.en}, once: ${megabytes} MB`, `${downloaded[folder]?.ko} 내려받는 중(처음 한 번만): ${megabytes} MB`),
  failed: (error: unknown): Text =>
    text(
      `The browser could not do that. Check the connection and the free space, and load the page again. (${String(error)})`,
      `브라우저가 작업을 마치지 못했습니다. 인터넷 연결과 저장 공간을 확인하고 페이지를 새로 고치세요. (${String(error)})`,
    ),
  keptHere: text(
    "Your code runs in this browser, and your work is kept only here. A browser may clear a site's data, so export it now and then.",
    "코드는 이 브라우저 안에서만 실행되고, 작성한 내용도 여기에만 저장됩니다. 브라우저가 사이트 데이터를 지울 수도 있으니 가끔 내보내 두세요.",
  ),
  exportWork: text("Export my work", "내 작업 내보내기"),
  importWork: text("Import", "가져오기"),
  imported: text(
    "Imported. Nothing was replaced: where a draft differed, the imported one is under History.",
    "가져왔습니다. 원래 있던 내용은 그대로 두었고, 내용이 다른 코드는 '기록'에 보관했습니다.",
  ),
  notAZip: text("That is not a zip, or it is damaged.", "zip 파일이 아니거나 손상된 파일입니다."),
  zipTooLarge: (megabytes: number): Text => text(`That zip holds more than ${megabytes} MB.`, `zip 파일의 내용이 ${megabytes} MB를 넘습니다.`),
};
