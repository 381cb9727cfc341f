#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "explain/batch/host.hpp"
#include "runner/program_runner.hpp"

namespace bestplay {

/// Runs edits in their language's hosts, on all the slots of the program's runner.
class HostRunner final : public EditRunner {
 public:
  using BuildHosts = std::function<HostedEdits(std::span<const EditSet>, BuildEffort effort)>;

  HostRunner(ProgramRunner& runner, BuildHosts build_hosts)
      : runner_(runner), build_hosts_(std::move(build_hosts)) {}

  BuiltEdits build(std::span<const EditSet> wanted, BuildEffort effort) override;
  [[nodiscard]] bool can_run(const EditSet& edits) const override {
    return build_with(edits) != nullptr;
  }
  std::vector<EditOutcome> run(std::span<const EditRun> runs) override;

 private:
  [[nodiscard]] const HostedEdits* build_with(const EditSet& edits) const;

  ProgramRunner& runner_;
  BuildHosts build_hosts_;
  std::deque<HostedEdits> builds_;
};

}  // namespace bestplay
