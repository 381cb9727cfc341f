#include "runner/host_runner.hpp"

#include <algorithm>
#include <map>

namespace bestplay {
namespace {

/// The runs that wait for one host, by their places in the list.
struct Waiting {
  const Host* host;
  std::deque<std::size_t> runs{};
};

std::deque<std::size_t>& waiting_for(std::vector<Waiting>& all, const Host* host) {
  const auto found = std::ranges::find(all, host, &Waiting::host);
  return found != all.end() ? found->runs : all.emplace_back(host).runs;
}

}  // namespace

BuiltEdits HostRunner::build(std::span<const EditSet> wanted, BuildEffort effort) {
  return builds_.emplace_back(build_hosts_(wanted, effort)).built;
}

const HostedEdits* HostRunner::build_with(const EditSet& edits) const {
  // The latest build comes first: the earliest may be slowed by its notes.
  const auto found = std::find_if(builds_.rbegin(), builds_.rend(),
                                  [&](const HostedEdits& one) { return one.holds(edits); });
  return found == builds_.rend() ? nullptr : &*found;
}

std::vector<EditOutcome> HostRunner::run(std::span<const EditRun> runs) {
  // A host leaves undone what it has no time for, so a longer request would only be sent again.
  constexpr std::size_t longest_request = megabyte;
  std::vector<HostOrder> orders;
  std::vector<Waiting> waiting;
  for (const EditRun& run : runs) {
    orders.push_back(build_with(*run.edits)->order_for(*run.edits));
    waiting_for(waiting, orders.back().host).push_back(orders.size() - 1);
  }

  std::vector<EditOutcome> outcomes(runs.size());
  std::map<long long, std::vector<std::size_t>> under_way;  // By the first of their runs.
  std::size_t left = runs.size();
  const auto start = [&](Waiting& some) {
    const std::size_t share = 1 + (left - 1) / runner_.slots();
    std::vector<std::size_t> sent;
    std::string request;
    double most_seconds = 0;
    for (; !some.runs.empty() && sent.size() < share && request.size() < longest_request;
         some.runs.pop_front()) {
      sent.push_back(some.runs.front());
      most_seconds = std::max(most_seconds, runs[sent.back()].most_seconds);
      request += request_for(runs[sent.back()], orders[sent.back()].settings);
    }
    const auto ticket = static_cast<long long>(sent.front());
    runner_.start_host(ticket, *some.host, request, most_seconds);
    under_way[ticket] = std::move(sent);
  };
  const auto collect = [&] {
    const auto [ticket, run] = runner_.wait();
    const std::vector<std::size_t> sent = std::move(under_way.extract(ticket).mapped());
    std::vector<EditOutcome> done = outcomes_in(run.output.head);
    // The run that it did not finish is what ended the host.
    if (!run.usage.succeeded() || done.empty()) {
      done.push_back({run.usage.passed_a_limit() ? EditOutcome::End::out_of_steps
                                                 : EditOutcome::End::crashed});
    }
    done.resize(std::min(done.size(), sent.size()));
    for (std::size_t index = 0; index < done.size(); ++index)
      outcomes[sent[index]] = std::move(done[index]);
    left -= done.size();
    std::deque<std::size_t>& queue = waiting_for(waiting, orders[ticket].host);
    queue.insert(queue.begin(), sent.begin() + std::ssize(done), sent.end());
  };
  while (left > 0) {
    Waiting& most =
        *std::ranges::max_element(waiting, {}, [](const Waiting& one) { return one.runs.size(); });
    if (!most.runs.empty() && std::ssize(under_way) < runner_.slots()) {
      start(most);
    } else {
      collect();
    }
  }
  return outcomes;
}

}  // namespace bestplay
