#include "server/fingerprint.hpp"

#include <algorithm>

#include "base/lasting_hash.hpp"
#include "os/files.hpp"
#include "own/dependencies.hpp"

namespace bestplay::server {
namespace {

std::string digest_of(std::string_view bytes) {
  return fmt::format("{:016x}", lasting_hash<std::uint64_t>(bytes));
}

std::string digest_of_file(const own::Path& path) {
  return digest_of(read_file(path, largest_own_file));
}

/// With all the files that it runs among.
std::string digest_of(const own::Program& program, bool reads_input = true) {
  std::vector<std::string> digests;
  for (const auto& [path, bytes] : own::dependencies_of(program, reads_input).files)
    digests.push_back(digest_of(bytes));
  std::ranges::sort(digests);
  return digest_of(join(digests, " "));
}

std::string terms_of(const own::Layout& layout) {
  std::string terms =
      fmt::format("{:g} {} {}", layout.seconds, layout.megabytes, layout.has_allowances);
  for (const own::Program& validator : layout.validators) terms += " v" + digest_of(validator);
  if (layout.checker) terms += " c" + digest_of(*layout.checker);
  for (const own::Group& group : layout.groups) {
    terms += '\n' + join(group.for_checker, " ");
    for (const auto& [name, arguments] : group.for_validators)
      terms += '\n' + name + ' ' + join(arguments, " ");
  }
  return terms;
}

}  // namespace

Fingerprint fingerprint_of(const own::Layout& layout) {
  std::vector<std::string> parts;
  parts.reserve(layout.references.size() + layout.generators.size() + layout.tests.size());
  for (const own::Program& one : layout.references) parts.push_back('r' + digest_of(one));
  for (const own::Program& one : layout.generators)
    parts.push_back('g' + digest_of(one, /*reads_input=*/false));
  for (const own::TestFile& test : layout.tests) {
    const std::string answer = test.answer ? digest_of_file(*test.answer) : "";
    parts.push_back('t' + digest_of(digest_of_file(test.input) + answer));
  }
  std::ranges::sort(parts);
  return {digest_of(join(parts, " ") + '\n' + terms_of(layout)), parts};
}

std::string id_by_path(const own::Layout& layout) {
  return fmt::format("own-{}-{:08x}", layout.id, lasting_hash(layout.home.string()));
}

}  // namespace bestplay::server
