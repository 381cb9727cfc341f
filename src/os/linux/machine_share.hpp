#pragma once

namespace bestplay {

/// The right to run one child, held for as long as this lives. It waits for a child that runs
/// alone, or that is waiting to. So a thread that holds one must not ask for another while some
/// other thread may ask to be alone.
class MachineShare {
 public:
  explicit MachineShare(bool alone);
  MachineShare(const MachineShare&) = delete;
  MachineShare& operator=(const MachineShare&) = delete;
  ~MachineShare();

 private:
  bool alone_;
};

}  // namespace bestplay
