#pragma once

namespace bestplay {

/// The right to run one child, held for as long as this lives. The constructor waits while another
/// child runs alone or is waiting to. So a thread that holds a share must not ask for a second one
/// while some other thread may ask to be alone.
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
