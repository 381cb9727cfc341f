// Emscripten links this into the engine. src/os/browser/page.cpp is its caller.
/* global addToLibrary, Module, stringToNewUTF8, UTF8ToString */
addToLibrary({
  bestplay_ask_page__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  bestplay_ask_page: (question) => stringToNewUTF8(Module.onQuestion(UTF8ToString(question))),
});
