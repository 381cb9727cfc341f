#pragma once

#include <cstddef>
#include <functional>

// Parallel loops. os/linux runs them on oneTBB, and os/portable on the calling thread. Each step
// costs an indirect call, so a step should be a good deal more work than that.
namespace bestplay {

/// `wanted`, held to the cores that this process may use. 0 means all of them.
int thread_count(int wanted);

/// Runs `work`, whose parallel loops then use at most `thread_count(wanted)` threads.
void with_threads(int wanted, const std::function<void()>& work);

/// Calls `work` with every index below `count`, in any order. An exception ends the loop early and
/// reaches the caller.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// Inside `with_threads`, which of its threads this is, counted from 0.
int thread_index();

/// Three stages for a stream of items, which the caller keeps in numbered slots. No stage may
/// throw.
struct Pipeline {
  std::size_t slots;
  std::function<bool(std::size_t)> read;   ///< Fills a slot, or returns false to end the stream.
  std::function<void(std::size_t)> work;   ///< Runs for several slots at once.
  std::function<void(std::size_t)> write;  ///< Takes the slots in the order of reading.
};
void run_pipeline(const Pipeline& stages);

}  // namespace bestplay
