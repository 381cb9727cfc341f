#include "classroom/group/members.hpp"

#include <algorithm>
#include <tuple>

#include "base/unicode.hpp"
#include "classroom/roster/name_hints.hpp"
#include "kit/naming.hpp"

namespace bestplay::classroom {
namespace {

/// From an operand down to a file.
using FilesOnPath = std::vector<const File*>;

std::string path_along(const FilesOnPath& steps) {
  std::string path;
  for (const File* step : steps) path += '/' + step->name;
  return path;
}

const Problem* built_in_named_by(const std::string& path) {
  try {
    return problem_in_path(path);
  } catch (const Error&) {
    return nullptr;  // It names several.
  }
}

bool is_named_after(const File& folder, const SiteProblem& problem) {
  const std::vector<std::string> parts = name_parts(folder.name);
  return std::ranges::count(parts, problem.number) > 0 ||
         (!problem.title.empty() && contains(squeezed(folder.name), squeezed(problem.title)));
}

bool could_be_a_person(const File& folder, const SiteProblem& problem) {
  const auto says_nothing = [](const std::string& part) {
    return is_a_label(part) || is_all_digits(part);
  };
  const bool names_the_work =
      std::ranges::all_of(name_parts(folder.name), says_nothing) || names_nobody(folder.name) ||
      site_in_name(folder.name) != Site::unknown || is_named_after(folder, problem);
  return folder.is_repository || !names_the_work;
}

/// The first folder that is not named after a site, a week or the problem; or else a name in the
/// file's own; or else the operand, which is then one person's repository.
std::string author_of(const FilesOnPath& steps, const SiteProblem& problem) {
  for (const File* folder : std::span(steps).subspan(1, steps.size() - 2)) {
    if (could_be_a_person(*folder, problem)) return stem_of(*folder);
  }
  const std::optional<std::string> name = persons_name_in(stem_of(*steps.back()));
  return name && !contains(problem.title, *name) ? *name : stem_of(*steps.front());
}

class GroupReader {
 public:
  explicit GroupReader(bool are_operands_people) : are_operands_people_(are_operands_people) {}

  void read(const File& file);
  Group finish();

 private:
  void add_program(const File& file);
  Assignment& assignment_for(const SiteProblem& problem, const Problem* built_in);

  bool are_operands_people_;
  FilesOnPath steps_;
  Group group_;
  std::vector<std::pair<SiteProblem, std::string>> folders_;
};

void GroupReader::read(const File& file) {
  steps_.push_back(&file);
  if (is_a_program(file) && steps_.size() > 1) add_program(file);
  if (file.is_folder && !file.is_archived) {
    const std::optional<SiteProblem> named = site_problem_in(path_along(steps_) + "/main.py");
    if (named && is_named_after(file, *named)) folders_.emplace_back(*named, file.stored_at);
  }
  // The programs beside a description are the problem's own.
  if (std::ranges::count(file.inside, "input.spec", &File::name) == 0) {
    for (const File& inner : file.inside) read(inner);
  }
  steps_.pop_back();
}

Assignment& GroupReader::assignment_for(const SiteProblem& problem, const Problem* built_in) {
  std::vector<Assignment>& all = group_.assignments;
  const auto known = std::ranges::find_if(all, [&](const Assignment& one) {
    return one.built_in == built_in && one.problem.is_same_as(problem);
  });
  if (known == all.end()) return all.emplace_back(Assignment{problem, built_in});
  if (known->problem.number.empty()) known->problem.number = problem.number;
  if (known->problem.title.empty()) known->problem.title = problem.title;
  return *known;
}

void GroupReader::add_program(const File& file) {
  const std::string path = path_along(steps_);
  std::optional<SiteProblem> named = site_problem_in(path);
  const Problem* built_in = built_in_named_by(path);
  if (built_in != nullptr) {
    const About& about = built_in->about();
    named = {about.source, about.number > 0 ? std::to_string(about.number) : "",
             about.title.korean};
  }
  if (!named) return group_.unnamed.push_back(file.shown);
  HandIn hand_in{
      .student = are_operands_people_ ? stem_of(*steps_.front()) : author_of(steps_, *named),
      .shown = file.shown,
      .within = file.name,
      .trouble = file.trouble,
      .is_archived = file.is_archived};
  hand_in.submission = source_file(file.shown, std::nullopt);
  hand_in.submission.stored_at = file.stored_at;
  hand_in.submission.rules.sees_its_folder = false;
  if (std::ranges::count(group_.people, hand_in.student) == 0)
    group_.people.push_back(hand_in.student);
  assignment_for(*named, built_in).hand_ins.push_back(std::move(hand_in));
}

Group GroupReader::finish() {
  for (Assignment& assignment : group_.assignments) {
    for (const auto& [problem, folder] : folders_) {
      if (problem.is_same_as(assignment.problem)) assignment.folders.push_back(folder);
    }
  }
  std::ranges::sort(group_.assignments, {}, [](const Assignment& one) {
    return std::tuple(one.problem.site, one.problem.number.size(), one.problem.number,
                      one.problem.title);
  });
  return std::move(group_);
}

}  // namespace

Group group_in(const std::vector<std::string>& operands, FileTrees& trees) {
  GroupReader reader(operands.size() > 1);
  for (const std::string& operand : operands) {
    File tree = trees.tree_at(native_path(operand), operands.size() == 1);
    if (!tree.trouble.empty()) fail(tree.trouble);
    tree.name = composed(std::filesystem::canonical(native_path(operand)).filename().string());
    reader.read(tree);
  }
  return reader.finish();
}

}  // namespace bestplay::classroom
