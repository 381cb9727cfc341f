#include "workbench/versions.hpp"

#include <algorithm>
#include <chrono>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/lasting_hash.hpp"
#include "os/files.hpp"
#include "own/dependencies.hpp"

namespace bestplay::workbench {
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
  if (!layout.description.empty()) terms += " d" + digest_of(layout.description);
  for (const own::Program& validator : layout.validators) terms += " v" + digest_of(validator);
  if (layout.checker) terms += " c" + digest_of(*layout.checker);
  for (const own::Group& group : layout.groups) {
    terms += '\n' + join(group.for_checker, " ");
    for (const auto& [name, arguments] : group.for_validators)
      terms += '\n' + name + ' ' + join(arguments, " ");
  }
  return terms;
}

/// Gives own-NAME-HASH, where the hash is of the problem's path.
std::string id_by_path(const own::Layout& layout) {
  return fmt::format("own-{}-{:08x}", layout.id, lasting_hash(layout.home.string()));
}

using Names = std::vector<std::string>;

struct Version {
  std::string id;
  Fingerprint fingerprint{};
  Names places{};  ///< Where it has lain, each as `id_by_path`.
  Names continues{};
  long long opened = 0;  ///< Last, in microseconds since 1970.
};

/// Nothing for a folder with no record, or with one that was spoilt by hand.
std::optional<Version> version_in(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / "problem.json")) return std::nullopt;
  try {
    const Json record = Json::parse(read_file(folder / "problem.json", 32 * megabyte));
    return Version{folder.filename(),
                   {record.at("contents"), record.at("parts").get<Names>()},
                   record.at("places").get<Names>(),
                   record.at("continues").get<Names>(),
                   record.at("opened")};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

void write_record(const std::filesystem::path& data, const Version& version) {
  make_folder(data / version.id);
  write_file(data / version.id / "problem.json",
             json_line({{"contents", version.fingerprint.contents},
                        {"parts", version.fingerprint.parts},
                        {"places", version.places},
                        {"continues", version.continues},
                        {"opened", version.opened}}));
}

/// The one last opened first.
std::vector<Version> versions_in(const std::filesystem::path& data) {
  std::vector<Version> versions;
  for (const std::filesystem::path& folder : list_folder(data)) {
    if (!folder.filename().string().starts_with("own-")) continue;
    if (std::optional<Version> version = version_in(folder)) versions.push_back(*version);
  }
  std::ranges::sort(versions, std::greater(), &Version::opened);
  return versions;
}

bool share_one(const Names& some, const Names& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

Version version_for(const std::filesystem::path& data, const std::string& place,
                    const Fingerprint& fingerprint) {
  const std::vector<Version> all = versions_in(data);
  const auto lay_here = [&](const Version& one) { return share_one(one.places, {place}); };
  const auto is_same = [&](const Version& one) {
    return one.fingerprint.contents == fingerprint.contents;
  };
  for (const Version& one : all) {
    if (is_same(one) && lay_here(one)) return one;
  }
  // A folder with no record is from a release that knew a problem by its path alone.
  const bool is_first_here = !version_in(data / place);
  if (is_first_here && std::filesystem::exists(data / place)) return {place, fingerprint};
  if (const auto moved = std::ranges::find_if(all, is_same); moved != all.end()) return *moved;

  Version made{is_first_here ? place : place + '-' + fingerprint.contents, fingerprint};
  const auto edited = std::ranges::find_if(all, [&](const Version& one) {
    return lay_here(one) && share_one(one.fingerprint.parts, fingerprint.parts);
  });
  if (edited != all.end()) {
    made.continues = edited->continues;
    made.continues.insert(made.continues.begin(), edited->id);
  }
  return made;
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

std::string open_version(const std::filesystem::path& data, const own::Layout& layout,
                         const Fingerprint& fingerprint) {
  const std::string place = id_by_path(layout);
  Version version = version_for(data, place, fingerprint);
  if (!share_one(version.places, {place})) version.places.push_back(place);
  version.opened =
      std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
  write_record(data, version);
  return version.id;
}

Names versions_continued(const std::filesystem::path& data, const std::string& id) {
  const std::optional<Version> version = version_in(data / id);
  return version ? version->continues : Names();
}

Names other_versions(const std::filesystem::path& data, const std::string& id) {
  const std::optional<Version> version = version_in(data / id);
  if (!version) return {};
  Names others;
  for (const Version& other : versions_in(data)) {
    if (other.id != id && share_one(other.places, version->places)) others.push_back(other.id);
  }
  return others;
}

}  // namespace bestplay::workbench
