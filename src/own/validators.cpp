#include "own/validators.hpp"

namespace bestplay::own {

std::optional<Text> Validators::refusal_of(const std::string& input, const Group& group) {
  for (const std::unique_ptr<Helper>& validator : programs) {
    const Program& program = validator->program();
    auto given = group.for_validators.find(program.name);
    if (given == group.for_validators.end()) given = group.for_validators.find("");
    const Run run =
        validator->run(given != group.for_validators.end() ? given->second : Arguments(), input,
                       [](const Run& one) { return one.usage.ending == Ending::exited; });
    const bool accepts = run.usage.code == kattis_accepts ||
                         (run.usage.code == 0 && program.convention != Convention::kattis);
    if (run.usage.ending == Ending::exited && accepts) continue;
    return text("{} refuses it ({})", "{}에서 거부했습니다({})", validator->name(),
                validator->describe_ending(run));
  }
  return std::nullopt;
}

Validity Validators::validate(const std::string& input, const std::vector<Group>& groups) {
  Text refusal;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::optional<Text> found = refusal_of(input, groups[group]);
    if (!found) return {group};
    refusal = *found;
  }
  return {std::nullopt, refusal};
}

}  // namespace bestplay::own
