// The site has no libarchive, yaml-cpp or nettle. Only the command's options lead to their callers,
// and these definitions stand in for those.
#include "own/formats/formats.hpp"
#include "runner/cache.hpp"
#include "storage/zip_reader.hpp"

namespace bestplay {
namespace {

[[noreturn]] void refuse_for_lack_of_library() {
  fail("Only the bestplay command can read a problem in that form.",
       "이 형식의 문제는 bestplay 명령으로만 읽을 수 있습니다.");
}

}  // namespace

void own::read_testcase_ac(const Path& /*folder*/, Layout& /*layout*/) {
  refuse_for_lack_of_library();
}

void own::read_kattis(const Path& /*folder*/, Layout& /*layout*/) {
  refuse_for_lack_of_library();
}

std::string digest_of(std::string_view /*bytes*/) {
  refuse_for_lack_of_library();
}

bool is_a_zip(const std::string& /*name*/) {
  return false;
}

ZipReader::ZipReader(const std::string& /*path*/, std::string shown_name)
    : shown_name_(std::move(shown_name)), zip_(nullptr, nullptr) {
  refuse_for_lack_of_library();
}

std::optional<ZipReader::Entry> ZipReader::next() {
  refuse();
}

void ZipReader::extract(const std::string& /*path*/, std::size_t /*size*/) {
  refuse();
}

void ZipReader::refuse() const {
  refuse_for_lack_of_library();
}

}  // namespace bestplay
